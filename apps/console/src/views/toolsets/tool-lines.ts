import type { Entries } from './tool-choice';

export function toLines(entries: Entries): string {
  return entries
    .map((entry) => (typeof entry === 'string' ? entry : `${entry.tool} as ${entry.as}`))
    .join('\n');
}

export function fromLines(text: string): Entries {
  const lines = text.split('\n').map((line) => line.trim());
  return lines.filter(Boolean).map((line) => {
    const [, tool, as] = /^(.*\S) +as +(\S+)$/.exec(line) ?? [];
    return tool && as ? { tool, as } : line;
  });
}
