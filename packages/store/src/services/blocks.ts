import type { ServiceContent } from '@waypost/catalog';
import { identifierKey, isWithinDomain } from '@waypost/model';
import type { Block, Caller, Problem } from '@waypost/model';
import { sql } from 'kysely';
import { write } from '../log/write';
import { derivedId } from '../schema/sql';
import type { Db, Row } from '../schema/tables';
import { requestRefresh } from '../sources/due';
import { positionName } from './content';
import { removeServices } from './service-rows';

/** A domain covers its subdomains, and any service that claims it, is read from it or is called at it. */
export type BlockRule = Pick<Row<'blocks'>, 'kind' | 'value'>;

/** The code of the problem with an address that a block kept a crawl from. */
const BLOCKED = 'blocked';

const MAX_DOMAIN_LENGTH = 253;

/** Keeps external services out of the store, across recrawls. */
export class BlocksRepository {
  constructor(private readonly db: Db) {}

  async list(): Promise<Block[]> {
    const rows = await this.db
      .selectFrom('blocks')
      .selectAll()
      .orderBy('created_at', 'desc')
      .orderBy('id')
      .execute();
    return rows.map(toBlock);
  }

  /** The ids of the services that a block would remove. */
  async covered(rule: BlockRule): Promise<string[]> {
    return (await coveredBy(this.db, normalized(rule))).map(({ id }) => id);
  }

  /**
   * Whether a rule that is new and covers nothing has a service's name for its value, or a service's
   * domain for an identifier.
   */
  async isMistaken(given: BlockRule): Promise<boolean> {
    const rule = normalized(given);
    const known = this.db
      .selectFrom('blocks')
      .select('id')
      .where('id', '=', derivedId('blk', rule.kind, rule.value));
    if ((await known.executeTakeFirst()) || (await this.covered(rule)).length > 0) return false;
    const name = rule.value.toLowerCase();
    const named = this.db
      .selectFrom('services')
      .select('id')
      .where(
        sql<boolean>`substr(position, 2) = ${positionName(name)} || ' ' || id
          or lower(right(identifier_key, ${name.length + 1})) = ${`:${name}`}`,
      )
      .limit(1);
    if (await named.executeTakeFirst()) return true;
    return (await this.covered({ kind: 'domain', value: name })).length > 0;
  }

  add(
    caller: Caller,
    given: BlockRule & { reason?: string },
  ): Promise<{ block: Block; created: boolean; removed: number }> {
    const rule = normalized(given);
    const id = derivedId('blk', rule.kind, rule.value);
    return write(this.db, caller, async (current) => {
      const { tx } = current;
      // Waits for the commits that have read the blocks already, and makes later ones wait.
      await sql`lock table blocks in access exclusive mode`.execute(tx);
      const known = await tx
        .selectFrom('blocks')
        .selectAll()
        .where('id', '=', id)
        .executeTakeFirst();
      if (known) return { block: toBlock(known), created: false, removed: 0 };

      const services = await coveredBy(tx, rule);
      await removeServices(
        current,
        services.map((service) => service.id),
      );
      const source_ids = JSON.stringify([...new Set(services.map((service) => service.source_id))]);
      const row = await tx
        .insertInto('blocks')
        .values({ id, ...rule, reason: given.reason, actor: caller.name, source_ids })
        .returningAll()
        .executeTakeFirstOrThrow();
      // Their next crawl reports the block. Until then they would still show as read.
      if (rule.kind === 'domain') await requestRefresh(current, await sourcesAt(tx, rule.value));
      current.audit('block.added', rule.value, {
        details: { kind: rule.kind, reason: given.reason, removed: services.length },
      });
      return { block: toBlock(row), created: true, removed: services.length };
    });
  }

  /** False when there is no such block. The sources that it touched are read again. */
  remove(caller: Caller, id: string): Promise<boolean> {
    return write(this.db, caller, async (current) => {
      const block = await current.tx
        .deleteFrom('blocks')
        .where('id', '=', id)
        .returning(['kind', 'value', 'source_ids'])
        .executeTakeFirst();
      if (!block) return false;
      current.audit('block.removed', block.value, { details: { kind: block.kind } });
      const marked = await current.tx
        .selectFrom('sources')
        .select('id')
        .where(sql<boolean>`blocked > 0 or strpos(problems::text, ${`"code":"${BLOCKED}"`}) > 0`)
        .execute();
      await requestRefresh(current, [...block.source_ids, ...marked.map((source) => source.id)]);
      return true;
    });
  }
}

export interface Blocklist {
  hasHost: (hostname: string) => boolean;
  hasContent: (content: ServiceContent) => boolean;
}

export async function readBlocklist(db: Db): Promise<Blocklist> {
  const blocked = { identifier: new Set<string>(), domain: new Set<string>() };
  for (const { kind, value } of await db.selectFrom('blocks').select(['kind', 'value']).execute())
    blocked[kind].add(value);

  const hasHost = (hostname: string): boolean => {
    // No domain is longer, and a publisher can claim a name of any length.
    const tail = hostname.slice(-MAX_DOMAIN_LENGTH - 1);
    return tail.split('.').some((_, at, labels) => blocked.domain.has(labels.slice(at).join('.')));
  };
  return {
    hasHost,
    hasContent: (content) =>
      blocked.identifier.has(content.identifierKey) || content.facets.domain.some(hasHost),
  };
}

export function blockedProblem(count: number): Problem[] {
  if (count === 0) return [];
  const message = `A block leaves out ${count} of its services`;
  return [{ severity: 'warning', code: BLOCKED, path: '', message }];
}

async function sourcesAt(db: Db, domain: string): Promise<string[]> {
  const rows = await db
    .selectFrom('sources')
    .select(['id', 'address'])
    .where('hosted', '=', false)
    .where(sql<boolean>`strpos(address, ${domain}) > 0`)
    .execute();
  return rows
    .filter(({ address }) => isWithinDomain(new URL(address).hostname, domain))
    .map(({ id }) => id);
}

function coveredBy(
  db: Db,
  { kind, value }: BlockRule,
): Promise<{ id: string; source_id: string }[]> {
  const covers =
    kind === 'identifier'
      ? sql<boolean>`identifier_key = ${value}`
      : sql<boolean>`exists (
          select from jsonb_array_elements_text(facets -> 'domain') as hostname
          where hostname = ${value} or right(hostname, ${value.length + 1}) = ${`.${value}`}
        )`;
  return db
    .selectFrom('services')
    .select(['id', 'source_id'])
    .where('hosted', '=', false)
    .where(covers)
    .orderBy('position')
    .execute();
}

function normalized({ kind, value }: BlockRule): BlockRule {
  return { kind, value: kind === 'identifier' ? identifierKey(value) : value.trim().toLowerCase() };
}

function toBlock({ id, kind, value, reason, actor, created_at }: Row<'blocks'>): Block {
  return {
    id,
    kind,
    value,
    reason: reason ?? undefined,
    createdBy: actor,
    createdAt: created_at.toISOString(),
  };
}
