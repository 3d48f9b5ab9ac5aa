import type { Attention, Overview } from '@waypost/model';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatCount, shortUrl } from '../../lib/format';
import { servicePath, sourcePath } from '../../lib/paths';
import { Badge } from '../../ui/badge';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Time } from '../../ui/time';
import type { Tone } from '../../ui/tone';
import './overview.css';

type AttentionItems = Pick<Overview, 'attention' | 'attentionCounts'>;

interface Kind {
  label: string;
  tone: Tone;
  /** Absent for what is mended outside Waypost. */
  itemPath?: (id: string) => string;
  /** The view that lists them all. */
  listPath?: string;
}

const KINDS: Record<Attention['kind'], Kind> = {
  'service-down': {
    label: 'Service down',
    tone: 'bad',
    itemPath: servicePath,
    listPath: '/services?unhealthy=true',
  },
  'service-unread': {
    label: 'Cannot be read',
    tone: 'bad',
    itemPath: (id) => servicePath(id, 'declaration'),
    listPath: '/services?unread=true',
  },
  'bad-mark': { label: 'Bad mark', tone: 'bad' },
  'source-failing': {
    label: 'Source failing',
    tone: 'bad',
    itemPath: sourcePath,
    listPath: '/sources?state=failing',
  },
  drift: {
    label: 'Awaits review',
    tone: 'warn',
    itemPath: servicePath,
    listPath: '/services?drift=true',
  },
  'source-held': {
    label: 'Removal held',
    tone: 'warn',
    itemPath: sourcePath,
    listPath: '/sources?state=held',
  },
  'webhook-failing': {
    label: 'Webhook failing',
    tone: 'warn',
    itemPath: () => '/webhooks',
    listPath: '/webhooks',
  },
  quarantined: {
    label: 'Quarantined',
    tone: 'neutral',
    itemPath: servicePath,
    listPath: '/services?quarantined=true',
  },
};

const SHOWN_OF_EACH = 4;

/** A service that is down cannot be read either, and one row says enough. */
function withoutRepeats({ attention, attentionCounts }: AttentionItems): AttentionItems {
  const down = new Set(attention.filter(({ kind }) => kind === 'service-down').map(({ id }) => id));
  const kept = attention.filter(({ kind, id }) => kind !== 'service-unread' || !down.has(id));
  const unread = attentionCounts['service-unread'] - (attention.length - kept.length);
  return { attention: kept, attentionCounts: { ...attentionCounts, 'service-unread': unread } };
}

export function NeedsAttention({ overview }: { overview: AttentionItems }): ReactNode {
  const { attention, attentionCounts } = withoutRepeats(overview);
  const total = Object.values(attentionCounts).reduce((sum, count) => sum + count, 0);
  if (total === 0) {
    return (
      <Notice tone="good" title="Nothing needs attention">
        No source is failing or held, no service is down, and no change awaits review.
      </Notice>
    );
  }
  return (
    <Panel title="Needs attention" note={formatCount(total)} flush>
      <ul className="rows">
        {(Object.keys(KINDS) as Attention['kind'][]).map((kind) => (
          <OfKind
            key={kind}
            kind={KINDS[kind]}
            items={attention.filter((item) => item.kind === kind).slice(0, SHOWN_OF_EACH)}
            count={attentionCounts[kind]}
          />
        ))}
      </ul>
    </Panel>
  );
}

function OfKind({
  kind,
  items,
  count,
}: {
  kind: Kind;
  items: Attention[];
  count: number;
}): ReactNode {
  const badge = (
    <span>
      <Badge tone={kind.tone}>{kind.label}</Badge>
    </span>
  );
  return (
    <>
      {items.map(({ id, name, detail, since }) => (
        <li key={id} className="event">
          {badge}
          <p className="clamp">
            {kind.itemPath ? (
              <Link to={kind.itemPath(id)} className="name-link">
                {shortUrl(name)}
              </Link>
            ) : (
              <span className="name-link">{name}</span>
            )}
            <span className="muted small">{detail}</span>
          </p>
          <span className="muted small">{since && <Time at={since} />}</span>
        </li>
      ))}
      {count > items.length && (
        <li className="event">
          {badge}
          {kind.listPath ? (
            <Link to={kind.listPath} className="small">
              {formatCount(count - items.length)} more
            </Link>
          ) : (
            <span className="muted small">
              {formatCount(count - items.length)} more, which <code>waypost providers</code> lists
            </span>
          )}
        </li>
      )}
    </>
  );
}
