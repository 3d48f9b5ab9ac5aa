import { mayManage, refused, resolveSecrets, secretsUsedBy } from '@waypost/catalog';
import type { Refusal, ResolvedService, SecretLookup } from '@waypost/catalog';
import { CALL_PROTOCOLS, HOSTED_PROTOCOLS, SECRET_LIMITS } from '@waypost/model';
import type { Caller, HostedProtocol, Page, Secret, ServiceDeclaration } from '@waypost/model';
import { sql } from 'kysely';
import { CHANGE_COLUMNS, write } from '../log/write';
import type { Write } from '../log/write';
import { readCursor, toPage } from '../page';
import type { PageRequest } from '../page';
import { takeLock } from '../schema/locks';
import { among, NOW } from '../schema/sql';
import type { Db, Row } from '../schema/tables';
import type { SecretBox } from '../secret-box';
import { crawlSoon } from '../sources/due';
import { hostedSourceId } from '../sources/source-rows';
import { readSecretUsers } from './secret-users';
import { readSecretValues } from './secret-values';
import type { SealedSecret } from './secret-values';

const MOST_USERS_LISTED = 100;
const MOST_USERS_NAMED = 5;
const COLUMNS = ['team', 'name', 'actor', 'updated_at'] as const;
/** A whole team's name can be too long for a cursor. */
const PLACE = sql<string>`(left(team, 50) || ' ' || left(md5(team), 12) || ' ' || name) collate "C"`;

type SecretId = Pick<Secret, 'team' | 'name'>;

/** Teams' secrets. A value leaves it only inside a declaration that is about to be used. */
export class SecretsRepository {
  constructor(
    private readonly db: Db,
    private readonly box: SecretBox,
  ) {}

  /** Those of the caller's teams, or all for an admin. */
  async list(
    caller: Caller,
    { team, limit, cursor }: PageRequest & { team?: string },
  ): Promise<Page<Secret>> {
    const query = this.db
      .selectFrom('secrets')
      .$if(caller.role !== 'admin', (all) => all.where(among('team', caller.teams)))
      .$if(team !== undefined, (all) => all.where('team', '=', team ?? ''));
    const { total } = await query
      .select(sql<number>`count(*)`.as('total'))
      .executeTakeFirstOrThrow();
    const rows = await query
      .select([...COLUMNS, PLACE.as('place')])
      .where(PLACE, '>', cursor ? readCursor(cursor) : '')
      .orderBy(PLACE)
      .limit(limit + 1)
      .execute();
    const usersOf = await this.#users(this.db, [...new Set(rows.map((row) => row.team))]);
    return toPage(
      rows,
      { limit, total },
      (row) => row.place,
      (row) => toSecret(row, usersOf(row)),
    );
  }

  set(
    caller: Caller,
    { team, name, value }: SealedSecret,
  ): Promise<Refusal | { kind: 'created' | 'updated'; secret: Secret }> {
    return this.#edit(caller, { team, name }, async (current, users) => {
      const { tx } = current;
      const known = await tx
        .selectFrom('secrets')
        .select('name')
        .where('team', '=', team)
        .execute();
      const exists = known.some((row) => row.name === name);
      if (!exists && known.length >= SECRET_LIMITS.perTeam) {
        const message = `The team ${team} has ${known.length} secrets, which is the limit. Remove some.`;
        return refused('over-limit', message);
      }
      const sealed = this.box.seal({ team, name, value } satisfies SealedSecret);
      const columns = { sealed, actor: caller.name, updated_at: NOW };
      const row = await tx
        .insertInto('secrets')
        .values({ team, name, ...columns })
        .onConflict((conflict) => conflict.columns(['team', 'name']).doUpdateSet(columns))
        .returning(COLUMNS)
        .executeTakeFirstOrThrow();
      await putIntoEffect(current, users);
      current.audit('secret.set', name, {
        owner: team,
        details: { replaced: exists, services: users.length },
      });
      return { kind: exists ? 'updated' : 'created', secret: toSecret(row, users) };
    });
  }

  remove(caller: Caller, id: SecretId): Promise<Refusal | { kind: 'removed' | 'not-found' }> {
    const { team, name } = id;
    return this.#edit(caller, id, async (current, users) => {
      const isIt = sql<boolean>`team = ${team} and name = ${name}`;
      if (!(await current.tx.selectFrom('secrets').select('name').where(isIt).executeTakeFirst()))
        return { kind: 'not-found' };
      if (users.length > 0) {
        const names = users.slice(0, MOST_USERS_NAMED).map((service) => service.name);
        const more = users.length > names.length ? ` and ${users.length - names.length} more` : '';
        return refused(
          'secret-in-use',
          `The secret "${name}" is used by ${names.join(', ')}${more}. Take the reference out first.`,
        );
      }
      await current.tx.deleteFrom('secrets').where(isIt).execute();
      current.audit('secret.removed', name, { owner: team });
      return { kind: 'removed' };
    });
  }

  /**
   * Prepares declarations that are not stored, for a preview or a plan. Only `readWith` gets values,
   * since nothing is called. The problems cover `callWith` too.
   */
  async resolveFor(caller: Caller, services: ServiceDeclaration[]): Promise<ResolvedService[]> {
    const own = services.filter(
      (service) => mayManage(caller, service) && secretsUsedBy(service).length > 0,
    );
    const valuesOf = await readSecretValues(this.db, this.box, own);
    const present = caller.only && own.length > 0 ? await this.#presentReads(own) : undefined;

    const lookUpFor =
      (service: ServiceDeclaration): SecretLookup =>
      (name, slot) => {
        if (!mayManage(caller, service)) {
          const message = `The secret "${name}" is used only for a service whose owner is one of your teams.`;
          return { code: 'secret-withheld', message };
        }
        const found = valuesOf(service)(name, slot);
        if (typeof found !== 'string') return found;
        if (slot.member === 'callWith') return found;
        if (!present || present.has(readKey(service, slot.protocol))) return found;
        const message = `It is not read with the secret "${name}". A token that is limited to plan sends a secret only with a url and a readWith that have been applied.`;
        return { code: 'secret-withheld', message };
      };
    return services.map((service) => {
      const lookUp = lookUpFor(service);
      const { declaration } = resolveSecrets(service, (name, slot) =>
        slot.member === 'callWith' ? `\${secret:${name}}` : lookUp(name, slot),
      );
      return { declaration, problems: resolveSecrets(service, lookUp).problems };
    });
  }

  /** The requests in which the secrets of these services' teams are already sent. */
  async #presentReads(services: ServiceDeclaration[]): Promise<Set<string>> {
    const teams = [...new Set(services.flatMap(({ owner }) => owner ?? []))];
    const users = await readSecretUsers(this.db, this.box, teams);
    return new Set(users.flatMap((user) => HOSTED_PROTOCOLS.map((each) => readKey(user, each))));
  }

  async #users(db: Db, teams: string[]): Promise<(id: SecretId) => ServiceDeclaration[]> {
    const users = new Map<string, ServiceDeclaration[]>();
    for (const service of await readSecretUsers(db, this.box, teams)) {
      for (const name of new Set(secretsUsedBy(service))) {
        const key = `${name} ${service.owner}`;
        if (!users.has(key)) users.set(key, []);
        users.get(key)?.push(service);
      }
    }
    return ({ team, name }) => users.get(`${name} ${team}`) ?? [];
  }

  async #edit<const T>(
    caller: Caller,
    id: SecretId,
    work: (write: Write, users: ServiceDeclaration[]) => Promise<T>,
  ): Promise<T | Refusal> {
    if (!mayManage(caller, { owner: id.team }))
      return refused('forbidden', `The token is not of the team "${id.team}"`);
    return write(this.db, caller, async (current) => {
      await takeLock(current.tx, 'declarations');
      return work(current, (await this.#users(current.tx, [id.team]))(id));
    });
  }
}

/** Another path, header or audience can lead a secret elsewhere too, so all of them must be the same. */
function readKey(service: ServiceDeclaration, protocol: HostedProtocol): string {
  const { url, readWith: { headers = {}, oauth = {} } = {} } = service[protocol] ?? {};
  const sorted = (members: object): unknown =>
    Object.entries(members).sort(([a], [b]) => (a < b ? -1 : 1));
  return JSON.stringify([service.owner, protocol, url, sorted(headers), sorted(oauth)]);
}

/** Crawls and probes read secrets as they start. Gateways read them with each change of a service. */
async function putIntoEffect(current: Write, users: ServiceDeclaration[]): Promise<void> {
  if (users.length === 0) return;
  const { tx } = current;
  const names = users.map(({ name }) => name);
  await crawlSoon(current, names.map(hostedSourceId));
  const called = users.filter((user) => CALL_PROTOCOLS.some((each) => user[each]?.callWith));
  const services = await tx
    .selectFrom('services')
    .select(CHANGE_COLUMNS)
    .where(
      among(
        'id',
        called.map(({ name }) => name),
      ),
    )
    .execute();
  for (const service of services) current.record('updated', service);
}

function toSecret(
  { team, name, actor, updated_at }: Omit<Row<'secrets'>, 'sealed'>,
  users: ServiceDeclaration[],
): Secret {
  return {
    name,
    team,
    updatedAt: updated_at.toISOString(),
    updatedBy: actor,
    usedBy: users.slice(0, MOST_USERS_LISTED).map((service) => service.name),
  };
}
