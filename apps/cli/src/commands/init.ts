import { parseHttpUrl, settingsSchema, sourceUrl } from '@waypost/model';
import type { Settings } from '@waypost/model';
import { Option } from 'commander';
import type { Command } from 'commander';
import type { InitOptions } from '../drafting/write-config';
import { UsageError } from '../exit';
import { examples } from '../invocation';
import { headerOption } from '../options';

type HostOptions = Partial<Pick<Settings['host'], 'name' | 'domain' | 'publicUrl'>>;

const LOCAL_URL = 'http://localhost:4280';
const FLAGS: Record<string, string> = {
  name: '--name',
  domain: '--domain',
  publicUrl: '--public-url',
};

export function registerInit(program: Command): void {
  program
    .command('init')
    .summary('write a waypost.yaml for your agents and MCP servers')
    .description(
      'Write a commented waypost.yaml, detecting what each URL speaks. The status is 1 when a URL could not be read.',
    )
    .argument('[url...]', 'agents and MCP servers; with --stdio, the command to run')
    .addOption(
      new Option(
        '-f, --from <file>',
        "more URLs, one on each line, or an MCP host's mcp.json; - is standard input",
      ).conflicts('stdio'),
    )
    .option('--stdio', 'record the tools of a server that callers run themselves')
    .addOption(headerOption('a header for reading them, whose value is not written'))
    .option('--name <text>', "your organisation's name")
    .option('--domain <domain>', 'the domain of your identifiers')
    .option(
      '--public-url <url>',
      `where callers reach Waypost (default: your domain, or ${LOCAL_URL})`,
    )
    .option('-o, --output <file>', 'the file to write; - is standard output', 'waypost.yaml')
    .addOption(new Option('--append', 'add to the file if it exists').conflicts('force'))
    .option('--force', 'replace the file if it exists')
    .addHelpText(
      'after',
      examples(
        ['init', 'http://localhost:8080', 'http://localhost:8081/mcp', '--domain', 'example.com'],
        ['init', '--from', '.vscode/mcp.json'],
        ['init', '--append', '--stdio', '--', 'node', 'server.js'],
      ),
    )
    .action(init);
}

async function init(
  words: string[],
  options: Omit<InitOptions, 'host'> & HostOptions,
): Promise<void> {
  if (options.stdio && words.length === 0)
    throw new UsageError('Give the command after --stdio --');
  const host = hostOf(options);
  const { writeConfig } = await import('../drafting/write-config');
  await writeConfig(words, { ...options, host });
}

function hostOf({ name, domain: typed, publicUrl: given }: HostOptions): Settings['host'] {
  const named = typed && (parseHttpUrl(sourceUrl(typed) ?? '')?.hostname ?? typed);
  const publicUrl = given ?? (named && named !== 'localhost' ? `https://${named}` : LOCAL_URL);
  const domain = named || parseHttpUrl(publicUrl)?.hostname || 'localhost';
  const host = {
    name: name ?? (domain === 'localhost' ? 'My services' : domain),
    domain,
    publicUrl,
  };
  const [issue] = settingsSchema.shape.host.safeParse(host).error?.issues ?? [];
  if (issue) throw new UsageError(`${FLAGS[String(issue.path[0])]}: ${issue.message}`);
  return host;
}
