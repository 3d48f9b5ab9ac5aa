export { textHash } from './indexing/text-hash';
export { downloadModel } from './model/download';
export { startEmbedder, type LoadedModel } from './model/embedder-thread';
export { DEFAULT_MODEL, modelSource, type ModelSource } from './model/model-source';
export type { MatcherOptions } from './options';
export { startMatcher, type RunningMatcher } from './start-matcher';
