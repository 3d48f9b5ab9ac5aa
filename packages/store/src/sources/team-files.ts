import { declaredUpstreams, UpstreamClaims } from '@waypost/catalog';
import { sameJson } from '@waypost/model';
import type { UpstreamHolder } from '@waypost/catalog';
import type { ServiceDeclaration, TeamFileInfo, Visibility } from '@waypost/model';
import { refuseSize, TeamUsage } from './limits';
import type { Skipped } from './plan';
import { refuseMask, refuseTakenUpstream } from './refusals';
import type { Declared } from './source-rows';

export type FiledService = Declared<ServiceDeclaration> & { file?: string };

export interface Folder {
  files: TeamFileInfo[];
  wanted: FiledService[];
  /** Every hosted service, with the file that last declared it. */
  stored: FiledService[];
  claimants: UpstreamHolder[];
  /** The teams that have a token or a service. */
  knownTeams: ReadonlySet<string>;
  defaultVisibility: Visibility;
  /** Why a service is refused, by its name, as far as the caller has found out. */
  refusals?: ReadonlyMap<string, string>;
  /** When true nothing is removed, and so no name passes to another team. */
  keepAll: boolean;
}

export interface Screened {
  accepted: FiledService[];
  /** The ids of stored services that stay, though no accepted service names them. */
  kept: Set<string>;
  /** The ids of those that one team's file has dropped and another's names. */
  replaced: Set<string>;
  skipped: Skipped[];
}

const FAULTY = 'It has an error, so its services stay as they are.';

/** Gives each file the rights of its team. What a file may not do is skipped, and then it removes nothing. */
export function screenTeamFiles(folder: Folder): Screened {
  const screen = new Screen(folder);
  const accepted = new Map<string, FiledService>();
  const skipped = folder.files
    .filter(({ team }) => team === undefined)
    .map(({ name }) => ({ file: name, message: FAULTY }));
  const unsettled = new Set<string>();

  for (const service of screen.inOrder()) {
    const { id, file = '', declaration } = service;
    const message = accepted.has(id)
      ? `"${declaration.name}" is declared in ${accepted.get(id)?.file} too.`
      : screen.admit(service);
    if (message === undefined) accepted.set(id, service);
    else skipped.push({ file, message });
    if (message !== undefined && screen.isOwn(service)) unsettled.add(id);
  }
  const troubled = new Set(skipped.map(({ file }) => file));
  const kept = folder.stored.filter(
    (stored) => !accepted.has(stored.id) && (unsettled.has(stored.id) || mayBeOf(stored, troubled)),
  );
  return {
    accepted: [...accepted.values()],
    kept: new Set(kept.map(({ id }) => id)),
    replaced: screen.replaced,
    skipped,
  };
}

/** A service whose file was never recorded could be of any. */
function mayBeOf({ file }: FiledService, files: ReadonlySet<string>): boolean {
  return file === undefined ? files.size > 0 : files.has(file);
}

function stemOf(file: string): string {
  return file.replace(/\.[^.]*$/, '');
}

/** The files that are named after no team and list several teams' services, as `services.yaml` may. */
function sharedFiles({ files, wanted, knownTeams }: Folder): Set<string> {
  const owners = new Map<string | undefined, Set<string | undefined>>();
  for (const { file, declaration } of wanted)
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
class Screen {
  readonly replaced = new Set<string>();
  readonly #teams: Map<string, string | undefined>;
  readonly #faulty: Set<string>;
  readonly #shared: Set<string>;
  readonly #stored: Map<string, FiledService>;
  /** For each stored service that a file of its own team still names, that file. */
  readonly #namedIn = new Map<string, string>();
  readonly #claims = new UpstreamClaims();
  readonly #usage = new TeamUsage();
  /** For each team, itself and its files that are named otherwise. */
  readonly #holders = new Map<string | undefined, Set<string>>();

  constructor(private readonly folder: Folder) {
    const { files, stored, claimants } = folder;
    this.#teams = new Map(files.map(({ name, team }) => [name, team]));
    this.#faulty = new Set(files.filter(({ team }) => !team).map(({ name }) => name));
    this.#shared = sharedFiles(folder);
    this.#stored = new Map(stored.map((service) => [service.declaration.name, service]));
    for (const { name, team } of files) {
      if (team === undefined) continue;
      const holders = this.#holders.get(team) ?? new Set([team]);
      this.#holders.set(team, holders.add(this.#holderOf(name) ?? team));
    }
    for (const service of this.inOrder().toReversed())
      if (this.isOwn(service)) this.#namedIn.set(service.id, service.file ?? '');

    for (const claimant of claimants) {
      const service = this.#stored.get(claimant.name);
      if (!service) continue;
      const file = service.managedBy === 'file' ? this.#namedIn.get(service.id) : undefined;
      const owner = (file === undefined ? undefined : this.#holderOf(file)) ?? claimant.owner;
      // One that is dropped may yet be kept, so its upstream is free to its own file alone.
      const dropper = this.#isDropped(service) && service.file && this.#holderOf(service.file);
      this.#claims.set({ ...claimant, owner: dropper || owner });
      if (!this.#isDropped(service)) this.#usage.count(service.declaration);
    }
  }

  /** Between two new declarations of one name or upstream, the first wins. */
  inOrder(): FiledService[] {
    const rank = ({ declaration, file = '' }: FiledService): number => {
      const visibility = declaration.visibility ?? this.folder.defaultVisibility;
      const isLast = this.#stored.get(declaration.name)?.file === file;
      return (
        (this.#isBorrowed(file) ? 4 : 0) + (isLast ? 0 : 2) + (visibility === 'private' ? 0 : 1)
      );
    };
    return this.folder.wanted.toSorted((a, b) => rank(a) - rank(b));
  }

  /** Whether it names a stored service of the same team. */
  isOwn({ declaration: { name, owner } }: FiledService): boolean {
    return this.#stored.has(name) && this.#stored.get(name)?.declaration.owner === owner;
  }

  /** Takes the service, or says why not. */
  admit(service: FiledService): string | undefined {
    const { id, declaration, file = '' } = service;
    const { name } = declaration;
    const stored = this.#stored.get(name);
    const oversize = refuseSize(declaration, stored?.declaration);
    if (oversize) return oversize.message;
    const isAsBefore = stored?.managedBy === 'file' && (stored.file ?? file) === file;
    if (isAsBefore && sameJson(stored.declaration, declaration)) return undefined;

    const holder = this.#holderOf(file) ?? '';
    const teams = this.#isBorrowed(file) ? new Set([holder]) : this.#holders.get(holder);
    const isOwn = this.isOwn(service);
    const replaces = stored?.declaration.owner !== undefined && !isOwn;
    const claims = this.#claims;
    const message =
      this.#refuseOwner(service) ??
      (stored && this.#refuseName(service, stored)) ??
      this.folder.refusals?.get(name) ??
      (
        refuseTakenUpstream(teams ?? new Set(), declaration, claims) ??
        refuseMask(declaration) ??
        this.#usage.admit(declaration, isOwn ? stored?.declaration : undefined)
      )?.message;
    if (message !== undefined) return message;

    if (replaces) this.replaced.add(id);
    const declared = declaredUpstreams(declaration);
    const { isPrivate = false, dialled = [] } = claims.get(name) ?? {};
    claims.set({ name, owner: holder, isPrivate, declared, dialled });
    return undefined;
  }

  #refuseOwner({ declaration: { name, owner }, file = '' }: FiledService): string | undefined {
    if (this.#shared.has(file)) return undefined;
    const stem = stemOf(file);
    const hasBeenOthers =
      this.#stored.get(name)?.file === file && this.#stored.get(name)?.declaration.owner === owner;
    const team = this.folder.knownTeams.has(stem) && !hasBeenOthers ? stem : this.#teams.get(file);
    if (owner === team) return undefined;
    return `It is the file of the team ${team}, so it cannot declare "${name}" for ${owner}.`;
  }

  #refuseName(service: FiledService, stored: FiledService): string | undefined {
    const { file = '', declaration } = service;
    if (!this.isOwn(service)) {
      return this.#isDropped(stored) && !this.folder.keepAll
        ? undefined
        : `The name "${declaration.name}" is another team's. Choose another.`;
    }
    const isElsewhere = stored.managedBy === 'api' || this.#faulty.has(stored.file ?? '');
    return this.#isBorrowed(file) && isElsewhere
      ? `"${declaration.name}" is declared elsewhere. Only a file named after the team ${declaration.owner} can take it over.`
      : undefined;
  }

  #isDropped(stored: FiledService): boolean {
    return (
      stored.managedBy === 'file' && !this.#namedIn.has(stored.id) && !mayBeOf(stored, this.#faulty)
    );
  }

  #isBorrowed(file: string): boolean {
    return this.#teams.get(file) !== stemOf(file) || this.#shared.has(file);
  }

  /** Who holds the upstreams that a file declares. No team's name has a NUL. */
  #holderOf(file: string): string | undefined {
    const team = this.#teams.get(file);
    return team !== undefined && this.#isBorrowed(file) ? `\0${file}` : team;
  }
}
