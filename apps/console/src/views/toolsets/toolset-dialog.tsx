import type { Client } from '@waypost/client';
import { serviceNameSchema } from '@waypost/model';
import type { Toolset, Visibility } from '@waypost/model';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { hasStatus } from '../../api/queries';
import { useSession } from '../../api/session';
import { plural } from '../../lib/format';
import { toolsetPath } from '../../lib/paths';
import { ActionDialog } from '../../shared/actions';
import { Button } from '../../ui/button';
import { Select } from '../../ui/choices';
import { TextField } from '../../ui/fields';
import { Notice } from '../../ui/notice';
import { fromLines, toLines } from './tool-lines';
import { ToolPicker } from './tool-picker';

const VISIBILITIES: Record<Visibility | 'default', string> = {
  default: 'The default',
  public: 'Public',
  unlisted: 'Unlisted',
  private: 'Private',
};

interface Props {
  /** The version that the edit began from. Without one, the dialog adds a toolset. */
  toolset?: Toolset;
  /** Given when the toolset has changed since: starts the edit again from the new version. */
  onRestart?: () => void;
  onClose: () => void;
}

export function ToolsetDialog({ toolset, onRestart, onClose }: Props): ReactNode {
  const { role, teams, defaults } = useSession();
  const [, navigate] = useLocation();
  const base = toolset?.declaration;
  const [name, setName] = useState(base?.name ?? '');
  const [owner, setOwner] = useState(base ? (base.owner ?? '') : (teams[0] ?? ''));
  const [visibility, setVisibility] = useState<keyof typeof VISIBILITIES>(
    base?.visibility ?? 'default',
  );
  const [description, setDescription] = useState(base?.description ?? '');
  const [tools, setTools] = useState(base?.tools ?? []);
  // Only typed lines are parsed, so that ticking never rewrites another entry.
  const [typedLines, setTypedLines] = useState<string>();

  async function save(client: Client): Promise<Toolset> {
    if (!base && (await exists(client, name)))
      throw new Error(`A toolset named ${name} exists. Choose another name.`);
    const body = {
      ...base,
      owner: owner.trim() || undefined,
      visibility: visibility === 'default' ? undefined : visibility,
      description: description.trim() || undefined,
      tools,
    };
    return client.declareToolset({ id: name, body }, { ifMatch: toolset?.etag });
  }

  return (
    <ActionDialog
      title={base ? `Edit ${name}` : 'Add a toolset'}
      verb={base ? 'Save' : 'Add toolset'}
      run={save}
      onClose={onClose}
      done={describeSaved}
      onDone={base ? onClose : () => navigate(toolsetPath(name))}
    >
      {onRestart && (
        <Notice
          tone="warn"
          title="This toolset has changed since you began"
          actions={<Button onPress={onRestart}>Discard my edit and load it</Button>}
        >
          Your edit cannot be saved over it. Copy what you want to keep.
        </Notice>
      )}
      {!base && (
        <TextField
          label="Name"
          autoFocus
          isRequired
          validate={(typed) => serviceNameSchema.safeParse(typed).error?.issues[0]?.message}
          value={name}
          onChange={setName}
        />
      )}
      <ToolPicker
        entries={tools}
        onChange={(ticked) => {
          setTools(ticked);
          setTypedLines(undefined);
        }}
      />
      <TextField
        label="Tools"
        description='Tick them above, or type them. One on each line. "*" is any text, a leading "!" excludes, and "as" gives a tool another name.'
        placeholder={'billing/*\n!billing/refund\nrates/convert as convert'}
        rows={4}
        mono
        isRequired
        value={typedLines ?? toLines(tools)}
        onChange={(text) => {
          setTypedLines(text);
          setTools(fromLines(text));
        }}
      />
      <TextField label="Description (optional)" value={description} onChange={setDescription} />
      {role === 'admin' ? (
        <TextField label="Owning team (optional)" value={owner} onChange={setOwner} />
      ) : (
        <Select
          label="Owning team"
          options={Object.fromEntries(teams.map((team) => [team, team]))}
          value={owner}
          onChange={setOwner}
        />
      )}
      <Select
        label="Visibility"
        options={
          defaults
            ? { ...VISIBILITIES, default: `The default (${defaults.visibility})` }
            : VISIBILITIES
        }
        value={visibility}
        onChange={setVisibility}
      />
    </ActionDialog>
  );
}

function describeSaved({ toolCount, problems = [] }: Toolset): string {
  const faults = problems.length > 0 ? `, and it has ${plural(problems.length, 'problem')}` : '';
  return `Saved. You get ${plural(toolCount, 'tool')} from it${faults}.`;
}

function exists(client: Client, id: string): Promise<boolean> {
  return client.getToolset({ id }).then(
    () => true,
    (error: unknown) => (hasStatus(error, 404) ? false : Promise.reject(error)),
  );
}
