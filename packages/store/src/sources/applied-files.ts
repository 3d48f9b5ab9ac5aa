import { randomUUID } from 'node:crypto';
import { SECOND_MS } from '@waypost/model';
import type { LoadedConfig } from '@waypost/model';
import { sql } from 'kysely';
import { fromNow, hash, NOW } from '../schema/sql';
import type { Db } from '../schema/tables';
import type { SecretBox } from '../secret-box';
import { textDigests } from './team-applies';

const FILES_KEPT = 50;
const LEASE_PREFIX = 'file:';
/** A gateway that has been silent this long no longer counts as running its file. */
const FILE_LEASE_MS = 10 * SECOND_MS;

interface History {
  /** The id of the file that was applied last. */
  current?: string;
  /** Oldest first. A rollback leaves the order alone, so the newer file still wins while it runs. */
  files: { id: string; digest: string }[];
  /** The digest of what the current file says of each service and toolset. */
  texts?: Record<string, string>;
}

/** How a gateway's file compares with those that `serve` has applied. */
export interface FileStatus {
  id: string;
  /** Whether the store was last made to match this file. */
  current: boolean;
  /** Whether a gateway with a later file is running. */
  superseded: boolean;
}

/** Remembers the order in which files were first applied, and which of them running gateways have. */
export class AppliedFiles {
  constructor(
    private readonly db: Db,
    private readonly box: SecretBox,
  ) {}

  /** Undefined for a file that was never applied. */
  async status(config: LoadedConfig, gateway: string): Promise<FileStatus | undefined> {
    const { current, files } = await this.#read();
    const digest = digestOf(config);
    const [own, ...later] = files.slice(files.findIndex((file) => file.digest === digest));
    if (own?.digest !== digest) return undefined;
    const running = await this.db
      .selectFrom('leases')
      .select('holder')
      .where('name', 'like', `${LEASE_PREFIX}%`)
      .where('name', '!=', LEASE_PREFIX + gateway)
      .where('until', '>', NOW)
      .execute();
    const runningIds = new Set(running.map(({ holder }) => holder));
    return {
      id: own.id,
      current: current === own.id,
      superseded: later.some(({ id }) => runningIds.has(id)),
    };
  }

  /** Gives the file's id. With `asNewest`, a known file moves to the end. */
  async record(config: LoadedConfig, asNewest: boolean): Promise<string> {
    const { files } = await this.#read();
    const digest = digestOf(config);
    const known = files.find((file) => file.digest === digest);
    const file = known ?? { id: randomUUID(), digest };
    const ordered = known && !asNewest ? files : [...files.filter((each) => each !== file), file];
    const history: History = {
      current: file.id,
      files: ordered.slice(-FILES_KEPT),
      texts: textDigests(config),
    };
    await this.db
      .updateTable('settings')
      .set({ applied_files: this.box.seal(history) })
      .execute();
    return file.id;
  }

  async currentTexts(): Promise<Record<string, string>> {
    return (await this.#read()).texts ?? {};
  }

  /** Records that the gateway is running with that file. */
  async renewLease(gateway: string, fileId: string): Promise<void> {
    const lease = { holder: fileId, until: fromNow(FILE_LEASE_MS) };
    await this.db
      .insertInto('leases')
      .values({ name: LEASE_PREFIX + gateway, ...lease })
      .onConflict((conflict) => conflict.column('name').doUpdateSet(lease))
      .execute();
  }

  /** Also clears the leases of gateways that were killed. */
  async leave(gateway: string): Promise<void> {
    await this.db
      .deleteFrom('leases')
      .where('name', 'like', `${LEASE_PREFIX}%`)
      .where(sql<boolean>`(name = ${LEASE_PREFIX + gateway} or until < now())`)
      .execute();
  }

  async #read(): Promise<History> {
    const row = await this.db.selectFrom('settings').select('applied_files').executeTakeFirst();
    const sealed = row?.applied_files;
    return (sealed ? this.box.openIfPossible<History>(sealed) : undefined) ?? { files: [] };
  }
}

function digestOf(config: LoadedConfig): string {
  return hash(JSON.stringify(config));
}
