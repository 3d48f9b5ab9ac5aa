import type { Problem } from '@waypost/model';
import type { Command } from 'commander';
import type { FileReport } from '../checking/validate-file';
import { markFailed } from '../exit';
import { examples } from '../invocation';
import { jsonOption } from '../options';
import { count, indent, paint, print, safe, truncate } from '../terminal';

const KIND_NAMES: Record<string, string> = {
  catalog: 'catalog',
  'ai-card': 'Unified AI Card',
  a2a: 'A2A Agent Card',
  mcp: 'MCP Server Card',
  'mcp-registry': 'MCP Registry document',
  openapi: 'OpenAPI document',
  skill: 'Agent Skill',
  'skill-index': 'index of Agent Skills',
  ucp: 'UCP profile',
  config: 'Waypost configuration',
  'team-file': "team's file",
  'team-folder': "folder of teams' files",
};
const NAMES_SHOWN = 12;

export function registerValidate(program: Command): void {
  program
    .command('validate')
    .summary("check discovery documents, a waypost.yaml or teams' files, offline")
    .description(
      'Say what each file is, what Waypost reads from it, and how to mend its problems. Nothing is fetched.',
    )
    .argument(
      '<file...>',
      "catalogs, cards, profiles, OpenAPI documents, SKILL.md files, a waypost.yaml, teams' files or a folder of those; - is standard input",
    )
    .option('--strict', 'make every departure from the current standard an error')
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        ['validate', 'waypost.yaml'],
        ['validate', 'teams'],
        ['validate', '--strict', 'agent-card.json'],
      ),
    )
    .action(async (files: string[], { json, strict }: { json?: boolean; strict?: boolean }) => {
      const { validateFile } = await import('../checking/validate-file');
      for (const [index, file] of files.entries()) {
        const report = await validateFile(file, { strict });
        if (json) print(JSON.stringify(report));
        else print(`${index > 0 ? '\n' : ''}${reportView(report)}`);
        if (report.problems.some(({ severity }) => severity === 'error')) markFailed();
      }
    });
}

function reportView(report: FileReport): string {
  const { file, kind, name, entries, services, endpoints, capabilities, problems } = report;
  const facts = Object.entries({
    name: name && truncate(name, 200),
    entries,
    teams: listView(report.teams ?? []),
    services,
    toolsets: report.toolsets,
    endpoints: listView(endpoints),
    capabilities: listView(capabilities),
  }).flatMap(([label, value]) =>
    value === undefined ? [] : `${paint.dim(label.padEnd(13))}${value}`,
  );
  const what = kind === null ? 'not readable' : KIND_NAMES[kind];
  return [
    `${paint.bold(file)}: ${what}, ${verdictView(problems)}`,
    ...[...facts, ...problems.map(problemView)].map((lines) => indent(lines)),
  ].join('\n');
}

function listView(items: string[]): string | undefined {
  const shown = items.slice(0, NAMES_SHOWN).map((item) => truncate(item, 200));
  const more = items.length - shown.length;
  return [...shown, ...(more > 0 ? [`and ${more} more`] : [])].join(', ') || undefined;
}

function verdictView(problems: Problem[]): string {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const warnings = problems.length - errors;
  const counts = [
    errors > 0 && paint.red(count(errors, 'error')),
    warnings > 0 && paint.yellow(count(warnings, 'warning')),
  ];
  return counts.filter(Boolean).join(', ') || paint.green('no problems');
}

function problemView({
  severity,
  code,
  path,
  line,
  file,
  message,
}: FileReport['problems'][number]): string {
  const label = paint[severity === 'error' ? 'red' : 'yellow'](severity);
  const place = line === undefined ? path : `${file ? `${file}:` : 'line '}${line}`;
  return `${[label, safe(place), paint.dim(`(${code})`)].filter(Boolean).join(' ')}\n  ${safe(message)}`;
}
