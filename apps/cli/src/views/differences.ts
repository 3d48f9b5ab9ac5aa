import type { Change, Difference } from '@waypost/model';
import { indent, paint, safe, truncate } from '../terminal';

const VALUE_COLUMNS = 100;
/** How many characters of two long values are shown before their first difference. */
const LEAD_CHARACTERS = 20;

export function markOf(kind: 'added' | 'removed' | 'changed'): string {
  return { added: paint.green('+'), removed: paint.red('-'), changed: paint.yellow('~') }[kind];
}

/** `before → after`, cut so that the place where they differ stays in sight. */
export function transition(before: unknown, after: unknown): string {
  const [was = '', is = ''] = [before, after].map((value) => JSON.stringify(value) ?? '(none)');
  let shared = 0;
  while (shared < was.length && was[shared] === is[shared]) shared += 1;
  const isLong = Math.max(was.length, is.length) > VALUE_COLUMNS;
  const from = isLong ? Math.max(shared - LEAD_CHARACTERS, 0) : 0;
  return [was, is]
    .map((text) => truncate((from > 0 ? '…' : '') + text.slice(from), VALUE_COLUMNS))
    .join(' → ');
}

/** With `whole`, nothing is cut: a reviewer must see every word that they approve. */
export function differencesView(differences: Difference[], { whole = false } = {}): string {
  const lines = differences.flatMap(({ kind, risky, before, after, ...place }) => {
    const name = [place.protocol, place.capability, place.field].filter(Boolean).join(' ');
    const head = `${markOf(kind)} ${safe(name)}${risky ? ` ${paint.yellow('(risky)')}` : ''}`;
    if (!whole) return kind === 'changed' ? `${head}: ${transition(before, after)}` : head;
    const sides = Object.entries({ was: before, now: after }).filter(
      ([, side]) => side !== undefined,
    );
    return [
      head,
      ...sides.map(([label, side]) => `    ${paint.dim(label)} ${safe(JSON.stringify(side))}`),
    ];
  });
  return indent(lines.join('\n'));
}

export function historyView(changes: Change[]): string {
  const entries = changes.flatMap(({ at, kind, revision, actor, differences }) => [
    `${paint.dim(`${at.slice(0, 19).replace('T', ' ')}Z`)}  revision ${revision}  ${paint.bold(kind)} by ${safe(actor)}`,
    differencesView(differences),
  ]);
  return entries.filter(Boolean).join('\n');
}
