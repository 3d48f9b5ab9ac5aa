import type { Readings, ServiceDeclaration } from '@waypost/model';
import type { Variable } from './hosts/variables';

/** A service for the file, with what was read from it. */
export interface ServiceDraft {
  declaration: ServiceDeclaration;
  readings: Readings;
  /** For `readWith`: references to environment variables, in place of the secrets. */
  headers?: Record<string, string>;
  /** Those that the declaration refers to. It then has no text of the server's own. */
  variables?: Variable[];
  /** It is written although reading it failed. */
  isUnread?: boolean;
  /** What its author should look at. Written above it as comments. */
  notes: string[];
}

export interface Drafts {
  services: ServiceDraft[];
  /** URLs that turned out to be catalogs or registries. */
  sources: string[];
  failures: { url: string; reason: string }[];
}

export function hasVariables({ variables = [] }: ServiceDraft): boolean {
  return variables.length > 0;
}

/** Numbers a name that is taken, and takes it. */
export function freeName(name: string, taken: Set<string>): string {
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name.slice(0, 58)}-${number}`;
  taken.add(free);
  return free;
}
