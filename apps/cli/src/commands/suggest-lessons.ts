import type { Command } from 'commander';
import { commandLine, examples } from '../invocation';
import { jsonOption } from '../options';
import { connect } from '../remote/connect';
import { note, safe } from '../terminal';
import { lessonsView } from '../views/lesson';
import { showList } from '../views/show';
import type { Format } from '../views/show';

export function registerSuggest(lessons: Command): void {
  lessons
    .command('suggest')
    .description("ask routing.judge for a service's likely needs, as proposed lessons")
    .argument('<service>', 'its name, id or identifier')
    .addOption(jsonOption())
    .addHelpText('after', examples(['lessons', 'suggest', 'billing']))
    .action(async (id: string, { json }: Format) => {
      const server = await connect();
      const suggestions = await server.suggestLessons({ id });
      showList(suggestions, { json }, lessonsView, 'The judge suggested nothing new.');
      if (json) return;
      for (const warning of suggestions.warnings) note(safe(warning));
      if (suggestions.total > 0)
        note(`To put one into effect: ${commandLine('lessons', 'confirm', 'ID')}`);
    });
}
