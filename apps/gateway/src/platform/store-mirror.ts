import { declaredUpstreams, maySee, UpstreamOwners } from '@waypost/catalog';
import { parseRecord, sameJson } from '@waypost/model';
import type { Caller, Hosting, ServiceRecord, Settings, SigningKeys } from '@waypost/model';
import type { RequestRule } from '@waypost/outbound';
import type { Logger, ProcessHealth } from '@waypost/runtime';
import type {
  CallRules,
  FollowedService,
  Follower,
  Store,
  StoredSettings,
  StoredToolset,
} from '@waypost/store';

export interface HostedService extends Hosting {
  record: ServiceRecord;
  /** From the latest edit, of which `declaration` may not know yet. */
  callRules: CallRules;
}

export interface MirrorChange {
  /** Whether the settings or the signing keys changed. */
  settings: boolean;
  /** Whether a catalog or a card could differ. Health alone never sets this. */
  published: boolean;
}

/**
 * The settings, the toolsets and the hosted services, kept in memory by following the log. It goes on
 * answering with what it has while the store is down.
 */
export class StoreMirror {
  /** Which team owns each upstream address. */
  readonly upstreamOwners = new UpstreamOwners();
  private readonly services = new Map<string, HostedService>();
  private declaredToolsets = new Map<string, StoredToolset>();
  private readonly listeners = new Set<(change: MirrorChange) => void>();
  private readonly renderers: (() => Promise<void>)[] = [];
  private stored!: StoredSettings;
  private follower!: Follower;

  private constructor() {}

  /** Resolves once it has all that the store does, and so not before a configuration is applied. */
  static async load(store: Store, logger: Logger, health: ProcessHealth): Promise<StoreMirror> {
    const mirror = new StoreMirror();
    let onLoaded = (): void => {};
    const loaded = new Promise<void>((resolve) => (onLoaded = resolve));
    if (!(await store.settings.read()))
      logger.warn('The store has no configuration yet; waiting for one');

    mirror.follower = await store.follow({
      role: 'gateway',
      health,
      onSettings: async (stored) => mirror.takeSettings(stored, await store.toolsets.all()),
      onServices: (present, removedIds) => mirror.takeServices(present, removedIds),
      onCaughtUp: () => onLoaded(),
      // An outage is logged once, by the database.
      onError: (err) =>
        logger[store.reachable() ? 'error' : 'debug']({ err }, 'Could not follow the log'),
    });
    await loaded;
    return mirror;
  }

  get settings(): Settings {
    return this.stored.settings;
  }

  get signingKeys(): SigningKeys {
    return this.stored.signingKeys;
  }

  get settingsVersion(): number {
    return this.stored.version;
  }

  /** By name, and hidden ones too. One that has not changed stays the same object. */
  get toolsets(): ReadonlyMap<string, StoredToolset> {
    return this.declaredToolsets;
  }

  /** Private and quarantined services too: check who asks. */
  hosted(name: string): HostedService | undefined {
    return this.services.get(name);
  }

  /** Keeps a service's requests, wherever a redirect leads them, out of what is another team's. */
  requestRule(name: string): RequestRule {
    return ({ href }) =>
      this.upstreamOwners.mayRequest(name, href)
        ? undefined
        : 'That address belongs to another team';
  }

  /** Hidden and quarantined ones too, in no order. */
  all(): HostedService[] {
    return [...this.services.values()];
  }

  /** The services in a caller's catalog, in identifier order. `mayReach` adds the unlisted ones. */
  listed(caller: Caller, may = maySee): HostedService[] {
    return [...this.services.values()]
      .filter(({ record }) => may(caller, record) && !record.quarantine)
      .sort((a, b) => (a.record.id < b.record.id ? -1 : 1));
  }

  /** Gives the function that removes the listener. */
  onChange(listener: (change: MirrorChange) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /**
   * Runs `render` after each change of settings or toolsets. The status counts the change as `pending` until it
   * ends.
   */
  renderWithSettings(render: () => Promise<void>): void {
    this.renderers.push(render);
  }

  close(): Promise<void> {
    return this.follower.close();
  }

  private async takeSettings(stored: StoredSettings, toolsets: StoredToolset[]): Promise<void> {
    const { version } = stored;
    const isSame = sameJson({ ...this.stored, version }, stored);
    this.stored = isSame ? { ...this.stored, version } : stored;
    this.declaredToolsets = new Map(
      toolsets.map((toolset) => {
        const known = this.declaredToolsets.get(toolset.declaration.name);
        return [toolset.declaration.name, known?.etag === toolset.etag ? known : toolset];
      }),
    );
    this.announce({ settings: !isSame, published: true });
    for (const render of this.renderers) await render();
  }

  private takeServices(present: FollowedService[], removedIds: string[]): void {
    let published = removedIds.length > 0;
    for (const id of removedIds) {
      this.services.delete(id);
      this.upstreamOwners.delete(id);
    }
    for (const { record, hosting } of present) {
      if (!hosting) continue;
      const next = { ...hosting, record: parseRecord(record) };
      const known = this.services.get(record.id);
      // Prepared documents are cached for as long as their publication is the same object.
      if (known && publishedAlike(known, next)) next.publication = known.publication;
      else published = true;
      this.services.set(record.id, next);
      this.upstreamOwners.set({
        name: record.id,
        owner: hosting.declaration.owner,
        isPrivate: record.visibility === 'private',
        declared: declaredUpstreams(hosting.declaration),
        dialled: Object.values(hosting.upstreams),
      });
    }
    this.announce({ settings: false, published });
  }

  private announce(change: MirrorChange): void {
    for (const listener of this.listeners) listener(change);
  }
}

function publishedAlike(a: HostedService, b: HostedService): boolean {
  const published = ({ publication, record }: HostedService): unknown[] => [
    publication,
    record.visibility,
    record.owner,
    record.access?.share,
    record.quarantine,
  ];
  return sameJson(published(a), published(b));
}
