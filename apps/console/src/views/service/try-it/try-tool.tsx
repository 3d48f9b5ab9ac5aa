import { isReadOnly } from '@waypost/model';
import type { Capability, TrialOptions } from '@waypost/model';
import { Play } from 'lucide-react';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { usePostponedRefusal } from '../../../api/token';
import { useKept } from '../../../api/use-kept';
import { useUrlParams } from '../../../lib/use-url-params';
import { ArgumentField } from '../../../shared/schema/argument-field';
import { argumentsOf, argumentsText, faultOf, isJson } from '../../../shared/schema/arguments';
import type { Typed } from '../../../shared/schema/arguments';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { Segmented } from '../../../ui/choices';
import { useDialog } from '../../../ui/dialog-host';
import { TextField } from '../../../ui/fields';
import { Form } from '../../../ui/form';
import { Notice } from '../../../ui/notice';
import { Panel } from '../../../ui/panel';
import { ConfirmCall } from './confirm-call';
import { ToolPicker } from './tool-picker';
import { TrialAnswer } from './trial-answer';
import { useTrial } from './use-trial';
import type { TrialRequest } from './use-trial';

/** A tool with more arguments is given them as JSON. */
const MAX_FIELDS = 100;

interface Props {
  id: string;
  tools: Capability[];
  options: TrialOptions['tools'];
}

/** What has been entered for one tool. */
interface Entry {
  typed: Typed;
  /** Once edited, it no longer follows the form. */
  json?: string;
  tab?: 'form' | 'json';
  isChecked?: boolean;
}

export function TryTool({ id, tools, options }: Props): ReactNode {
  const [params, update] = useUrlParams();
  const [entries, setEntries] = useKept(`arguments for ${id}`, new Map<string, Entry>());
  const [lastChosen, setLastChosen] = useKept(
    `tool of ${id}`,
    options.find(({ refusal }) => !refusal)?.name,
  );
  const trial = useTrial(`tools ${id}`);
  usePostponedRefusal(entries.size > 0);
  const wanted = params.get('tool') ?? lastChosen;
  const tool = tools.find(({ name }) => name === wanted) ?? tools[0]!;
  const { name, inputSchema } = tool;
  const refusal = options.find((option) => option.name === name)?.refusal;
  const fields = useMemo(() => argumentsOf(inputSchema), [inputSchema]);
  const entry: Entry = entries.get(name) ?? { typed: new Map() };
  const edit = (change: Partial<Entry>): void =>
    setEntries(new Map(entries).set(name, { ...entry, ...change }));

  const hasForm = fields.length <= MAX_FIELDS;
  const tab = hasForm ? (entry.tab ?? 'form') : 'json';
  const formText = argumentsText(fields, entry.typed);
  const input = tab === 'json' ? (entry.json ?? formText) : formText;
  const confirmed = !isReadOnly(tool);
  const request: TrialRequest = {
    label: `Arguments of ${name}`,
    input,
    run: (client) => client.tryTool({ id, body: { tool: name, arguments: input, confirmed } }),
  };
  const ask = useDialog((close) => (
    <ConfirmCall tool={tool} request={request} onConfirm={trial.send} onClose={close} />
  ));

  function choose(next: string): void {
    setLastChosen(next);
    update({ tool: next });
  }

  function submit(): void {
    edit({ isChecked: true });
    if (tab === 'form' && fields.some((one) => faultOf(one, entry.typed.get(one.name) ?? '')))
      return;
    if (confirmed) ask();
    else trial.send(request);
  }

  const tabs = hasForm && (
    <Segmented
      label="Arguments as"
      options={{ form: 'Form', json: 'JSON' }}
      value={tab}
      onChange={(next) => edit({ tab: next })}
    />
  );
  return (
    <div className="columns wide">
      <Panel title="Call a tool" actions={tabs}>
        {wanted !== undefined && wanted !== name && (
          <Notice tone="warn" title="This is another tool than the one you asked for">
            <span className="clamp">The service does not list {wanted}.</span>
          </Notice>
        )}
        <ToolPicker tools={tools} value={name} onChange={choose} />
        {tool.description && <p className="soft small prose clamp summary">{tool.description}</p>}
        {refusal && (
          <Notice tone="info" title="You cannot try this tool here">
            {refusal}
          </Notice>
        )}
        <Form key={name} onSubmit={submit}>
          {tab === 'json' ? (
            <TextField
              label="Arguments"
              rows={10}
              mono
              validate={(text) =>
                isJson(text) && text.trim().startsWith('{') ? undefined : 'Enter a JSON object.'
              }
              value={input}
              onChange={(json) => edit({ json })}
            />
          ) : (
            fields.map((field) => (
              <ArgumentField
                key={field.name}
                argument={field}
                root={inputSchema}
                value={entry.typed.get(field.name) ?? ''}
                isChecked={entry.isChecked === true}
                onChange={(text) => edit({ typed: new Map(entry.typed).set(field.name, text) })}
              />
            ))
          )}
          {tab === 'form' && fields.length === 0 && (
            <p className="muted small">Its schema names no arguments.</p>
          )}
          {hasForm && (entry.json ?? formText) !== formText && (
            <p className="muted small">
              The form and the JSON differ. Call sends the one that you see.
            </p>
          )}
          <div className="row">
            <Button
              type="submit"
              variant="primary"
              icon={Play}
              isPending={trial.isPending}
              isDisabled={refusal !== undefined}
            >
              Call
            </Button>
            {confirmed ? (
              <Badge tone="warn">May write</Badge>
            ) : (
              <Badge tone="good">Read-only</Badge>
            )}
          </div>
        </Form>
      </Panel>
      <TrialAnswer trial={trial} current={request} />
    </div>
  );
}
