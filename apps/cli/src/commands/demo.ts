import type { Command } from 'commander';
import type { DemoOptions } from '../demo/run-demo';
import { httpUrl, integer } from '../options';

export function registerDemo(program: Command): void {
  program
    .command('demo')
    .summary('run Waypost with sample agents and a partner domain')
    .description(
      'Run Waypost with sample agents and a partner domain, all on this machine. Its data is kept apart from yours, in the folder "demo" within the data folder.',
    )
    .option('-p, --port <port>', 'the port to listen on', integer(0, 65_535), 4280)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option(
      '--public-url <url>',
      'where browsers and clients reach it, if not on that port',
      httpUrl,
    )
    .option(
      '--cluster <hostname>',
      'run as the gateway of a cluster, whose crawlers reach this machine by this name',
    )
    .action(async (options: DemoOptions) => {
      const { runDemo } = await import('../demo/run-demo');
      await runDemo(options);
    });
}
