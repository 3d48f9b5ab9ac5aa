import { CALL_PROTOCOLS } from '@waypost/model';
import { Option } from 'commander';
import type { Command } from 'commander';
import type { CallOptions } from '../calling/call-service';
import { examples } from '../invocation';
import { duration, headerOption, httpUrl, jsonOption } from '../options';

export function registerCall(program: Command): void {
  program
    .command('call')
    .summary('call a tool or an operation, or send a message to an agent')
    .description(
      "Call a tool or an API's operation, or send a message to an agent, from this process. With no words, list what the service offers.",
    )
    .argument('<service>', 'its name, id or identifier')
    .argument(
      '[words...]',
      'a tool or an operation and its NAME=VALUE or JSON arguments, or else a message; a last - reads standard input',
    )
    .addOption(
      new Option('--protocol <protocol>', 'for a service that speaks several').choices([
        ...CALL_PROTOCOLS,
        'openapi',
      ]),
    )
    .addOption(headerOption('a header for the service, such as its Authorization'))
    .option('--endpoint <url>', 'call this address in place of the published one', httpUrl)
    .option('--context <id>', 'go on with an A2A conversation')
    .option('--task <id>', 'answer an A2A task that waits for input')
    .option('--timeout <duration>', 'how long the whole call may take', duration, '2m')
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        ['call', 'rates', 'convert', 'amount=20', 'from=USD', 'to=EUR'],
        ['call', 'billing', 'get_invoice', '{"order": 1042}'],
        ['call', 'helpdesk', 'I forgot my password'],
      ),
    )
    .action(async (service: string, words: string[], options: CallOptions) => {
      const { callService } = await import('../calling/call-service');
      await callService(service, words, options);
    });
}
