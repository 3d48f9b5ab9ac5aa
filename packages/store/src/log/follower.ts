import { randomUUID } from 'node:crypto';
import { resolveSecrets } from '@waypost/catalog';
import type { Hosting, Ranking, UnparsedRecord } from '@waypost/model';
import { Loop, watchLoop } from '@waypost/runtime';
import type { ProcessHealth } from '@waypost/runtime';
import type { Database } from '../database';
import { LessonFollower } from '../lessons/lesson-log';
import type { OnLessons } from '../lessons/lesson-log';
import { among, isHostedId } from '../schema/sql';
import type { Db } from '../schema/tables';
import type { SecretBox } from '../secret-box';
import { readSecretValues } from '../secrets/secret-values';
import { selectUnparsedRecords, toUnparsedRecord } from '../services/records';
import type { SettingsRepository, StoredSettings } from '../settings/settings';
import { callRulesOf } from '../sources/call-rules';
import type { CallRules } from '../sources/call-rules';
import { openedService } from '../sources/source-columns';
import type { ChangesRepository } from './changes';
import { HEARTBEAT_MS } from './followers';
import type { FollowerReport, FollowersRepository } from './followers';
import { CHANNELS } from './write';

/** The first change is read at once. In a run of them, this lets each read take a batch. */
const MIN_PAUSE_MS = { following: 100, reporting: 20 };
const BATCH = 200;

export interface FollowedService {
  /** With its own trust: whether it is `relisted` depends on the caller. */
  record: UnparsedRecord;
  /** Given to gateways only. */
  hosting?: Hosting & { callRules: CallRules };
}

export interface FollowOptions {
  /** A gateway follows hosted services, and a matcher all of them. */
  role: FollowerReport['role'];
  /** Makes a gateway follow external services too, with no `hosting` for any. */
  external?: boolean;
  /** Called before any services, and again when the settings change. */
  onSettings(stored: StoredSettings): void | Promise<void>;
  /**
   * The present state of some services. The first load, and a reload, arrive the same way.
   * `after` is the cursor before this batch, and 0 in a load.
   */
  onServices(present: FollowedService[], removedIds: string[], after: number): void | Promise<void>;
  /** The present state of some active lessons. Without it, lessons are not followed. */
  onLessons?: OnLessons;
  /** Called after each run of the above, before the new cursor is reported. */
  onCaughtUp?(): void | Promise<void>;
  /** Work that was taken and is not yet done. Call `wake` when it falls to zero. */
  state?(): { backlog: number; ranking?: Ranking; doneThrough?: number; lessonBacklog?: number };
  /** Told when it keeps failing, or hangs. */
  health?: ProcessHealth;
  /** The follower keeps what it has, and tries again. */
  onError(error: unknown): void;
}

interface Parts {
  db: Db;
  database: Database;
  box: SecretBox;
  settings: SettingsRepository;
  changes: ChangesRepository;
  followers: FollowersRepository;
}

/**
 * Keeps a copy of the services current. A change only names a service, whose present state is then
 * read, so hearing of one twice does no harm: that is why a load takes its cursor first.
 */
export class Follower {
  readonly #id = randomUUID();
  readonly #known = new Set<string>();
  readonly #following: Loop;
  readonly #reporting: Loop;
  readonly #lessons?: LessonFollower;
  /** The lessons' cursor when none of them last waited for a vector. */
  #lessonsDone = 0;
  #unlisten?: () => Promise<void>;
  #unwatch?: () => void;
  #epoch?: string;
  #cursor?: number;
  #settingsVersion = 0;
  #caughtUp = { cursor: -1, settings_version: 0 };

  constructor(
    private readonly parts: Parts,
    private readonly options: FollowOptions,
  ) {
    const onError = (error: unknown): void => options.onError(error);
    this.#lessons = options.onLessons && new LessonFollower(parts.db, options.onLessons);
    this.#following = new Loop(() => this.#catchUp(), {
      everyMs: parts.database.pollMs,
      minPauseMs: MIN_PAUSE_MS.following,
      onError,
    });
    this.#reporting = new Loop(() => this.#report(), {
      everyMs: HEARTBEAT_MS,
      minPauseMs: MIN_PAUSE_MS.reporting,
      onError,
    });
  }

  /** Whether it has loaded settings and services. It stays so while the store is down. */
  get ready(): boolean {
    return this.#caughtUp.cursor >= 0;
  }

  async start(): Promise<this> {
    await this.#report();
    this.#unlisten = await this.parts.database.listen(CHANNELS.changes, () =>
      this.#following.wake(),
    );
    this.#reporting.start();
    this.#following.start();
    const { health, role, external } = this.options;
    const watched = {
      part: `${external ? 'registry' : role}-follower`,
      job: 'follow the log of changes',
    };
    this.#unwatch = health && watchLoop(health, watched, this.#following);
    return this;
  }

  /** Reads the log and reports its state now, without waiting for the next poll. */
  wake(): void {
    this.#following.wake();
    this.#reporting.wake();
  }

  async close(): Promise<void> {
    this.#unwatch?.();
    await Promise.all([this.#following.stop(), this.#reporting.stop()]);
    // With the store down, its row simply expires.
    await Promise.allSettled([this.#unlisten?.(), this.parts.followers.leave(this.#id)]);
  }

  get #followsExternal(): boolean {
    return this.options.role === 'matcher' || this.options.external === true;
  }

  async #catchUp(): Promise<void> {
    const { head, epoch, settingsVersion, lessonHead } = await this.parts.changes.position();
    if (epoch !== this.#epoch) {
      this.#cursor = undefined;
      this.#lessons?.reset();
      this.#lessonsDone = 0;
    }
    this.#epoch = epoch;
    if (settingsVersion === 0) return;
    await this.#followLessons(lessonHead);
    if (head === this.#caughtUp.cursor && settingsVersion === this.#caughtUp.settings_version)
      return;

    if (settingsVersion !== this.#settingsVersion) {
      const stored = await this.parts.settings.read();
      if (stored) await this.options.onSettings(stored);
      this.#settingsVersion = settingsVersion;
    }
    while (this.#cursor !== head) {
      if (!(await this.#readChanges(head))) await this.#reload(head);
      // Lessons do not wait for the end of a long run of changes.
      if (this.#lessons && this.#cursor !== head)
        await this.#followLessons((await this.parts.changes.position()).lessonHead);
    }
    await this.options.onCaughtUp?.();
    this.#caughtUp = { cursor: head, settings_version: settingsVersion };
    this.#reporting.wake();
  }

  async #followLessons(head: number): Promise<void> {
    if (!this.#lessons || this.#lessons.cursor === head) return;
    await this.#lessons.catchUp(head);
    this.#reporting.wake();
  }

  /** False when the changes after the cursor have been pruned. */
  async #readChanges(head: number): Promise<boolean> {
    const cursor = this.#cursor;
    if (cursor === undefined) return false;
    const changes = await this.parts.db
      .selectFrom('changes')
      .select(['sequence', 'service_id'])
      .where('sequence', '>', cursor)
      .where('sequence', '<=', Math.min(head, cursor + BATCH))
      .orderBy('sequence')
      .execute();
    if (changes[0]?.sequence !== cursor + 1) return false;

    const changed = [...new Set(changes.map((change) => change.service_id))];
    const ids = this.#followsExternal ? changed : changed.filter(isHostedId);
    await this.#deliver(ids.length > 0 ? await this.#read({ ids }) : [], ids, cursor);
    this.#cursor = cursor + changes.length;
    return true;
  }

  async #reload(head: number): Promise<void> {
    const unseen = new Set(this.#known);
    let present = await this.#read({ after: '' });
    while (present.length > 0) {
      for (const { record } of present) unseen.delete(record.id);
      const after = present[BATCH - 1]?.record.id;
      // The next batch is read while this one is taken in.
      const next = after === undefined ? Promise.resolve([]) : this.#read({ after });
      // A failed read is thrown below, so that no delivery is left running behind it.
      next.catch(() => {});
      await this.#deliver(present, []);
      present = await next;
    }
    await this.#deliver([], [...unseen]);
    this.#cursor = head;
  }

  async #read(which: { ids: string[] } | { after: string }): Promise<FollowedService[]> {
    const all = selectUnparsedRecords(this.parts.db);
    const query =
      'ids' in which
        ? all.where(among('services.id', which.ids))
        : all.where('services.id', '>', which.after).orderBy('services.id').limit(BATCH);
    if (this.#followsExternal) {
      return (await query.execute()).map((row) => ({ record: toUnparsedRecord(row) }));
    }
    const rows = await query
      .innerJoin('hostings', 'hostings.service_id', 'services.id')
      .select(['hosting', 'sources.declaration', 'sources.sealed', 'sources.named_by'])
      .execute();
    const { db, box } = this.parts;
    const opened = rows.map((row) => ({ row, service: openedService(row, box) }));
    const secretsOf = await readSecretValues(
      db,
      box,
      opened.map(({ service }) => service),
    );
    return opened.map(({ row, service }) => {
      const { declaration } = resolveSecrets(service, secretsOf(service));
      const callRules = callRulesOf(declaration, row.named_by);
      return { record: toUnparsedRecord(row), hosting: { ...row.hosting, callRules } };
    });
  }

  async #deliver(present: FollowedService[], soughtIds: string[], after = 0): Promise<void> {
    this.#following.progressed();
    const presentIds = new Set(present.map(({ record }) => record.id));
    const removedIds = soughtIds.filter((id) => this.#known.has(id) && !presentIds.has(id));
    if (present.length === 0 && removedIds.length === 0) return;
    for (const id of presentIds) this.#known.add(id);
    await this.options.onServices(present, removedIds, after);
    for (const id of removedIds) this.#known.delete(id);
  }

  async #report(): Promise<void> {
    const {
      backlog = 0,
      ranking = null,
      doneThrough = Infinity,
      lessonBacklog = 0,
    } = this.options.state?.() ?? {};
    if (lessonBacklog === 0) this.#lessonsDone = this.#lessons?.cursor ?? 0;
    await this.parts.followers.report({
      id: this.#id,
      role: this.options.role,
      ...this.#caughtUp,
      backlog,
      done_through: Math.min(this.#caughtUp.cursor, doneThrough),
      lesson_cursor: this.#lessons ? this.#lessonsDone : null,
      ranking,
    });
  }
}
