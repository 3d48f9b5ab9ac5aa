import { parseHttpUrl, shellWord } from '@waypost/model';
import type { Interface } from '@waypost/model';
import type { Snippet, SnippetService } from './snippet';

/** Only for a SKILL.md that Waypost has read: an entry's link may lead to anything. */
export function skillSnippets(
  { hosted, visibility }: SnippetService,
  { cardUrl = '', capabilities: [skill] }: Interface,
): Snippet[] {
  const url = parseHttpUrl(cardUrl)?.href;
  if (!url || skill?.kind !== 'instructions') return [];
  const folder = skill.name.replace(/[^\w-]+/g, '-');
  const lines = [
    `curl --fail --globoff --create-dirs ${shellWord(url)}`,
    ...(hosted && visibility === 'private'
      ? ["-H 'Authorization: Bearer YOUR_WAYPOST_TOKEN'"]
      : []),
    `-o ${shellWord(`.agents/skills/${folder}/SKILL.md`)}`,
  ];
  return [{ client: 'curl', place: 'Terminal, in your project', text: lines.join(' \\\n  ') }];
}
