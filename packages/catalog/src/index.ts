export { MAX_CHANGE_BYTES, MAX_DRIFT_BYTES, boundDifferences } from './bound-differences';
export { compareVersions, latestFirst, standingOf } from './current';
export type { Candidacy, Standing } from './current';
export { diffServices } from './diff-services';
export {
  SHORTEST_INTERVAL,
  healthInterval,
  intervalMs,
  intervalProblems,
  isTooShort,
} from './intervals';
export { claimsOn, isDisplaced, namespacePrefixes } from './namespace';
export type { Claim } from './namespace';
export { mayManage, mayReach, maySee } from './access';
export { serviceSizeProblem } from './service-size';
export { UpstreamClaims, declaredUpstreams, upstreamKey } from './upstreams';
export type { UpstreamHolder } from './upstreams';
