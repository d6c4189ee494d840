export { Attempts, type GuessPolicy } from './attempts';
export { networkOf } from './network';
export { RateLimits } from './rate-limits';
