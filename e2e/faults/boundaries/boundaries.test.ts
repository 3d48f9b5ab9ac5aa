import { describeWithCluster } from '@waypost/testing';
import { isLongRun, ROUNDS, SEED } from '../seed';
import { seeded } from '../world';
import { startInstallation } from './installation';
import { disagreements, escapes, foreignChanges, leaks, reaches } from './invariants';
import { Choices, STEPS } from './steps';

const STEPS_IN_A_ROUND = Number(process.env.WAYPOST_FAULT_STEPS ?? (isLongRun ? 120 : 40));
const KINDS = Object.entries(STEPS).flatMap(([kind, [weight]]) => Array(weight).fill(kind));
const SEEDS = Array.from({ length: ROUNDS }, (_, round) => SEED + round);

jest.setTimeout(STEPS_IN_A_ROUND * 15_000);

/** Takes random steps, and gives the first faults that it meets with the steps that led there. */
async function walk(installation, seed) {
  const numbers = seeded(seed, STEPS_IN_A_ROUND * 200, 2 ** 20).values();
  const next = () => numbers.next().value!;
  const steps: string[] = [];
  await installation.settled();
  let before = await installation.services();
  while (steps.length < STEPS_IN_A_ROUND) {
    const choices = new Choices(installation, before, next);
    const kind = choices.one(KINDS);
    const step = await STEPS[kind]![1](installation, choices);
    if (!step) continue;
    steps.push(`${kind}, by ${step.actor}: ${step.what}`);
    await installation.settled();
    const after = await installation.services();
    for (const service of after.values()) installation.model.release(service);
    const faults = [
      ...foreignChanges(installation, step, before, after),
      ...escapes(installation, after),
      ...(await leaks(installation)),
      ...(await reaches(installation, after)),
      ...(await disagreements(installation, after)),
    ];
    if (faults.length > 0) return [...faults.slice(0, 10), '', 'After:', ...steps].join('\n');
    before = after;
  }
  return '';
}

function suite(mode) {
  let installation;
  afterEach(() => installation?.close());

  it.each(SEEDS)('hold after every step of seed %i', async (seed) => {
    installation = await startInstallation(mode);
    expect(await walk(installation, seed)).toBe('');
  });
}

describe('the boundaries between teams, embedded', () => {
  suite('embedded');
});
if (isLongRun)
  describeWithCluster('the boundaries between teams, as a cluster', () => suite('cluster'));
