export { DIST, serveBuiltFiles } from './built-files';
export { readJsonBody } from './json-body';
export { contentLocaleOf, localeOf } from './locale';
export { Log } from './log';
export { Pages } from './pages';
export { Json, Reply } from './reply';
export { Adapter } from './adapter';
export { logRequests, requestIdOf } from './request-log';
export { securityHeaders } from './security-headers';
