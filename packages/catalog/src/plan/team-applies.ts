import type { PlanWarning, Provider, TeamFileInfo } from '@waypost/model';
import type { Rights } from '../authorize/rights';

type Subject = PlanWarning['subject'];

/** Says that a team's apply, and not the central configuration, has the last word on a name. */
export interface TeamApply {
  subject: Subject;
  name: string;
  /** The file or folder that was applied, if its sender named one. */
  from?: string;
  /** The file that declares it. */
  file?: string;
  /** The digest of the central configuration's last text for this name, if it ever had one. */
  central?: string;
  /** The file of the central folder that had that text. */
  centralFile?: string;
  /** The central configuration has stopped naming it, and has been told that it stays. */
  dropped?: boolean;
  /** It was removed, though the central configuration names it. */
  removed?: boolean;
}

export interface Declared {
  declaration: { name: string; owner?: string };
  /** The team's file, in a folder of them. */
  file?: string;
}

export interface StoredDeclared extends Declared {
  provider: Provider;
  /** False for what a team applied before such applies were recorded. */
  mayBeCentral: boolean;
}

export interface TeamApplyHistory {
  applies: TeamApply[];
  /** By `textKey`, the digests of what the last file that `serve` applied says. */
  served: Readonly<Record<string, string>>;
  digestOf(subject: Subject, declaration: Declared['declaration']): string;
}

export interface TeamApplyEdits {
  saved: TeamApply[];
  ended: TeamApply[];
  warnings: PlanWarning[];
}

export function textKey(subject: Subject, name: string): string {
  return `${subject} ${name}`;
}

/**
 * Decides between a team's apply and the central configuration, for services or for toolsets. The
 * central one is the operator's file, or what an admin applies without acting for a team.
 */
export class TeamApplies {
  readonly #isCentral: boolean;
  readonly #stored: Map<string, StoredDeclared>;
  readonly #applies = new Map<string, TeamApply>();
  /** Records of names that the API or a mark has declared since. */
  readonly #outdated: TeamApply[] = [];
  readonly #files: Set<string | undefined>;

  constructor(
    private readonly subject: Subject,
    private readonly rights: Rights,
    private readonly sent: { from?: string; teamFiles?: TeamFileInfo[] },
    stored: StoredDeclared[],
    private readonly history: TeamApplyHistory,
  ) {
    this.#isCentral = rights.caller.role === 'admin';
    this.#stored = new Map(stored.map((one) => [one.declaration.name, one]));
    this.#files = new Set(sent.teamFiles?.map(({ name }) => name) ?? [sent.from]);
    for (const apply of history.applies.filter((one) => one.subject === subject)) {
      const provider = this.#stored.get(apply.name)?.provider;
      if (provider === (apply.removed ? undefined : 'file')) this.#applies.set(apply.name, apply);
      else this.#outdated.push(apply);
    }
  }

  /** Whether this apply is the one to remove a stored name that it leaves out. */
  covers(name: string): boolean {
    const apply = this.#applies.get(name);
    if (this.#isCentral) return !apply;
    const { from } = this.sent;
    if (apply) return apply.from === from || this.#files.has(apply.file);
    const { file, mayBeCentral } = this.#stored.get(name) ?? {};
    return from === undefined || !mayBeCentral || (file !== undefined && this.#files.has(file));
  }

  /**
   * The file that declared a stored name, as this apply may know it. A file in a team's own folder
   * is not the central file of the same name.
   */
  fileOf({ declaration, file }: Declared): string | undefined {
    const apply = this.#isCentral ? this.#applies.get(declaration.name) : undefined;
    if (!apply) return file;
    return apply.dropped ? undefined : apply.centralFile;
  }

  /** Whether this is the central text that a team's apply has already replaced. */
  isOverridden({ declaration }: Declared): boolean {
    const { name } = declaration;
    const central = this.#isCentral ? this.#applies.get(name)?.central : undefined;
    if (central === undefined) return false;
    // An admin's apply may have put another text in the place of the gateway's own file.
    return [central, this.history.served[textKey(this.subject, name)]].includes(
      this.#digestOf({ declaration }),
    );
  }

  /** `named` is all that was sent, and `applied` the part of it that takes effect. */
  edits(named: Declared[], applied: Declared[], removed: string[]): TeamApplyEdits {
    const edits = this.#isCentral
      ? this.#centralEdits(named, applied)
      : this.#teamEdits(applied, removed);
    return { ...edits, ended: [...this.#outdated, ...edits.ended] };
  }

  #teamEdits(applied: Declared[], removed: string[]): TeamApplyEdits {
    const { from, teamFiles } = this.sent;
    const edits: TeamApplyEdits = { saved: [], ended: [], warnings: [] };
    for (const name of removed) {
      const apply = this.#takeOver(name);
      if (apply.central === undefined) edits.ended.push(apply);
      else edits.saved.push({ ...apply, removed: true });
    }
    for (const { declaration, file = teamFiles ? undefined : from } of applied)
      edits.saved.push({ ...this.#takeOver(declaration.name), from, file });
    return edits;
  }

  #takeOver(name: string): TeamApply {
    const { subject } = this;
    const [apply, stored] = [this.#applies.get(name), this.#stored.get(name)];
    if (apply) {
      const { central, centralFile, dropped } = apply;
      return { subject, name, central, centralFile, dropped };
    }
    if (stored?.provider !== 'file' || !stored.mayBeCentral) return { subject, name };
    return { subject, name, central: this.#digestOf(stored), centralFile: stored.file };
  }

  #centralEdits(named: Declared[], applied: Declared[]): TeamApplyEdits {
    const byName = (items: Declared[]): Map<string, Declared> =>
      new Map(items.map((one) => [one.declaration.name, one]));
    const [texts, taken] = [byName(named), byName(applied)];
    // A file with an error may still name it.
    const isWhole = !this.sent.teamFiles?.some(({ team }) => team === undefined);
    const edits: TeamApplyEdits = { saved: [], ended: [], warnings: [] };
    for (const apply of this.#applies.values()) {
      const { subject, name } = apply;
      const [text, stored] = [taken.get(name) ?? texts.get(name), this.#stored.get(name)];
      const warn = (code: string, message: string): void =>
        void edits.warnings.push({ subject, name, code, message });
      const differs = text && (!stored || this.#digestOf(text) !== this.#digestOf(stored));
      const version = stored ? `what the team ${stored.declaration.owner} applied` : 'its removal';

      if (taken.has(name)) {
        edits.ended.push(apply);
        if (differs)
          warn('team-version-replaced', `Its text here has changed, and replaces ${version}.`);
      } else if (text) {
        if (!this.isOverridden(text)) continue;
        if (apply.dropped) edits.saved.push({ ...apply, dropped: undefined });
        if (differs)
          warn('team-version-kept', `Its text here has not changed, so ${version} stands.`);
      } else if (isWhole && !stored) {
        // After an admin's apply, the gateway's own file may still name it.
        if (this.rights.kind === 'operator') edits.ended.push(apply);
      } else if (isWhole && apply.central !== undefined && !apply.dropped) {
        edits.saved.push({ ...apply, dropped: true });
        const advice = `To remove it, run "waypost ${subject}s remove ${name}"`;
        warn('team-version-kept', `It is no longer named here, but ${version} stands. ${advice}.`);
      }
    }
    return edits;
  }

  #digestOf({ declaration }: Declared): string {
    return this.history.digestOf(this.subject, declaration);
  }
}
