// The former names, until their users have moved to the new ones.
export { fitFairly as shareRoom } from './fair-share';
export {
  routeLimitViolations as excessOfRoute,
  searchLimitViolations as excessOfSearch,
  takeWithinBytes as fitting,
  type LimitViolation as Excess,
} from './request-limits';
export type { Provider as ManagedBy } from './source';
