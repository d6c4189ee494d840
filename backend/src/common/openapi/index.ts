export { Creates, Deletes, Fails, Idempotent, Returns } from './call.decorators';
export { buildDocument } from './document';
export { serveDocs } from './serve-docs';
