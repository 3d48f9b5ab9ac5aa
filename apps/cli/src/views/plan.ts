import type { Applied, Plan, PlanStep } from '@waypost/model';
import { count, indent, paint, safe } from '../terminal';
import { markOf, transition } from './differences';
import { paragraphs, section } from './show';

const DONE = { add: 'added', change: 'changed', remove: 'removed' } as const;
const ACTIONS = ['add', 'change', 'remove'] as const;

function stepView({ action, subject, name, fields }: PlanStep): string {
  const changes = (action === 'change' ? fields : []).map(
    ({ path, before, after }) => `    ${safe(path)}: ${transition(before, after)}`,
  );
  return [`${markOf(DONE[action])} ${subject} ${paint.bold(name)}`, ...changes].join('\n');
}

export function stepsView({ steps, unchanged }: Applied, tense: 'planned' | 'done'): string {
  if (steps.length === 0) return `Nothing to change: ${count(unchanged, 'declaration')} unchanged.`;
  const tallies = ACTIONS.map((action) => {
    const amount = steps.filter((step) => step.action === action).length;
    return `${amount} ${tense === 'done' ? DONE[action] : `to ${action}`}`;
  });
  return paragraphs(
    steps.map(stepView).join('\n'),
    `${tallies.join(', ')}, ${unchanged} unchanged.`,
  );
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
