import type { Applied, Plan, PlanStep } from '@waypost/model';
import { count, indent, paint, safe } from '../terminal';
import { markOf, transition } from './differences';
import { paragraphs, section } from './show';

const DONE = { add: 'added', change: 'changed', remove: 'removed' } as const;
const ACTIONS = ['add', 'change', 'remove'] as const;

function stepView({ action, subject, name, fields }: PlanStep): string {
  const changes = (action === 'change' ? fields : []).map(
    ({ path, before, after }) =>
      `    ${safe(path)}: ${before === after ? 'changed, and not shown' : transition(before, after)}`,
  );
  return [`${markOf(DONE[action])} ${subject} ${paint.bold(name)}`, ...changes].join('\n');
}

export function totalsView(
  { steps, settings, unchanged }: Applied,
  tense: 'planned' | 'done',
): string {
  if (steps.length + settings.length === 0) {
    return `Nothing to change: ${count(unchanged, 'declaration')} unchanged.`;
  }
  const totals = ACTIONS.map((action) => {
    const amount =
      steps.filter((step) => step.action === action).length +
      (action === 'change' ? settings.length : 0);
    return `${amount} ${tense === 'done' ? DONE[action] : `to ${action}`}`;
  });
  return `${totals.join(', ')}, ${unchanged} unchanged.`;
}

export function stepsView(applied: Applied, tense: 'planned' | 'done'): string {
  const settings = applied.settings.map((key) => `${markOf('changed')} setting ${paint.bold(key)}`);
  const ignored = applied.ignoredSettings.join(', ');
  return paragraphs(
    [...settings, ...applied.steps.map(stepView)].join('\n'),
    ignored &&
      paint.yellow(`These settings differ, but this caller cannot change them: ${ignored}`),
    skippedView(applied),
    totalsView(applied, tense),
  );
}

function skippedView({ skipped = [] }: Applied): string {
  return skipped
    .map(({ file, message }) => paint.yellow(`Skipped in ${safe(file)}: ${safe(message)}`))
    .join('\n');
}

export function destinationView(destination?: { identifier: string; capability?: string }): string {
  if (!destination) return 'no match';
  return safe([destination.identifier, destination.capability].filter(Boolean).join(' › '));
}

export function planView(plan: Plan, needs: number): string {
  const reroutes = plan.reroutes.flatMap(({ need, before, after }) => [
    `"${safe(need)}"`,
    `  ${destinationView(before)} → ${destinationView(after)}`,
  ]);
  return paragraphs(
    stepsView(plan, 'planned'),
    plan.massRemoval && paint.yellow('This is a mass removal, so apply will ask first.'),
    section(
      `${plan.reroutes.length} of ${count(needs, 'need')} would go elsewhere`,
      indent(reroutes.join('\n')),
    ),
    needs > 0 && reroutes.length === 0 && `None of ${count(needs, 'need')} would go elsewhere.`,
  );
}
