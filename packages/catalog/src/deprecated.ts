// The former names, until their users have moved to the new ones.
export { UpstreamOwners as UpstreamClaims } from './authorize/upstream-owners';
export {
  localNameParser as claimsOn,
  isShadowed as isDisplaced,
  type LocalName as Claim,
} from './current/local-names';
export {
  rankListings as standingOf,
  type RankedListings as Standing,
  type RankableListing as Candidacy,
} from './current/rank-listings';
