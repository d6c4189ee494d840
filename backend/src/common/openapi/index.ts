export { Creates, Deletes, Fails, Returns } from './call.decorators';
export { buildDocument } from './document';
export { serveDocs } from './serve-docs';
