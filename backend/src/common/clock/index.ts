export { Clock, DAY, HOUR, MINUTE } from './clock';
