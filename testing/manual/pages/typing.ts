export { setUp } from './reading.ts';
