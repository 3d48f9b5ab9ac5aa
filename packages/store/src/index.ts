export { AuditRepository } from './audit/audit';
export { setOrigin, withOriginOf } from './audit/events';
export type { NewAuditEvent } from './audit/events';
export * from './database';
export { BadBackupError } from './backup/format';
export type { CalledInterface, CallerFailures } from './calls/call-health';
export { durationBucket } from './calls/durations';
export type { UsageBatch, UsageSum } from './calls/usage';
export type { HostedCrawl, Published, Rendered } from './crawls/commit-hosted';
export type { CrawlClaim } from './crawls/claims';
export type { BegunCrawl } from './crawls/schedule';
export type { DecisionMade } from './decisions';
export type { LessonDraft, LessonEvidence, LessonOutcome } from './lessons/lessons';
export { feedCursor, readFeedCursor } from './log/feed-cursor';
export type { FollowedService, Follower, FollowOptions } from './log/follower';
export { BadCursorError, cursorAfter, readNumericCursor } from './page';
export type { ProbeClaim, ProbeTarget } from './probes';
export { reportProcess } from './process-reporter';
export { REPORTING_HOLDER, type ProcessState } from './processes';
export { NewerDatabaseError } from './schema/migrate';
export { SecretBox, WrongSecretKeyError } from './secret-box';
export type { StoredSettings } from './settings/settings';
export { externalSourceId } from './sources/source-rows';
export type { ExternalSource, HostedSource } from './sources/sources';
export type { StatPoint } from './stats';
export { openStore, Store } from './store';
export type { Deliveries, DeliveryClaim, LogGap } from './webhooks/deliveries';
export type { Notice } from './webhooks/notices';

export { BackupsRepository } from './backup/backups';
export { CallHealthRepository } from './calls/call-health';
export { UsageRepository } from './calls/usage';
export { CrawlsRepository } from './crawls/crawls';
export { ScheduleRepository } from './crawls/schedule';
export { DecisionsRepository } from './decisions';
export { EmbeddingsRepository } from './embeddings';
export { HousekeepingRepository } from './housekeeping';
export { ImpactRepository, type AskedNeed, type TaughtAnswer } from './impact';
export { LeasesRepository } from './leases';
export { LessonsRepository } from './lessons/lessons';
export { ChangesRepository } from './log/changes';
export { FollowersRepository } from './log/followers';
export { OwnPublicationsRepository } from './own-publications';
export { ProbesRepository } from './probes';
export { ProcessesRepository } from './processes';
export { ProgressRepository } from './progress';
export { LeaseLostError, ProvidersRepository, type ProviderLease } from './providers/providers';
export { SecretsRepository } from './secrets/secrets';
export { BlocksRepository } from './services/blocks';
export { InterventionsRepository } from './services/interventions';
export { ServicesRepository } from './services/services';
export { SettingsRepository } from './settings/settings';
export { ConfigurationRepository } from './sources/configuration';
export { DeclarationsRepository } from './sources/declarations';
export { SourcesRepository } from './sources/sources';
export { StatsRepository } from './stats';
export { TokensRepository } from './tokens';
export { DeliveriesRepository } from './webhooks/deliveries';
export { WebhooksRepository } from './webhooks/webhooks';
export type { ServiceFilter } from './services/filter';
export type { CallRules } from './sources/call-rules';
export { DelegationsRepository } from './delegations/delegations';
export type {
  Answered,
  DelegatedAgent,
  DelegatedContext,
  EarlierMessage,
  DelegatedTask,
} from './delegations/delegations';
export type { StoredToolset } from './toolsets/toolset-rows';
export { ToolsetsRepository } from './toolsets/toolsets';
export type { SourceAccess } from './sources/declarations';
export { DueWorkRepository } from './due-work';
export type { WorkKind } from './due-work';
export { UnfinishedUpgradeError } from './unfinished-upgrade';
