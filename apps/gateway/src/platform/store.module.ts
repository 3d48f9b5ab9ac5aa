import { Module } from '@nestjs/common';
import {
  BackupsRepository,
  BlocksRepository,
  CallHealthRepository,
  ChangesRepository,
  ConfigurationRepository,
  CrawlsRepository,
  DecisionsRepository,
  DeclarationsRepository,
  DelegationsRepository,
  FollowersRepository,
  InterventionsRepository,
  LessonsRepository,
  OwnPublicationsRepository,
  ProcessesRepository,
  ProgressRepository,
  SecretBox,
  ServicesRepository,
  SettingsRepository,
  Signals,
  SourcesRepository,
  StatsRepository,
  TokensRepository,
  ToolsetsRepository,
  UsageRepository,
  WebhooksRepository,
} from '@waypost/store';
import { FOLLOW_LOG, STORE_REACHABLE } from './injection-tokens';
import { provideResource } from './resources';

const providers = [
  provideResource(BackupsRepository, ({ store }) => store.backups),
  provideResource(BlocksRepository, ({ store }) => store.blocks),
  provideResource(CallHealthRepository, ({ store }) => store.callHealth),
  provideResource(ChangesRepository, ({ store }) => store.changes),
  provideResource(ConfigurationRepository, ({ store }) => store.configuration),
  provideResource(CrawlsRepository, ({ store }) => store.crawls),
  provideResource(DecisionsRepository, ({ store }) => store.decisions),
  provideResource(DeclarationsRepository, ({ store }) => store.declarations),
  provideResource(DelegationsRepository, ({ store }) => store.delegations),
  provideResource(FollowersRepository, ({ store }) => store.followers),
  provideResource(InterventionsRepository, ({ store }) => store.interventions),
  provideResource(LessonsRepository, ({ store }) => store.lessons),
  provideResource(OwnPublicationsRepository, ({ store }) => store.ownPublications),
  provideResource(ProcessesRepository, ({ store }) => store.processes),
  provideResource(ProgressRepository, ({ store }) => store.progress),
  provideResource(ServicesRepository, ({ store }) => store.services),
  provideResource(SettingsRepository, ({ store }) => store.settings),
  provideResource(SourcesRepository, ({ store }) => store.sources),
  provideResource(StatsRepository, ({ store }) => store.stats),
  provideResource(TokensRepository, ({ store }) => store.tokens),
  provideResource(ToolsetsRepository, ({ store }) => store.toolsets),
  provideResource(UsageRepository, ({ store }) => store.usage),
  provideResource(WebhooksRepository, ({ store }) => store.webhooks),
  provideResource(SecretBox, ({ store }) => store.box),
  provideResource(Signals, ({ store }) => store.signals),
  provideResource(STORE_REACHABLE, ({ store }) => store.reachable.bind(store)),
  provideResource(FOLLOW_LOG, ({ store }) => store.follow.bind(store)),
];

/** Offers each repository by its class, and never the whole store. */
@Module({ providers, exports: providers })
export class StoreModule {}
