import type { Applied, FirstCandidate, PlanStep } from '@waypost/model';
import type { CheckedPlan } from '../gitops/checks';
import { count, paint, safe } from '../terminal';
import { markOf, transition } from './differences';
import { impactSections } from './impact';
import { markdownOf } from './markdown';
import { joined, quoted, sectionsView } from './report';
import type { Line, Section } from './report';
import { paragraphs } from './show';

const DONE = { add: 'added', change: 'changed', remove: 'removed' } as const;
const MASS_REMOVAL = 'This is a mass removal, so apply will ask first';
const ACTIONS = ['add', 'change', 'remove'] as const;

/** The JSON keeps `namedBy`, which programs read. A person is told what it means. */
function inPlainWords(fields: PlanStep['fields']): PlanStep['fields'] {
  const reach = (namedBy: unknown): string =>
    namedBy === 'operator' ? 'any address' : 'public addresses and network.allow';
  return fields.map((field) =>
    field.path === 'namedBy'
      ? { path: 'reach', before: reach(field.before), after: reach(field.after) }
      : field,
  );
}

function stepView({ action, subject, name, fields }: PlanStep): string {
  const changes = (action === 'change' ? inPlainWords(fields) : []).map(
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
    warningsView(applied),
    totalsView(applied, tense),
  );
}

function warningsView({ warnings = [] }: Applied): string {
  return warnings
    .map(({ subject, name, message }) => paint.yellow(safe(`The ${subject} ${name}: ${message}`)))
    .join('\n');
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

function destinationLine(destination?: Parameters<typeof destinationView>[0]): Line {
  return [destination ? quoted(destinationView(destination)) : 'no match'];
}

function answerLine(first?: FirstCandidate): Line {
  return [...destinationLine(first), first?.certainty === 'unsure' ? ' (unsure)' : ''];
}

/** What would follow from the steps. */
function effectSections(plan: CheckedPlan, needs: number): Section[] {
  const { steps, reroutes, regressions, unreachable = [], impact } = plan;
  const some = reroutes.length === 0 ? 'None' : reroutes.length;
  const sections: (Section | false)[] = [
    unreachable.length > 0 && {
      title: ['Cannot be reached'],
      items: unreachable.map(({ service, protocol, message }) => ({
        head: [quoted(`${service} › ${protocol}`), ': ', quoted(message)],
      })),
    },
    needs > 0 && {
      title: [`${some} of ${count(needs, 'need')} would go elsewhere`],
      items: reroutes.map(({ need, before, after }) => ({
        head: [quoted(`"${need}"`)],
        details: [[...destinationLine(before), ' → ', ...destinationLine(after)]],
      })),
    },
    regressions.length > 0 && {
      title: [`${count(regressions.length, 'need')} would no longer go where expected`],
      items: regressions.map(({ need, expected, after }) => ({
        head: [quoted(`"${need}"`)],
        details: [['Expected ', quoted(expected.join(' or ')), ', and got ', ...answerLine(after)]],
      })),
    },
  ];
  const hasCallers = steps.some(({ action, subject }) => action !== 'add' && subject !== 'source');
  return [
    ...(impact ? impactSections(impact, hasCallers) : []),
    ...sections.filter((section) => section !== false),
  ];
}

export function planView(plan: CheckedPlan, needs: number): string {
  const checks = plan.checks.map(({ check, cause }) =>
    cause ? `${paint.red('FAIL')} ${check}: ${cause}` : `${paint.green('pass')} ${check}`,
  );
  return paragraphs(
    stepsView(plan, 'planned'),
    plan.massRemoval && paint.yellow(`${MASS_REMOVAL}.`),
    sectionsView(effectSections(plan, needs)),
    checks.join('\n'),
  );
}

/** It names the changed keys without their values, which may come from the pipeline's environment. */
export function planComment(plan: CheckedPlan, needs: number): string {
  const { steps, settings, ignoredSettings, skipped = [], warnings = [], checks } = plan;
  const names = (list: string[]): Line =>
    joined(
      list.map((name) => [quoted(name)]),
      ', ',
    );
  const failed = checks.filter(({ passed }) => !passed).length;
  const verdict = failed > 0 ? `${count(failed, 'check')} failed` : 'all checks passed';
  const sections: (Section | false)[] = [
    checks.length > 0 && {
      title: ['Checks'],
      items: checks.map(({ check, cause }) => ({
        head: [cause ? `**${check} failed**: ${cause}` : `${check} passed`],
      })),
    },
    skipped.length > 0 && {
      title: ['Skipped'],
      items: skipped.map(({ file, message }) => ({ head: [quoted(file), ': ', quoted(message)] })),
    },
    warnings.length > 0 && {
      title: ['Warnings'],
      items: warnings.map(({ name, message }) => ({ head: [quoted(name), ': ', quoted(message)] })),
    },
    ...effectSections(plan, needs),
    {
      title: [totalsView(plan, 'planned').replace(/\.$/, '')],
      items: [
        ...settings.map((key) => ({ head: ['change setting ', quoted(key)] })),
        ...steps.map(({ action, subject, name, fields }) => ({
          head: [
            `${action} ${subject} `,
            // A source's query may hold a key.
            quoted(name.replace(/\?.*/s, '?…')),
            ...(action === 'change'
              ? [': ', ...names(inPlainWords(fields).map(({ path }) => path))]
              : []),
          ],
        })),
      ],
    },
    plan.massRemoval && { title: [MASS_REMOVAL], items: [] },
    ignoredSettings.length > 0 && {
      title: ['These settings differ, but this caller cannot change them'],
      items: ignoredSettings.map((key) => ({ head: [quoted(key)] })),
    },
  ];
  return markdownOf(
    checks.length > 0 ? `Waypost plan: ${verdict}` : 'Waypost plan',
    sections.filter((section) => section !== false),
  );
}
