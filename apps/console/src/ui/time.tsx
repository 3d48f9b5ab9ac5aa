import { useSyncExternalStore } from 'react';
import type { ReactNode } from 'react';
import { formatMoment, formatRelative } from '../lib/format';

const TICK_MS = 5000;

function subscribe(onTick: () => void): () => void {
  const timer = setInterval(onTick, TICK_MS);
  return () => clearInterval(timer);
}

/** A moment as its distance from now, kept current, with the exact time on hover. */
export function Time({ at }: { at: string }): ReactNode {
  useSyncExternalStore(subscribe, () => Math.floor(Date.now() / TICK_MS));
  return (
    <time dateTime={at} title={formatMoment(at)} className="nowrap">
      {formatRelative(Date.parse(at) - Date.now())}
    </time>
  );
}
