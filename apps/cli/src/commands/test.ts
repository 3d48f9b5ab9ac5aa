import type { Command } from 'commander';
import { markFault } from '../exit';
import { expectationsSchema, judge, NO_MATCH, requestOf } from '../gitops/expectations';
import type { Expectation, Verdict } from '../gitops/expectations';
import { jsonOption } from '../options';
import { connect } from '../remote/connect';
import type { Server } from '../remote/connect';
import { lookUpService } from '../remote/find-service';
import { facts, indent, paint, progress, safe } from '../terminal';
import { destinationView } from '../views/plan';
import { paragraphs, show } from '../views/show';
import type { Format } from '../views/show';

/** This many are done before progress could be read. */
const QUIET_NEEDS = 20;
const FILE_HELP = `
The file is a YAML list:
  - need: refund order 1042
    expect: billing              # a name or identifier, a list of them, or ${NO_MATCH}
    capability: refund           # optional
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
  const results: Verdict[] = [];
  for (const expectation of expectations) {
    if (results.length >= QUIET_NEEDS)
      progress(`Routed ${results.length} of ${expectations.length}`);
    const decision = await server.route({ body: requestOf(expectation) });
    results.push(judge(expectation, decision, identifiers));
  }
  const passed = results.filter((verdict) => verdict.passed).length;
  const failed = results.length - passed;
  show({ passed, failed, results }, options, () =>
    paragraphs(results.map(verdictView).join('\n'), `${passed} passed, ${failed} failed.`),
  );
  if (failed > 0) markFault();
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

function verdictView({ need, passed, expected, capability, got, reasons }: Verdict): string {
  if (passed)
    return `${paint.green('pass')} ${safe(need)} ${paint.dim(`→ ${destinationView(got)}`)}`;
  const details = facts({
    expected: destinationView({ identifier: expected.join(' or '), capability }),
    got: destinationView(got),
    why: reasons,
  });
  return `${paint.red('FAIL')} ${safe(need)}\n${indent(details, 5)}`;
}
