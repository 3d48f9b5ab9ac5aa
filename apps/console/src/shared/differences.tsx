import type { Difference } from '@waypost/model';
import { diffLines, diffWordsWithSpace } from 'diff';
import type { ChangeObject } from 'diff';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { Badge } from '../ui/badge';
import { Capped } from '../ui/capped';
import { protocolName } from './marks';
import './differences.css';

/** Comparing takes time in the square of this. Past it, the whole text counts as replaced. */
const MAX_EDITS = 500;
const VERBS = { added: 'Added', removed: 'Removed', changed: 'Changed' };

type Part = Pick<ChangeObject<string>, 'value'> & { added?: boolean; removed?: boolean };

/** What a difference is about, such as "description of refund (MCP)". */
export function subjectOf({ protocol, capability, field }: Difference): string {
  const face = protocol && protocolName(protocol);
  const place = capability ? `${capability} (${face})` : face && `the ${face} interface`;
  return [field, place].filter(Boolean).join(' of ');
}

function asText(value: unknown): string {
  if (value === undefined) return '';
  return typeof value === 'string' ? value : `${JSON.stringify(value, null, 2)}\n`;
}

function compare({ before, after }: Difference): { byLine: boolean; parts: Part[] } {
  const byLine = typeof (after ?? before) !== 'string';
  const [was, is] = [asText(before), asText(after)];
  const options = { maxEditLength: MAX_EDITS };
  const parts = byLine ? diffLines(was, is, options) : diffWordsWithSpace(was, is, options);
  return {
    byLine,
    parts: parts ?? [
      { value: was, removed: true },
      { value: is, added: true },
    ],
  };
}

function Comparison({ difference }: { difference: Difference }): ReactNode {
  const { byLine, parts } = useMemo(() => compare(difference), [difference]);
  return (
    <pre className="comparison" data-by-line={byLine || null} tabIndex={0}>
      {parts.map(({ value, added, removed }, index) => {
        const Tag = added ? 'ins' : removed ? 'del' : 'span';
        const sign = added ? '+ ' : removed ? '- ' : '  ';
        return <Tag key={index}>{byLine ? value.replaceAll(/^(?=.)/gm, sign) : value}</Tag>;
      })}
    </pre>
  );
}

export function Differences({ differences }: { differences: readonly Difference[] }): ReactNode {
  return (
    <Capped items={differences} first={20}>
      {(shown) => (
        <ul className="stack">
          {shown.map((difference, index) => (
            <li key={index} className="stack tight">
              <p className="row small">
                <span>
                  {VERBS[difference.kind]} <strong>{subjectOf(difference)}</strong>
                </span>
                {difference.risky && <Badge tone="warn">Risky</Badge>}
              </p>
              <Comparison difference={difference} />
            </li>
          ))}
        </ul>
      )}
    </Capped>
  );
}
