import { nameCandidates, serviceName } from '@waypost/discovery';
import { parseHttpUrl } from '@waypost/model';
import { freeName } from '../draft';
import type { Drafts } from '../draft';
import type { HostEntry } from './host-file';
import { remoteOf } from './remote-server';
import type { RemoteServer } from './remote-server';
import { PLACEHOLDER, Variables } from './variables';
import type { Variable } from './variables';
import { faultOf, separateSecrets } from './without-secrets';
import type { Access } from './without-secrets';

/** What the file that is added to already has. */
export interface Existing {
  /** Each imported service's name is added. */
  names: Set<string>;
  /** Its MCP servers, with their URLs as they are written. */
  servers: { name: string; url: string }[];
  variables: string[];
}

export interface PlannedServer {
  name: string;
  written: Access;
  actual?: Access;
  variables: Variable[];
  hasOwnSignIn: boolean;
}

export interface ImportPlan {
  servers: PlannedServer[];
  /** The names of the entries that are left out, by the reason. */
  commands: string[];
  disabled: string[];
  known: string[];
  failures: Drafts['failures'];
}

/** Decides what becomes of each entry. It runs nothing and sends nothing. */
export function planImport(entries: HostEntry[], existing: Existing): ImportPlan {
  const plan: ImportPlan = { servers: [], commands: [], disabled: [], known: [], failures: [] };
  const taken = new Map<string, string | undefined>(
    existing.variables.map((one) => [one, undefined]),
  );
  const seen = new Set<string>();
  for (const entry of entries) {
    const remote = remoteOf(entry);
    const label = labelOf(entry.key);
    const fault = remote ? faultOf(remote) : 'it has neither a "url" nor a "command"';
    if (entry.isDisabled) plan.disabled.push(label);
    else if (!remote && entry.settings.command) plan.commands.push(label);
    else if (fault) plan.failures.push({ url: label, reason: `Left out, since ${fault}` });
    else if (remote && !seen.has(JSON.stringify(remote))) {
      // Claude Code repeats a server for each project that uses it.
      seen.add(JSON.stringify(remote));
      const wanted = nameOf(label, remote);
      if (isKnown(wanted, remote, entry, existing)) plan.known.push(label);
      else {
        const name = freeName(wanted, existing.names);
        const variables = new Variables(name, entry.inputs, taken);
        const access = separateSecrets(remote, variables);
        const { hasOwnSignIn } = remote;
        plan.servers.push({ name, ...access, variables: variables.used, hasOwnSignIn });
      }
    }
  }
  return plan;
}

/** Some hosts use the URL itself as the key. */
function labelOf(key: string): string {
  return key.includes('://') ? (parseHttpUrl(key)?.hostname ?? 'a URL') : key;
}

function nameOf(label: string, { url }: RemoteServer): string {
  // VS Code suggests "my-mcp-server-" and a random number.
  const stated = label.replace(/^(my-mcp-server)-[\da-f]{8}$/, '$1');
  const origin = url.includes('${') ? undefined : parseHttpUrl(url)?.origin;
  return serviceName(...(origin ? nameCandidates(origin, stated, 'mcp') : [stated]));
}

/** Two accounts at one address differ only in their variables, so the name then decides. */
function isKnown(
  name: string,
  remote: RemoteServer,
  { inputs }: HostEntry,
  { servers }: Existing,
): boolean {
  const variables = new Variables(name, inputs, new Map());
  const shapeOf = (url: string): string => url.replaceAll(PLACEHOLDER, '*');
  const shape = shapeOf(separateSecrets(remote, variables).written.url);
  return servers.some(
    (one) =>
      shapeOf(one.url) === shape &&
      (variables.used.length === 0 || [one.name, one.name.replace(/-\d+$/, '')].includes(name)),
  );
}
