export { unmetRequirements } from './requirements/check';
export type { ListedService } from './requirements/offer';
