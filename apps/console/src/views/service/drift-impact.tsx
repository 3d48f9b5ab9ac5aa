import { useQuery } from '@tanstack/react-query';
import type { Breakage, Impact, MovedNeeds } from '@waypost/model';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { api, ASK_ONCE } from '../../api/queries';
import { formatCount, plural } from '../../lib/format';
import { toolsetPath } from '../../lib/paths';
import { Placeholder } from '../../shared/query-view';
import { Capped } from '../../ui/capped';

/** Whom the change with this digest would hurt. It routes needs, so it is not polled. */
export function DriftImpact({ id, digest }: { id: string; digest: string }): ReactNode {
  const review = useQuery({
    queryKey: ['reviewDrift', id, digest],
    queryFn: ({ signal }) => api().reviewDrift({ id }, { signal }),
    ...ASK_ONCE,
    gcTime: 0,
  });
  return (
    <section className="stack small" aria-label="Impact">
      <h3 className="eyebrow">Impact</h3>
      {!review.data ? (
        <Placeholder query={review} />
      ) : review.data.digest === digest ? (
        <Findings impact={review.data.impact} />
      ) : (
        <p className="soft">The service changed again before this change was assessed.</p>
      )}
    </section>
  );
}

function Findings({ impact }: { impact: Impact }): ReactNode {
  const { breaking, breakingTotal, lessons, needs, unchecked } = impact;
  const isSafe = breakingTotal === 0 && unchecked.every(({ check }) => check === 'regression');
  return (
    <>
      {isSafe && <strong>No change would break callers</strong>}
      {breakingTotal > 0 && (
        <strong className="toned" data-tone="bad">
          {plural(breakingTotal, 'change')} would break callers
        </strong>
      )}
      {breaking.length > 0 && (
        <Capped items={breaking} first={5}>
          {(shown) => (
            <ul className="stack">
              {shown.map((breakage, index) => (
                <Broken key={index} breakage={breakage} />
              ))}
            </ul>
          )}
        </Capped>
      )}
      {breakingTotal > breaking.length && (
        <p className="muted">{formatCount(breakingTotal - breaking.length)} more are not listed.</p>
      )}
      <Moved needs={lessons} noun="taught need" />
      {lessons.lost > 0 && <p>{plural(lessons.lost, 'taught need')} would be lost.</p>}
      <Moved needs={needs} noun="recent need" />
      {[...new Set(unchecked.map(({ message }) => message))].map((message) => (
        <p key={message} className="soft">
          <strong>Not checked:</strong> {message}
        </p>
      ))}
    </>
  );
}

function Broken({ breakage }: { breakage: Breakage }): ReactNode {
  const { subject, name, protocol, capability, changes, calls, toolsets, otherToolsets } = breakage;
  const place = subject === 'toolset' ? `toolset ${name}` : (capability ?? protocol ?? name);
  return (
    <li className="stack tight">
      <code>{place}</code>
      {changes.map(({ message }, index) => (
        <p key={index}>{message}</p>
      ))}
      {calls && <p className="soft">{describeCalls(calls)}</p>}
      {toolsets.length + otherToolsets > 0 && (
        <p className="row soft">
          In {plural(toolsets.length + otherToolsets, 'toolset')}
          {toolsets.map((toolset) => (
            <Link key={toolset} to={toolsetPath(toolset)}>
              {toolset}
            </Link>
          ))}
        </p>
      )}
    </li>
  );
}

function describeCalls({ total, teams, withoutTeam }: NonNullable<Breakage['calls']>): string {
  if (total === 0) return 'No calls through Waypost in the last week would be affected.';
  const callers = [...teams, ...(withoutTeam > 0 ? [{ team: 'no team', calls: withoutTeam }] : [])];
  const shares = callers.map(({ team, calls }) => `${team} ${formatCount(calls)}`);
  return `${plural(total, 'call')} in the last week: ${shares.join(', ')}`;
}

function placeName(place: MovedNeeds['moves'][number]['from']): string {
  return place ? [place.service, place.capability].filter(Boolean).join(' › ') : 'nothing';
}

function Moved({ needs, noun }: { needs: MovedNeeds; noun: string }): ReactNode {
  const { total, examined, moved, moves } = needs;
  if (total === 0) return null;
  return (
    <div className="stack tight">
      <strong>
        {moved === 0 ? 'None' : formatCount(moved)} of {plural(examined, noun)} would go elsewhere
        {total > examined && ` (${formatCount(total - examined)} more not tried)`}
      </strong>
      {moves.map(({ from, to, count }, index) => (
        <p key={index} className="soft">
          {placeName(from)} → {placeName(to)}: {formatCount(count)}
        </p>
      ))}
    </div>
  );
}
