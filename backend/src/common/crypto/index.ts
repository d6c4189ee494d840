export { Secrets } from './secrets';
export { hashOf, randomToken, sameSecret } from './tokens';
