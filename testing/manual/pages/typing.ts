export { setUp } from './acting.ts';
