import type { Command } from 'commander';
import { markFailed } from '../exit';
import { expectationsSchema, checkExpectation, NO_MATCH, requestOf } from '../gitops/expectations';
import type { Expectation, ExpectationResult } from '../gitops/expectations';
import { jsonOption } from '../options';
import { connect } from '../remote/connect';
import type { Server } from '../remote/connect';
import { lookUpService } from '../remote/find-service';
import { facts, indent, paint, progress, safe } from '../terminal';
import { destinationView } from '../views/plan';
import { paragraphs, show } from '../views/show';
import type { Format } from '../views/show';

/** Fewer than this finish too quickly for a progress line to be of use. */
const NEEDS_BEFORE_PROGRESS = 20;
const FILE_HELP = `
The file is a YAML list:
  - need: refund order 1042
    expect: billing              # a name or identifier, a list of them, or ${NO_MATCH}
    capability: refund           # optional
    certainty: sure              # optional: sure or unsure
    require: { protocol: mcp }   # optional, as is exclude`;

export function registerTest(program: Command): void {
  program
    .command('test')
    .summary('check that needs go to the services you expect')
    .description('Route each need in a file. The status is 1 if any goes elsewhere than expected.')
    .argument('<file>', 'the needs, with their expected services')
    .addOption(jsonOption())
    .addHelpText('after', FILE_HELP)
    .action(test);
}

async function test(file: string, options: Format): Promise<void> {
  const { readUsersYaml } = await import('../users-files');
  const expectations = await readUsersYaml(file, expectationsSchema);
  const server = await connect();
  const identifiers = await identifiersOf(server, expectations);
  const results: ExpectationResult[] = [];
  for (const expectation of expectations) {
    if (results.length >= NEEDS_BEFORE_PROGRESS)
      progress(`Routed ${results.length} of ${expectations.length}`);
    const decision = await server.route({ body: requestOf(expectation) });
    results.push(checkExpectation(expectation, decision, identifiers));
  }
  const passed = results.filter((result) => result.passed).length;
  const failed = results.length - passed;
  show({ passed, failed, results }, options, () =>
    paragraphs(results.map(resultView).join('\n'), `${passed} passed, ${failed} failed.`),
  );
  if (failed > 0) markFailed();
}

async function identifiersOf(
  server: Server,
  expectations: Expectation[],
): Promise<Map<string, string>> {
  const identifiers = new Map<string, string>();
  for (const name of new Set(expectations.flatMap(({ expect }) => expect))) {
    if (name === NO_MATCH) continue;
    const identifier = name.includes(':') ? name : (await lookUpService(server, name))?.identifier;
    if (identifier) identifiers.set(name, identifier);
  }
  return identifiers;
}

function answerView(answer: ExpectationResult['got']): string {
  return destinationView(answer) + (answer?.certainty ? ` (${answer.certainty})` : '');
}

function resultView({
  need,
  passed,
  expected,
  capability,
  certainty,
  got,
  reasons,
}: ExpectationResult): string {
  if (passed) return `${paint.green('pass')} ${safe(need)} ${paint.dim(`→ ${answerView(got)}`)}`;
  const details = facts({
    expected: answerView({ identifier: expected.join(' or '), capability, certainty }),
    got: answerView(got),
    why: reasons,
  });
  return `${paint.red('FAIL')} ${safe(need)}\n${indent(details, 5)}`;
}
