export { loadEmbedder, type Embedder } from './embedding/embedder';
export {
  chooseModelFiles,
  ModelError,
  openModelFolder,
  type Model,
} from './embedding/model-folder';
export { disableTelemetry } from './embedding/onnx-encoder';
export { embeddingTexts } from './indexing/passages';
export { lengthOf, quantize, type NeedEmbedding, type Vector } from './indexing/vectors';
export { unmetRequirements } from './requirements/check';
export type { ListedService } from './requirements/call-option';
export { ServiceIndex, type Asking, type Rehearsal, type Unembedded } from './service-index';
export { termOf, wordsOf } from './text/terms';
export { NeedGrouper } from './gaps/need-grouper';
export { RELEVANCE_CUTOFF } from './ranking/relevance';
export { candidateFingerprint, effectOf, saysDeprecated } from './ranking/traits';
export { TAUGHT_SCORE } from './ranking/choices';
export { needDigest } from './text/need-digest';
