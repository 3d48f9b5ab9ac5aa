import { healthInterval, intervalMs } from '@waypost/catalog';
import { SECOND_MS } from '@waypost/model';
import type { NamedBy, Settings } from '@waypost/model';
import type { Row } from '../schema/tables';
import type { Terms } from '../services/service-rows';
import { isHosted } from './secrets';
import type { Declaration } from './secrets';

const PROBE_EVERY_MS = 10 * SECOND_MS;

type TermColumns = Pick<Row<'sources'>, 'owner' | 'visibility' | 'probe_every_ms'>;

/** A declaration's choices, with the defaults filled in. */
export function termColumns(
  declaration: Declaration,
  namedBy: NamedBy,
  { defaults }: Settings,
): TermColumns {
  const hasHeaders = !isHosted(declaration) && Object.keys(declaration.headers ?? {}).length > 0;
  const external = { visibility: hasHeaders ? 'private' : 'public', health: false } as const;
  const fallback = isHosted(declaration) ? defaults : external;

  const health = declaration.health ?? fallback.health;
  const own = healthInterval(declaration);
  const every = own ?? healthInterval(defaults);
  const probeEveryMs = every ? intervalMs(every, own ? namedBy : 'operator') : PROBE_EVERY_MS;
  return {
    owner: declaration.owner ?? null,
    visibility: declaration.visibility ?? fallback.visibility,
    probe_every_ms: health ? probeEveryMs : null,
  };
}

export function termsOf(
  source: TermColumns & Pick<Row<'sources'>, 'declaration' | 'registry'>,
): Terms {
  const { owner, visibility, declaration, registry } = source;
  return {
    owner,
    visibility,
    // The edit that opens a hosted service may also clean it, and a source that is public only
    // for having lost its credentials still holds what they let it read.
    widensAtOnce: !isHosted(declaration) && declaration.visibility !== undefined,
    routable: isHosted(declaration) || (declaration.routable ?? !registry),
    probed: source.probe_every_ms !== null,
  };
}
