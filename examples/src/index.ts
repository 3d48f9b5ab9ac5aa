export { startDemo } from './demo';
export type { Demo } from './demo';
export { SAMPLE_CALLERS, SAMPLE_TOOLSET } from './traffic';
export type { SampleCaller } from './traffic';
