import { SECOND_MS } from '@waypost/model';
import type { NamedBy, Settings, SourceDeclaration, SourceSpec, Visibility } from '@waypost/model';
import { sharedTeams } from '../authorize/read-access';
import type { ReadAccess } from '../authorize/read-access';
import { healthInterval, intervalMs } from './intervals';

const PROBE_EVERY_MS = 10 * SECOND_MS;

/** A declaration's options, with the defaults filled in. */
export interface SourceOptions extends Omit<ReadAccess, 'share'> {
  /** Null when its services are not probed. */
  probeEveryMs: number | null;
}

/** What a source decides for all of its services. */
export interface SourcePolicy extends ReadAccess {
  /** False when the stored content may include more than a wider visibility is meant to show. */
  widensAtOnce: boolean;
  routable: boolean;
  probed: boolean;
}

export function sourceOptions(
  source: SourceSpec & { namedBy: NamedBy },
  { defaults }: Settings,
): SourceOptions {
  const { declaration, namedBy } = source;
  const fallback = source.kind === 'hosted' ? defaults : externalDefaults(source.declaration);

  const health = declaration.health ?? fallback.health;
  const own = healthInterval(declaration);
  const every = own ?? healthInterval(defaults);
  const probeEveryMs = every ? intervalMs(every, own ? namedBy : 'operator') : PROBE_EVERY_MS;
  return {
    owner: declaration.owner ?? null,
    visibility: declaration.visibility ?? fallback.visibility,
    probeEveryMs: health ? probeEveryMs : null,
  };
}

/** What is read with credentials is private unless the source says otherwise. */
function externalDefaults({ headers = {} }: SourceDeclaration): {
  visibility: Visibility;
  health: false;
} {
  return { visibility: Object.keys(headers).length > 0 ? 'private' : 'public', health: false };
}

export function sourcePolicy(
  { kind, declaration }: SourceSpec,
  { owner, visibility, probeEveryMs }: SourceOptions,
  isRegistry: boolean,
): SourcePolicy {
  return {
    owner,
    visibility,
    share: kind === 'hosted' ? sharedTeams(declaration.access?.share) : [],
    // The edit that makes a hosted service public may also remove private text from it. And a source
    // that is public only because its headers were removed still has what was read with them.
    widensAtOnce: kind === 'external' && declaration.visibility !== undefined,
    routable: kind === 'hosted' || (declaration.routable ?? !isRegistry),
    probed: probeEveryMs !== null,
  };
}
