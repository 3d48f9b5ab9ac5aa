export { startDemo } from './demo';
export type { Demo } from './demo';
