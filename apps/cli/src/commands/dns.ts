import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { examples } from '../invocation';
import { integer, jsonOption } from '../options';
import { print, printJson, warn } from '../terminal';

const DEFAULT_CONFIG = 'waypost.yaml';

export function registerDns(program: Command): void {
  program
    .command('dns')
    .summary('print DNS-AID records for the public services')
    .description(
      `Print DNS-AID records, as lines of a zone file. They come from ${DEFAULT_CONFIG}, or from the running server when there is no such file.`,
    )
    .option('-c, --config <file>', 'the configuration to read')
    .option(
      '--server',
      'ask the running server, which also knows services declared through the API',
    )
    .option('--ttl <seconds>', 'how long resolvers keep the records', integer(0, 2 ** 31 - 1), 3600)
    .addOption(jsonOption())
    .addHelpText('after', examples(['dns'], ['dns', '--server', '--ttl', '300']))
    .action(printRecords);
}

async function printRecords(options: {
  config?: string;
  server?: boolean;
  ttl: number;
  json?: boolean;
}): Promise<void> {
  const { advertisedByFile, advertisedByServer } = await import('../publishing/advertised');
  const { dnsRecords } = await import('../publishing/dns-records');
  const file = options.config ?? (existsSync(DEFAULT_CONFIG) ? DEFAULT_CONFIG : undefined);
  const { host, services } = await (file && !options.server
    ? advertisedByFile(file)
    : advertisedByServer());

  const { hostname, pathname } = new URL(host.publicUrl);
  if (/^[\d.]+$|^\[|^localhost$/.test(hostname)) {
    warn(`host.publicUrl is at ${hostname}, but a record's target must be a public host's name.`);
  } else if (pathname !== '/') {
    warn(
      `DNS-AID clients ask ${hostname} for /.well-known/ai-catalog.json at its root. Route that to Waypost.`,
    );
  }
  const items = dnsRecords(host, services).map((record) => ({ ...record, ttl: options.ttl }));
  if (options.json) return printJson({ items, total: items.length });
  print(...items.map(({ name, ttl, type, data }) => `${name} ${ttl} IN ${type} ${data}`));
}
