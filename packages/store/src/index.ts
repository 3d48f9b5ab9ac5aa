export * from './database';
export { BadBackupError } from './backup/format';
export type { HostedCrawl, Published, Rendered } from './crawls/commit-hosted';
export type { Ending } from './crawls/finish';
export type { BegunCrawl, Claim } from './crawls/schedule';
export type { DecisionMade } from './decisions';
export type { Feed } from './log/changes';
export { feedCursor, readFeedCursor } from './log/feed-cursor';
export type { FollowedService, Follower, FollowOptions } from './log/follower';
export {
  BadCursorError,
  cursorAfter,
  readNumericCursor,
  type Page,
  type PageRequest,
} from './page';
export type { ProbeClaim, ProbeTarget } from './probes';
export { reportProcess } from './process-reporter';
export { REPORTING_HOLDER, type ProcessState } from './processes';
export { NewerDatabaseError } from './schema/migrate';
export { SecretBox, WrongSecretKeyError } from './secret-box';
export type { Block } from './services/blocks';
export type { FacetCounts, ServiceFilter } from './services/services';
export type { StoredSettings } from './settings';
export { FILE, type Wanted } from './sources/configuration';
export type { Plan, PlanStep } from './sources/plan';
export type { Refusal } from './sources/refusals';
export { isHosted, masked } from './sources/secrets';
export { externalSourceId } from './sources/source-rows';
export type { ExternalSource, HostedSource } from './sources/sources';
export type { StatPoint } from './stats';
export { openStore, Store } from './store';
export type { Deliveries, DeliveryClaim, LogGap } from './webhooks';

export { BackupsRepository } from './backup/backups';
export { CrawlsRepository } from './crawls/crawls';
export { ScheduleRepository } from './crawls/schedule';
export { DecisionsRepository } from './decisions';
export { EmbeddingsRepository } from './embeddings';
export { HousekeepingRepository } from './housekeeping';
export { LeasesRepository } from './leases';
export { ChangesRepository } from './log/changes';
export { FollowersRepository } from './log/followers';
export { OwnPublicationsRepository } from './own-publications';
export { ProbesRepository } from './probes';
export { ProcessesRepository } from './processes';
export { ProgressRepository } from './progress';
export { BlocksRepository } from './services/blocks';
export { InterventionsRepository } from './services/interventions';
export { ServicesRepository } from './services/services';
export { SettingsRepository } from './settings';
export { ConfigurationRepository } from './sources/configuration';
export { DeclarationsRepository } from './sources/declarations';
export { SourcesRepository } from './sources/sources';
export { StatsRepository } from './stats';
export { TokensRepository } from './tokens';
export { WebhooksRepository } from './webhooks';
