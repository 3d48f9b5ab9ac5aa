import { randomUUID } from 'node:crypto';
import { durationMs } from '@waypost/model';
import type { Caller, Page, Token, TokenRequest } from '@waypost/model';
import { sql } from 'kysely';
import type { AuditFacts } from './audit/events';
import { write } from './log/write';
import { readCursor, toPage } from './page';
import type { PageRequest } from './page';
import { among, derivedId, fromNow, NOW } from './schema/sql';
import type { Db, Row } from './schema/tables';

/**
 * The stored hash of a token that is limited to plan starts with this. The first release knows no
 * such limit, and so must not find the token during a rolling upgrade.
 */
const PLAN_PREFIX = 'plan:';

/** API tokens, of which only a hash is kept. */
export class TokensRepository {
  constructor(private readonly db: Db) {}

  create(
    caller: Caller,
    { name, role, teams, expiresIn, only }: TokenRequest,
    hash: string,
  ): Promise<Token> {
    return write(this.db, caller, async (current) => {
      const row = await current.tx
        .insertInto('tokens')
        .values({
          id: derivedId('tok', randomUUID()),
          hash: only ? PLAN_PREFIX + hash : hash,
          name,
          role,
          teams: JSON.stringify(teams),
          actor: caller.name,
          expires_at: fromNow(durationMs(expiresIn)),
        })
        .returningAll()
        .executeTakeFirstOrThrow();
      const token = toToken(row);
      current.audit('token.created', name, factsOf(token));
      return token;
    });
  }

  /** By hash. A token that is unknown, expired or revoked is left out. */
  async callersOf(hashes: string[]): Promise<Map<string, Caller>> {
    const rows = await this.db
      .selectFrom('tokens')
      .select(['hash', 'id', 'name', 'role', 'teams'])
      .where(among('hash', [...hashes, ...hashes.map((hash) => PLAN_PREFIX + hash)]))
      .where('revoked_at', 'is', null)
      .where('expires_at', '>', NOW)
      .execute();
    return new Map(
      rows.map(({ hash, ...caller }) => [
        hash.replace(PLAN_PREFIX, ''),
        { ...caller, ...limitOf(hash) },
      ]),
    );
  }

  /** Expired tokens are listed, so that someone can see why a script stopped working. */
  async list({ limit, cursor }: PageRequest): Promise<Page<Token>> {
    const query = this.db.selectFrom('tokens').where('revoked_at', 'is', null);
    const { total } = await query
      .select(sql<number>`count(*)`.as('total'))
      .executeTakeFirstOrThrow();
    const place = sql<string>`left(name, 50) || ' ' || id`;
    const rows = await query
      .selectAll()
      .select(place.as('place'))
      .where(place, '>', cursor ? readCursor(cursor) : '')
      .orderBy(place)
      .limit(limit + 1)
      .execute();
    return toPage(rows, { limit, total }, (row) => row.place, toToken);
  }

  /** False when there is no such token. */
  revoke(caller: Caller, id: string): Promise<boolean> {
    return write(this.db, caller, async (current) => {
      const row = await current.tx
        .updateTable('tokens')
        .set({ revoked_at: NOW })
        .where('id', '=', id)
        .where('revoked_at', 'is', null)
        .returningAll()
        .executeTakeFirst();
      if (row) current.audit('token.revoked', row.name, factsOf(toToken(row)));
      return row !== undefined;
    });
  }
}

function limitOf(storedHash: string): Pick<Caller, 'only'> {
  return storedHash.startsWith(PLAN_PREFIX) ? { only: 'plan' } : {};
}

function factsOf({ id, role, teams, only, expiresAt }: Token): AuditFacts {
  return { details: { id, role, teams: teams.join(', '), only, expiresAt } };
}

function toToken(row: Row<'tokens'>): Token {
  const { id, name, role, teams, hash, actor, created_at, expires_at } = row;
  return {
    id,
    name,
    role,
    teams,
    ...limitOf(hash),
    createdAt: created_at.toISOString(),
    createdBy: actor,
    expiresAt: expires_at.toISOString(),
  };
}
