import { randomUUID } from 'node:crypto';
import { durationMs } from '@waypost/model';
import type { Caller, Page, Token, TokenRequest } from '@waypost/model';
import { sql } from 'kysely';
import { readCursor, toPage } from './page';
import type { PageRequest } from './page';
import { among, derivedId, fromNow, NOW } from './schema/sql';
import type { Db, Row } from './schema/tables';

/** API tokens, of which only a hash is kept. */
export class TokensRepository {
  constructor(private readonly db: Db) {}

  async create(
    caller: Caller,
    { name, role, teams, expiresIn }: TokenRequest,
    hash: string,
  ): Promise<Token> {
    const row = await this.db
      .insertInto('tokens')
      .values({
        id: derivedId('tok', randomUUID()),
        hash,
        name,
        role,
        teams: JSON.stringify(teams),
        actor: caller.name,
        expires_at: fromNow(durationMs(expiresIn)),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    return toToken(row);
  }

  /** By hash. A token that is unknown, expired or revoked is left out. */
  async callersOf(hashes: string[]): Promise<Map<string, Caller>> {
    const rows = await this.db
      .selectFrom('tokens')
      .select(['hash', 'id', 'name', 'role', 'teams'])
      .where(among('hash', hashes))
      .where('revoked_at', 'is', null)
      .where('expires_at', '>', NOW)
      .execute();
    return new Map(rows.map(({ hash, ...caller }) => [hash, caller]));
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
  async revoke(id: string): Promise<boolean> {
    const { numUpdatedRows } = await this.db
      .updateTable('tokens')
      .set({ revoked_at: NOW })
      .where('id', '=', id)
      .where('revoked_at', 'is', null)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  }
}

function toToken({ id, name, role, teams, actor, created_at, expires_at }: Row<'tokens'>): Token {
  return {
    id,
    name,
    role,
    teams,
    createdAt: created_at.toISOString(),
    createdBy: actor,
    expiresAt: expires_at.toISOString(),
  };
}
