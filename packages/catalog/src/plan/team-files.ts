import { sameJson } from '@waypost/model';
import type { Plan, TeamFileInfo, Visibility } from '@waypost/model';
import { refuseOtherProvider, refuseTakenUpstream } from '../authorize/refusals';
import { declaredUpstreams, UpstreamOwners } from '../authorize/upstream-owners';
import type { ServiceUpstreams } from '../authorize/upstream-owners';
import { isMarkProvider } from '../marks/admit-mark';
import type { DeclaredService } from '../source';
import { refuseSize, TeamUsage } from './declaration-limits';
import { refuseCredentials } from './secrets';
import { secretsUsedBy } from './team-secrets';

export type ServiceInFile = DeclaredService & { file?: string };

export interface TeamFolder {
  files: TeamFileInfo[];
  desired: ServiceInFile[];
  /** Every hosted service, with the file that last declared it. */
  stored: ServiceInFile[];
  /** Those of `desired` that a team's apply has replaced. They keep their names, and change nothing. */
  overridden: ReadonlySet<ServiceInFile>;
  /** False for a stored service that another file or apply answers for. */
  covers: (name: string) => boolean;
  upstreams: ServiceUpstreams[];
  /** The teams that have a token or a service. */
  knownTeams: ReadonlySet<string>;
  defaultVisibility: Visibility;
  /** Why a service is refused, by its name, as far as the caller has found out. */
  refusals?: ReadonlyMap<string, string>;
  /** When true nothing is removed, and so no name passes to another team. */
  keepAll: boolean;
}

export interface CheckedFiles {
  accepted: ServiceInFile[];
  /** The ids of stored services that stay, though no accepted service names them. */
  kept: Set<string>;
  /** The ids of those that one team's file has dropped and another's names. */
  replaced: Set<string>;
  skipped: NonNullable<Plan['skipped']>;
}

const FILE_HAS_ERROR = 'It has an error, so its services stay as they are.';

/** Gives each file the rights of its team. What a file may not do is skipped, and then it removes nothing. */
export function checkTeamFiles(folder: TeamFolder): CheckedFiles {
  const checker = new FileChecker(folder);
  const accepted = new Map<string, ServiceInFile>();
  const skipped = folder.files
    .filter(({ team }) => team === undefined)
    .map(({ name }) => ({ file: name, message: FILE_HAS_ERROR }));
  const refusedIds = new Set<string>();

  for (const service of checker.inOrder()) {
    const { id, file = '', declaration } = service;
    const message = accepted.has(id)
      ? `"${declaration.name}" is declared in ${accepted.get(id)?.file} too.`
      : checker.admit(service);
    if (message === undefined) accepted.set(id, service);
    else skipped.push({ file, message });
    if (message !== undefined && checker.isOwn(service)) refusedIds.add(id);
  }
  const filesWithSkips = new Set(skipped.map(({ file }) => file));
  const kept = folder.stored.filter(
    (stored) =>
      !accepted.has(stored.id) &&
      (refusedIds.has(stored.id) || mayBelongTo(stored, filesWithSkips)),
  );
  return {
    accepted: [...accepted.values()],
    kept: new Set(kept.map(({ id }) => id)),
    replaced: checker.replaced,
    skipped,
  };
}

/** A service whose file was never recorded could belong to any. */
function mayBelongTo({ file }: ServiceInFile, files: ReadonlySet<string>): boolean {
  return file === undefined ? files.size > 0 : files.has(file);
}

export function stemOf(file: string): string {
  return file.replace(/\.[^.]*$/, '');
}

/** The files that are named after no team and list several teams' services, as `services.yaml` may. */
function sharedFiles({ files, desired, knownTeams }: TeamFolder): Set<string> {
  const owners = new Map<string | undefined, Set<string | undefined>>();
  for (const { file, declaration } of desired)
    owners.set(file, (owners.get(file) ?? new Set<string | undefined>()).add(declaration.owner));
  const shared = files.filter(({ name, team = '' }) => {
    const named = owners.get(name) ?? new Set();
    return team === stemOf(name) && !knownTeams.has(team) && named.size > 1 && !named.has(team);
  });
  return new Set(shared.map(({ name }) => name));
}

/**
 * Whoever writes a file can write any `owner` in it, and only its name is the operator's choice. So a
 * file that is not named after its team has rights only to what it declares itself.
 */
class FileChecker {
  readonly replaced = new Set<string>();
  readonly #teams: Map<string, string | undefined>;
  readonly #faulty: Set<string>;
  readonly #shared: Set<string>;
  readonly #stored: Map<string, ServiceInFile>;
  /** For each stored service that a file of its own team still names, that file. */
  readonly #namedIn = new Map<string, string>();
  readonly #owners = new UpstreamOwners();
  readonly #usage = new TeamUsage();
  /** For each team, its own key and those of its files that are not named after it. */
  readonly #upstreamOwnerKeys = new Map<string | undefined, Set<string>>();

  constructor(private readonly folder: TeamFolder) {
    const { files, stored, upstreams } = folder;
    this.#teams = new Map(files.map(({ name, team }) => [name, team]));
    this.#faulty = new Set(files.filter(({ team }) => !team).map(({ name }) => name));
    this.#shared = sharedFiles(folder);
    this.#stored = new Map(stored.map((service) => [service.declaration.name, service]));
    for (const { name, team } of files) {
      if (team === undefined) continue;
      const upstreamOwnerKeys = this.#upstreamOwnerKeys.get(team) ?? new Set([team]);
      this.#upstreamOwnerKeys.set(team, upstreamOwnerKeys.add(this.#ownerKeyOf(name) ?? team));
    }
    for (const service of this.inOrder().toReversed())
      if (this.isOwn(service)) this.#namedIn.set(service.id, service.file ?? '');

    for (const upstream of upstreams) {
      const service = this.#stored.get(upstream.name);
      if (!service) continue;
      const file = this.#isOfFolder(service) ? this.#namedIn.get(service.id) : undefined;
      const owner = (file === undefined ? undefined : this.#ownerKeyOf(file)) ?? upstream.owner;
      // A dropped service may still be kept, so only its former file may reuse its upstream.
      const formerKey = this.#isDropped(service) && service.file && this.#ownerKeyOf(service.file);
      this.#owners.set({ ...upstream, owner: formerKey || owner });
      if (!this.#isDropped(service)) this.#usage.count(service.declaration);
    }
  }

  /** Between two new declarations of one name or upstream, the first wins. */
  inOrder(): ServiceInFile[] {
    const rank = ({ declaration, file = '' }: ServiceInFile): number => {
      const visibility = declaration.visibility ?? this.folder.defaultVisibility;
      const isLast = this.#stored.get(declaration.name)?.file === file;
      return (
        (this.#isUntrusted(file) ? 4 : 0) + (isLast ? 0 : 2) + (visibility === 'private' ? 0 : 1)
      );
    };
    return this.folder.desired.toSorted((a, b) => rank(a) - rank(b));
  }

  /** Whether it names a stored service of the same team. */
  isOwn({ declaration: { name, owner } }: ServiceInFile): boolean {
    return this.#stored.has(name) && this.#stored.get(name)?.declaration.owner === owner;
  }

  /** Takes the service, or says why not. */
  admit(service: ServiceInFile): string | undefined {
    const { id, declaration, file = '' } = service;
    const { name } = declaration;
    const stored = this.#stored.get(name);
    if (this.folder.overridden.has(service)) return undefined;
    const oversize = refuseSize(declaration, stored?.declaration);
    if (oversize) return oversize.message;
    const isAsBefore = stored && this.#isOfFolder(stored) && (stored.file ?? file) === file;
    if (isAsBefore && sameJson(stored.declaration, declaration)) return undefined;

    const ownerKey = this.#ownerKeyOf(file) ?? '';
    const teams = this.#isUntrusted(file)
      ? new Set([ownerKey])
      : this.#upstreamOwnerKeys.get(ownerKey);
    const isOwn = this.isOwn(service);
    const replaces = stored?.declaration.owner !== undefined && !isOwn;
    const owners = this.#owners;
    const message =
      this.#refuseOwner(service) ??
      (stored && this.#refuseName(service, stored)) ??
      this.#refuseSecrets(service) ??
      this.folder.refusals?.get(name) ??
      (
        refuseTakenUpstream(teams ?? new Set(), declaration, owners) ??
        refuseCredentials(service) ??
        this.#usage.admit(declaration, isOwn ? stored?.declaration : undefined)
      )?.message;
    if (message !== undefined) return message;

    if (replaces) this.replaced.add(id);
    const declared = declaredUpstreams(declaration);
    const { isPrivate = false, dialled = [] } = owners.get(name) ?? {};
    owners.set({ name, owner: ownerKey, isPrivate, declared, dialled });
    return undefined;
  }

  #refuseOwner({ declaration: { name, owner }, file = '' }: ServiceInFile): string | undefined {
    if (this.#shared.has(file)) return undefined;
    const stem = stemOf(file);
    const wasDeclaredHere =
      this.#stored.get(name)?.file === file && this.#stored.get(name)?.declaration.owner === owner;
    const team =
      this.folder.knownTeams.has(stem) && !wasDeclaredHere ? stem : this.#teams.get(file);
    if (owner === team) return undefined;
    return `It is the file of the team ${team}, so it cannot declare "${name}" for ${owner}.`;
  }

  #refuseName(service: ServiceInFile, stored: ServiceInFile): string | undefined {
    const { file = '', declaration } = service;
    if (!this.isOwn(service)) {
      return this.#isDropped(stored) && !this.folder.keepAll
        ? undefined
        : `The name "${declaration.name}" is another team's. Choose another.`;
    }
    if (isMarkProvider(stored.provider)) return refuseOtherProvider(stored)?.message;
    const isElsewhere = !this.#isOfFolder(stored) || this.#faulty.has(stored.file ?? '');
    return this.#isUntrusted(file) && isElsewhere
      ? `"${declaration.name}" is declared elsewhere. Only a file named after the team ${declaration.owner} can take it over.`
      : undefined;
  }

  #refuseSecrets({ declaration, file = '' }: ServiceInFile): string | undefined {
    if (!this.#isUntrusted(file) || secretsUsedBy(declaration).length === 0) return undefined;
    return `"${declaration.name}" refers to a secret. Only a file named after the team ${declaration.owner} can use that team's secrets.`;
  }

  /** What another apply answers for counts only while the file that last declared it names it. */
  #isOfFolder({ id, provider, declaration, file }: ServiceInFile): boolean {
    if (provider !== 'file') return false;
    return this.folder.covers(declaration.name) || (!!file && this.#namedIn.get(id) === file);
  }

  /** Whether a file declared it before, and no file of its team names it now. */
  #isDropped(stored: ServiceInFile): boolean {
    return (
      stored.provider === 'file' &&
      this.folder.covers(stored.declaration.name) &&
      !this.#namedIn.has(stored.id) &&
      !mayBelongTo(stored, this.#faulty)
    );
  }

  /** Whether the file's name fails to prove its team. */
  #isUntrusted(file: string): boolean {
    return this.#teams.get(file) !== stemOf(file) || this.#shared.has(file);
  }

  /**
   * Who owns the upstreams that a file declares: its team, or the file itself if it is untrusted.
   * No team's name has a NUL.
   */
  #ownerKeyOf(file: string): string | undefined {
    const team = this.#teams.get(file);
    return team !== undefined && this.#isUntrusted(file) ? `\0${file}` : team;
  }
}
