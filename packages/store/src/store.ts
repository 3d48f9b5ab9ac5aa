import { AuditRepository } from './audit/audit';
import { BackupsRepository } from './backup/backups';
import { CallHealthRepository } from './calls/call-health';
import { UsageRepository } from './calls/usage';
import { CrawlsRepository } from './crawls/crawls';
import { ScheduleRepository } from './crawls/schedule';
import type { Database } from './database';
import { DecisionsRepository } from './decisions';
import { DelegationsRepository } from './delegations/delegations';
import { DueWorkRepository } from './due-work';
import { EmbeddingsRepository } from './embeddings';
import { HousekeepingRepository } from './housekeeping';
import { ImpactRepository } from './impact';
import { LeasesRepository } from './leases';
import { LessonsRepository } from './lessons/lessons';
import { ChangesRepository } from './log/changes';
import { Follower } from './log/follower';
import type { FollowOptions } from './log/follower';
import { FollowersRepository } from './log/followers';
import { CHANNELS } from './log/write';
import { OwnPublicationsRepository } from './own-publications';
import { ProbesRepository } from './probes';
import { ProcessesRepository } from './processes';
import { ProgressRepository } from './progress';
import { ProvidersRepository } from './providers/providers';
import { migrate } from './schema/migrate';
import type { Db } from './schema/tables';
import { SecretBox } from './secret-box';
import { SecretsRepository } from './secrets/secrets';
import { BlocksRepository } from './services/blocks';
import { InterventionsRepository } from './services/interventions';
import { ServicesRepository } from './services/services';
import { SettingsRepository } from './settings/settings';
import { ConfigurationRepository } from './sources/configuration';
import { DeclarationsRepository } from './sources/declarations';
import { SourcesRepository } from './sources/sources';
import { StatsRepository } from './stats';
import { TokensRepository } from './tokens';
import { ToolsetsRepository } from './toolsets/toolsets';
import { DeliveriesRepository } from './webhooks/deliveries';
import { WebhooksRepository } from './webhooks/webhooks';

/** One repository for each subject. Whoever opened the database closes it. */
export class Store {
  readonly audit: AuditRepository;
  readonly backups: BackupsRepository;
  readonly blocks: BlocksRepository;
  readonly callHealth: CallHealthRepository;
  readonly changes: ChangesRepository;
  readonly configuration: ConfigurationRepository;
  readonly crawls: CrawlsRepository;
  readonly decisions: DecisionsRepository;
  readonly declarations: DeclarationsRepository;
  readonly delegations: DelegationsRepository;
  readonly deliveries: DeliveriesRepository;
  readonly dueWork: DueWorkRepository;
  readonly embeddings: EmbeddingsRepository;
  readonly followers: FollowersRepository;
  readonly housekeeping: HousekeepingRepository;
  readonly impact: ImpactRepository;
  readonly interventions: InterventionsRepository;
  readonly leases: LeasesRepository;
  readonly lessons: LessonsRepository;
  readonly ownPublications: OwnPublicationsRepository;
  readonly probes: ProbesRepository;
  readonly processes: ProcessesRepository;
  readonly progress: ProgressRepository;
  readonly providers: ProvidersRepository;
  readonly schedule: ScheduleRepository;
  readonly secrets: SecretsRepository;
  readonly services: ServicesRepository;
  readonly settings: SettingsRepository;
  readonly sources: SourcesRepository;
  readonly stats: StatsRepository;
  readonly tokens: TokensRepository;
  readonly toolsets: ToolsetsRepository;
  readonly usage: UsageRepository;
  readonly webhooks: WebhooksRepository;

  constructor(
    private readonly database: Database,
    private readonly db: Db,
    readonly box: SecretBox,
  ) {
    this.audit = new AuditRepository(db);
    this.backups = new BackupsRepository(db, box);
    this.blocks = new BlocksRepository(db);
    this.callHealth = new CallHealthRepository(db, database);
    this.changes = new ChangesRepository(db);
    this.configuration = new ConfigurationRepository(db, box);
    this.crawls = new CrawlsRepository(db);
    this.decisions = new DecisionsRepository(db);
    this.declarations = new DeclarationsRepository(db, box);
    this.delegations = new DelegationsRepository(db, box);
    this.deliveries = new DeliveriesRepository(db, box);
    this.dueWork = new DueWorkRepository(db);
    this.embeddings = new EmbeddingsRepository(db);
    this.followers = new FollowersRepository(db);
    this.housekeeping = new HousekeepingRepository(db);
    this.impact = new ImpactRepository(db);
    this.interventions = new InterventionsRepository(db);
    this.leases = new LeasesRepository(db);
    this.lessons = new LessonsRepository(db);
    this.ownPublications = new OwnPublicationsRepository(db);
    this.probes = new ProbesRepository(db, box);
    this.processes = new ProcessesRepository(db);
    this.progress = new ProgressRepository(db);
    this.providers = new ProvidersRepository(db, box, this.declarations);
    this.schedule = new ScheduleRepository(db, box);
    this.secrets = new SecretsRepository(db, box);
    this.services = new ServicesRepository(db);
    this.settings = new SettingsRepository(db, box);
    this.sources = new SourcesRepository(db);
    this.stats = new StatsRepository(db);
    this.tokens = new TokensRepository(db);
    this.toolsets = new ToolsetsRepository(db);
    this.usage = new UsageRepository(db);
    this.webhooks = new WebhooksRepository(db, box);
  }

  /** Whether the database was answering a moment ago. Costs no query. */
  reachable(): boolean {
    return this.database.reachable();
  }

  follow(options: FollowOptions): Promise<Follower> {
    const { database, db, box, settings, changes, followers } = this;
    return new Follower({ database, db, box, settings, changes, followers }, options).start();
  }

  /** How often a reader of the log must look, in case it missed a notification. */
  get pollMs(): number {
    return this.database.pollMs;
  }

  /** A hint that the log or the settings have changed. Gives the function that stops listening. */
  onChange(listener: () => void): Promise<() => Promise<void>> {
    return this.database.listen(CHANNELS.changes, listener);
  }

  /** A hint that a crawl has been asked for. Gives the function that stops listening. */
  onDue(listener: () => void): Promise<() => Promise<void>> {
    return this.database.listen(CHANNELS.due, listener);
  }
}

/** Migrates first, and refuses a database from a newer version. */
export async function openStore(
  database: Database,
  { secretKey }: { secretKey: string },
): Promise<Store> {
  const db = database.kysely as Db;
  await migrate(db);
  return new Store(database, db, new SecretBox(secretKey));
}
