import type { Command } from 'commander';
import type { AskOptions } from '../calling/ask';
import { examples } from '../invocation';
import { duration, jsonOption } from '../options';

export function registerAsk(program: Command): void {
  program
    .command('ask')
    .summary('send a task to the agent that does it, and print the answer')
    .description(
      'Route a task, send it to the agent that does it, and print the answer and who gave it. When the match is unsure, you choose. When it is a tool, this shows how to call that. The status is 1 when nothing fits, nothing was chosen, or the task failed.',
    )
    .argument('<text...>', 'the task, in plain words; a last - reads standard input')
    .option('--context <id>', 'go on with the same agent')
    .option('--task <id>', 'answer a task that waits for input, or for your choice')
    .option('--timeout <duration>', 'how long each answer may take', duration, '2m')
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(['ask', 'I forgot my password'], ['ask', 'summarize these notes:', '-']),
    )
    .action(async (words: string[], options: AskOptions) => {
      const { ask } = await import('../calling/ask');
      await ask(words, options);
    });
}
