import { UpstreamClaims } from '@waypost/catalog';
import type {
  Caller,
  LoadedConfig,
  NamedBy,
  ServiceDeclaration,
  TeamFileInfo,
} from '@waypost/model';
import type { Db } from '../schema/tables';
import type { SecretBox } from '../secret-box';
import { changedSettings, readSettings } from '../settings';
import { readClaimants } from './claims';
import { refuseSize, TeamUsage } from './limits';
import { editsFor, keepNamer, scopeOf, toPlan } from './plan';
import type { Edits, Plan } from './plan';
import { refused, refuseMask, refuseStranger, refuseTakenUpstream } from './refusals';
import type { Refusal } from './refusals';
import { isHosted } from './secrets';
import { declared, readDeclared } from './source-rows';
import type { Declared } from './source-rows';
import { screenTeamFiles } from './team-files';
import type { FiledService, Screened } from './team-files';

/** The operator's own process, applying its file. */
export const FILE: Caller = { name: 'file', role: 'admin', teams: [] };

/** What is absent is left as it is. An owner's configuration covers their teams' services alone. */
export type Wanted = Partial<LoadedConfig> &
  Pick<LoadedConfig, 'services'> & {
    /** For teams' files: services that are skipped, by name, each with the reason. */
    refusals?: ReadonlyMap<string, string>;
  };

export interface Prepared {
  plan: Plan;
  edits: Edits;
  /** The services that are wanted and allowed. */
  services: FiledService[];
  /** Their ids, and those of the wanted sources. */
  ids: string[];
}

type Service = Declared<ServiceDeclaration>;

/** Checks a configuration against its sender's rights, and finds what it changes. */
export async function prepare(
  db: Db,
  box: SecretBox,
  caller: Caller,
  wanted: Wanted,
  { keepAll } = { keepAll: false },
): Promise<Refusal | Prepared> {
  const stored = await readDeclared(db, box);
  const byId = new Map(stored.map((source) => [source.id, source]));
  const named = <T extends Declared['declaration']>(declaration: T, by: NamedBy): Declared<T> => {
    if (caller === FILE) return declared(declaration, by, 'file');
    const source = declared(declaration, 'caller', 'file');
    return keepNamer(source, byId.get(source.id)) as Declared<T>;
  };
  const asked = wanted.services.map(({ declaration, namedBy, file }) => ({
    ...named(declaration, namedBy),
    file,
  }));
  const sources = (wanted.sources ?? []).map((declaration) => named(declaration, 'operator'));

  const hosted = stored.filter((source): source is Service => isHosted(source.declaration));
  const screened = wanted.teamFiles
    ? await screen(db, { ...wanted, teamFiles: wanted.teamFiles }, asked, hosted, keepAll)
    : undefined;
  const services = screened?.accepted ?? asked;
  const all = [...services.map(({ file: _file, ...source }) => source), ...sources];

  for (const { id, declaration } of all) {
    const was = byId.get(id)?.declaration;
    const refusal =
      refuseStranger(caller, declaration) ??
      refuseStranger(caller, was ?? declaration) ??
      (caller !== FILE && isHosted(declaration)
        ? refuseSize(declaration, was as ServiceDeclaration | undefined)
        : undefined) ??
      refuseMask(declaration);
    if (refusal) return refusal;
  }
  const settings = await changedSettings(db, box, wanted);
  if (settings.length > 0 && caller.role !== 'admin')
    return refused('forbidden', `Only an admin changes ${settings.join(', ')}`);

  const distinct = [...new Map(all.map((source) => [source.id, source])).values()];
  const inScope = scopeOf(caller, wanted.sources !== undefined);
  const edits = editsFor(stored, distinct, inScope, {
    kept: (id) => keepAll || screened?.kept.has(id) === true,
    replaced: screened?.replaced,
  });
  const refusal = await refuseOwner(db, caller, hosted, edits);
  if (refusal) return refusal;
  const skipped = screened && { skipped: screened.skipped };
  const ids = distinct.map(({ id }) => id);
  return { edits, services, ids, plan: { ...toPlan(edits, settings), ...skipped } };
}

async function screen(
  db: Db,
  { teamFiles, settings, refusals }: Wanted & { teamFiles: TeamFileInfo[] },
  wanted: FiledService[],
  hosted: Service[],
  keepAll: boolean,
): Promise<Screened> {
  const rows = await db
    .selectFrom('sources')
    .select(['id', 'team_file'])
    .where('team_file', 'is not', null)
    .execute();
  const files = new Map(rows.map(({ id, team_file }) => [id, team_file ?? undefined]));
  const tokens = await db.selectFrom('tokens').select('teams').execute();
  return screenTeamFiles({
    files: teamFiles,
    wanted,
    stored: hosted.map((source) => ({ ...source, file: files.get(source.id) })),
    claimants: await readClaimants(db),
    knownTeams: new Set([
      ...tokens.flatMap(({ teams }) => teams),
      ...hosted.flatMap(({ declaration }) => declaration.owner ?? []),
    ]),
    defaultVisibility: (settings ?? (await readSettings(db)))?.defaults.visibility ?? 'public',
    refusals,
    keepAll,
  });
}

/** The rules that bind an owner and no admin. */
async function refuseOwner(
  db: Db,
  caller: Caller,
  hosted: Service[],
  { added, changed, removed }: Edits,
): Promise<Refusal | undefined> {
  if (caller.role === 'admin') return undefined;
  const teams = new Set(caller.teams);
  const claims = new UpstreamClaims(await readClaimants(db));
  const usage = new TeamUsage();
  for (const { declaration } of hosted)
    if (teams.has(declaration.owner ?? '')) usage.count(declaration);
  for (const { declaration } of removed as Service[]) usage.count(declaration, -1);

  const steps = [...changed, ...added.map((after) => ({ after, before: undefined }))];
  for (const { before, after } of steps as { before?: Service; after: Service }[]) {
    const refusal =
      refuseTakenUpstream(teams, after.declaration, claims) ??
      usage.admit(after.declaration, before?.declaration);
    if (refusal) return refusal;
  }
  return undefined;
}
