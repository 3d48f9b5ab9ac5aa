import type { Breakage, Impact, MovedNeeds } from '@waypost/model';
import { count } from '../terminal';
import { joined, quoted } from './report';
import type { Line, Section } from './report';

/** Words of ours alone, which can start no markup. */
const PLAIN = /^[A-Za-z0-9 ,-]*$/;

/** A message of the server's, in which names and values are JSON strings. */
function sentence(message: string): Line {
  return message
    .split(/("(?:[^"\\]|\\.)*")/)
    .filter(Boolean)
    .map((part) => (PLAIN.test(part) ? part : quoted(part)));
}

function callsLine({ calls }: Breakage): Line[] {
  if (!calls) return [];
  if (calls.total === 0) return [['No calls through Waypost in the last week would be affected']];
  const callers = [
    ...calls.teams.map(({ team, calls: own }) => [quoted(team), ` ${own.toLocaleString('en')}`]),
    ...(calls.withoutTeam > 0 ? [[`no team ${calls.withoutTeam.toLocaleString('en')}`]] : []),
  ];
  return [[`${count(calls.total, 'call')} in the last week: `, ...joined(callers, ', ')]];
}

function toolsetsLine({ toolsets, otherToolsets }: Breakage): Line[] {
  const names = toolsets.map((name) => [quoted(name)]);
  const others = otherToolsets > 0 ? [[`${otherToolsets.toLocaleString('en')} not shown`]] : [];
  const total = toolsets.length + otherToolsets;
  return total > 0
    ? [[`In ${count(total, 'toolset')}: `, ...joined([...names, ...others], ', ')]]
    : [];
}

function breakageItem(breakage: Breakage): Section['items'][number] {
  const { subject, name, protocol, capability, changes } = breakage;
  const place = [name, protocol, capability].filter(Boolean).join(' › ');
  return {
    head: [subject === 'toolset' ? 'toolset ' : '', quoted(place)],
    details: [
      ...changes.map(({ message }) => sentence(message)),
      ...callsLine(breakage),
      ...toolsetsLine(breakage),
    ],
  };
}

function movedSection(
  { total, examined, moved, moves }: MovedNeeds,
  noun: string,
  remark = '',
): Section[] {
  if (total === 0) return [];
  const side = (place: MovedNeeds['moves'][number]['from']): Line =>
    place ? [quoted([place.service, place.capability].filter(Boolean).join(' › '))] : ['nothing'];
  const some = moved === 0 ? 'None' : moved.toLocaleString('en');
  const rest =
    total > examined ? ` (${(total - examined).toLocaleString('en')} more not tried)` : '';
  return [
    {
      title: [`${some} of ${count(examined, noun)} would go elsewhere${remark}${rest}`],
      items: moves.map(({ from, to, toChanged, count: amount }) => ({
        head: [
          ...side(from),
          ' → ',
          ...(toChanged ? ['a changed service'] : side(to)),
          `: ${amount.toLocaleString('en')}`,
        ],
      })),
    },
  ];
}

/** With `hasCallers`, it also says so when nothing breaks. */
export function impactSections(impact: Impact, hasCallers: boolean): Section[] {
  const { breaking, breakingTotal, lessons, needs, unchecked } = impact;
  const lost = lessons.lost > 0 ? `, and ${lessons.lost.toLocaleString('en')} would be lost` : '';
  const gaps = [...new Set(unchecked.map(({ message }) => message))];
  const sections: (Section | false)[] = [
    breakingTotal > 0 && {
      title: [`${count(breakingTotal, 'change')} would break callers`],
      items: breaking.map(breakageItem),
      omitted: breakingTotal - breaking.length,
    },
    breakingTotal === 0 &&
      hasCallers &&
      unchecked.every(({ check }) => check === 'regression') && {
        title: ['No change would break callers'],
        items: [],
      },
    ...movedSection(lessons, 'taught need', lost),
    ...movedSection(needs, 'recent need'),
    gaps.length > 0 && {
      title: ['Not checked'],
      items: gaps.map((message) => ({ head: sentence(message) })),
    },
  ];
  return sections.filter((section) => section !== false);
}
