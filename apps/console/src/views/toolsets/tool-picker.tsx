import { isReadOnly } from '@waypost/model';
import type { ServiceSummary } from '@waypost/model';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useApiList } from '../../api/queries';
import { useDebounced } from '../../lib/use-debounced';
import { DialogSearch } from '../../shared/dialog-search';
import { ListView } from '../../shared/query-view';
import { Badge } from '../../ui/badge';
import { Capped } from '../../ui/capped';
import { Checkbox } from '../../ui/choices';
import { choiceTest, withTool } from './tool-choice';
import type { Entries } from './tool-choice';
import './toolsets.css';

const SERVICES_AT_ONCE = 15;
const TOOLS_AT_FIRST = 8;

interface Props {
  entries: Entries;
  onChange: (entries: Entries) => void;
}

/** Searches the hosted MCP servers, and ticks their tools in a toolset's entries. */
export function ToolPicker(props: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const q = useDebounced(typed.trim());
  const services = useApiList('listServices', {
    q: q || undefined,
    hosted: true,
    protocol: 'mcp',
    quarantined: false,
    limit: SERVICES_AT_ONCE,
  });
  const empty = (
    <p className="muted small tool-service">
      {q ? 'No hosted MCP server matches.' : 'There is no hosted MCP server that you may see.'}
    </p>
  );
  return (
    <div className="stack tight">
      <DialogSearch
        label="Find tools"
        placeholder="A service, a tool, or what it should do"
        value={typed}
        onChange={setTyped}
      />
      <div className="tool-picker" aria-busy={q !== typed.trim()}>
        <ListView query={services} empty={empty}>
          {(items) =>
            items.map((service) => (
              <ServiceTools key={service.id} service={service} q={q} {...props} />
            ))
          }
        </ListView>
      </div>
    </div>
  );
}

function ServiceTools({
  service: { id, title, interfaces, match },
  q,
  entries,
  onChange,
}: Props & { service: ServiceSummary; q: string }): ReactNode {
  const [stuck, setStuck] = useState<string>();
  const isChosen = choiceTest(entries, id);
  const isSought = ({ name }: { name: string }): number =>
    Number(name === match?.capability) + Number(name.toLowerCase().includes(q.toLowerCase()));
  const tools = (interfaces.find(({ protocol }) => protocol === 'mcp')?.capabilities ?? [])
    .filter(({ kind }) => kind === 'tool')
    .toSorted((a, b) => isSought(b) - isSought(a));

  function tick(tool: string, on: boolean): void {
    const changed = withTool(entries, id, tool, on);
    if (changed) onChange(changed);
    setStuck(changed ? undefined : tool);
  }

  return (
    <div className="tool-service" role="group" aria-label={id}>
      <p>
        <strong>{id}</strong>
        {title && title.toLowerCase() !== id && <span className="muted small clamp">{title}</span>}
      </p>
      {tools.length === 0 && <p className="muted small">It lists no tools.</p>}
      <Capped items={tools} first={TOOLS_AT_FIRST}>
        {(shown) =>
          shown.map((tool) => (
            <Checkbox
              key={tool.name}
              isSelected={isChosen(tool.name)}
              onChange={(on) => tick(tool.name, on)}
            >
              <span className="grow">
                <code>{tool.name}</code> {isReadOnly(tool) && <Badge>Read-only</Badge>}
                <span className="muted clamp">{tool.description}</span>
                {stuck === tool.name && (
                  <span className="field-error" role="alert">
                    Only a pattern can change this one. Edit the lines below.
                  </span>
                )}
              </span>
            </Checkbox>
          ))
        }
      </Capped>
    </div>
  );
}
