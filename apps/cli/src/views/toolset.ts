import type { Toolset, ToolsetSummary, ToolSuggestion } from '@waypost/model';
import { facts, indent, paint, safe, table } from '../terminal';
import { problemsView } from './crawl';
import { dim, paragraphs, section } from './show';

export function toolsetsView(toolsets: ToolsetSummary[]): string {
  const rows = toolsets.map(({ name, owner, visibility, toolCount, problems, url }) => [
    name,
    owner,
    visibility,
    toolCount,
    problems?.length || undefined,
    dim(url),
  ]);
  return table(rows, ['name', 'owner', 'visibility', 'tools', 'problems', 'url']);
}

export function toolsetView(toolset: Toolset): string {
  const {
    name,
    title,
    description,
    url,
    owner,
    visibility,
    managedBy,
    tools,
    problems = [],
  } = toolset;
  const rows = tools.map((tool) => [tool.name, dim(`${tool.service}/${tool.tool}`)]);
  return paragraphs(
    [paint.bold(title ?? name), description && safe(description)].filter(Boolean).join('\n'),
    facts({ URL: url, Owner: owner, Visibility: visibility, 'Managed by': managedBy }),
    section('Tools that you get', indent(rows.length > 0 ? table(rows) : 'None')),
    problemsView(problems),
  );
}

/** To paste into `waypost.yaml` or a team's file. A JSON string is a YAML string too. */
export function suggestionView(name: string, suggestions: ToolSuggestion[]): string {
  const reasons = new Map<string, string[]>();
  for (const { need, tool, certainty } of suggestions)
    if (tool)
      reasons.set(tool, [
        ...(reasons.get(tool) ?? []),
        certainty === 'sure' ? need : `${need} (unsure)`,
      ]);
  const lines = [...reasons].map(([tool, needs]) => {
    const entry = /^[\w./-]+$/.test(tool) ? tool : JSON.stringify(tool);
    return `      - ${safe(`${entry} # ${needs.join('; ')}`)}`;
  });
  return [
    'toolsets:',
    `  - name: ${name}`,
    lines.length > 0 ? '    tools:' : '    tools: []',
    ...lines,
  ].join('\n');
}
