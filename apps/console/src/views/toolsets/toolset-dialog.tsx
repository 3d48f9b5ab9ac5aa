import type { Client } from '@waypost/client';
import { serviceNameSchema } from '@waypost/model';
import type { Toolset, Visibility } from '@waypost/model';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { hasStatus } from '../../api/queries';
import { useSession } from '../../api/session';
import { toolsetPath } from '../../lib/paths';
import { ActionDialog } from '../../shared/actions';
import { Select } from '../../ui/choices';
import { TextField } from '../../ui/fields';
import { fromLines, toLines } from './tool-lines';

const VISIBILITIES: Record<Visibility | 'default', string> = {
  default: 'The default',
  public: 'Public',
  unlisted: 'Unlisted',
  private: 'Private',
};

/** Adds a toolset, or edits the one that it is given. */
export function ToolsetDialog({
  toolset,
  onClose,
}: {
  toolset?: Toolset;
  onClose: () => void;
}): ReactNode {
  const { role, teams } = useSession();
  const [, navigate] = useLocation();
  // The page polls, so this keeps the version that the edit began from.
  const [{ declaration: base, etag }] = useState<Partial<Toolset>>(toolset ?? {});
  const [name, setName] = useState(base?.name ?? '');
  const [owner, setOwner] = useState(base ? (base.owner ?? '') : (teams[0] ?? ''));
  const [visibility, setVisibility] = useState<keyof typeof VISIBILITIES>(
    base?.visibility ?? 'default',
  );
  const [description, setDescription] = useState(base?.description ?? '');
  const [lines, setLines] = useState(toLines(base?.tools ?? []));

  async function save(client: Client): Promise<Toolset> {
    if (!base && (await exists(client, name)))
      throw new Error(`A toolset named ${name} exists. Choose another name.`);
    const body = {
      ...base,
      owner: owner.trim() || undefined,
      visibility: visibility === 'default' ? undefined : visibility,
      description: description.trim() || undefined,
      tools: fromLines(lines),
    };
    return client.declareToolset({ id: name, body }, { ifMatch: etag });
  }

  return (
    <ActionDialog
      title={base ? `Edit ${name}` : 'Add a toolset'}
      verb={base ? 'Save' : 'Add toolset'}
      run={save}
      done="Toolset saved."
      onClose={onClose}
      onDone={base ? onClose : () => navigate(toolsetPath(name))}
    >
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
      <TextField
        label="Tools"
        description='One on each line. "*" is any text, a leading "!" excludes, and "as" gives a tool another name.'
        placeholder={'billing/*\n!billing/refund\nrates/convert as convert'}
        rows={6}
        mono
        isRequired
        value={lines}
        onChange={setLines}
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
        options={VISIBILITIES}
        value={visibility}
        onChange={setVisibility}
      />
    </ActionDialog>
  );
}

function exists(client: Client, id: string): Promise<boolean> {
  return client.getToolset({ id }).then(
    () => true,
    (error: unknown) => (hasStatus(error, 404) ? false : Promise.reject(error)),
  );
}
