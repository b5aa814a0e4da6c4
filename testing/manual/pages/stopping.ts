export { setUp } from './connecting.ts';
