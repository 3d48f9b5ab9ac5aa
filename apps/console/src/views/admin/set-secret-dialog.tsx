import { allItems } from '@waypost/client';
import type { Client } from '@waypost/client';
import { secretNameSchema } from '@waypost/model';
import type { Secret } from '@waypost/model';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { ActionDialog } from '../../shared/actions';
import { TextField } from '../../ui/fields';
import { TeamField, useFirstTeam } from './team-field';

export function referenceTo(name: string): string {
  return `\${secret:${name}}`;
}

export function NewSecretDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [typedTeam, setTeam] = useState(useFirstTeam());
  const [name, setName] = useState('');
  const [value, setValue] = useState('');
  const team = typedTeam.trim();

  async function store(client: Client): Promise<Secret> {
    // The API replaces a known secret, whose old value nobody can read back.
    for await (const known of allItems((cursor) => client.listSecrets({ team, cursor }))) {
      if (known.name === name)
        throw new Error(
          `${team} has a secret named ${name} already. Choose another name, or use Replace in its row.`,
        );
    }
    return client.setSecret({ name, team, body: { value } });
  }

  return (
    <ActionDialog
      title="Add a secret"
      verb="Store secret"
      run={store}
      done={(secret) =>
        `Stored. The services of ${secret.team} can use ${referenceTo(secret.name)}.`
      }
      onClose={onClose}
    >
      <TextField
        label="Name"
        placeholder="billing-key"
        autoFocus
        isRequired
        validate={(typed) =>
          typed ? secretNameSchema.safeParse(typed).error?.issues[0]?.message : null
        }
        value={name}
        onChange={setName}
      />
      <TeamField value={typedTeam} onChange={setTeam} />
      <ValueField value={value} onChange={setValue} />
    </ActionDialog>
  );
}

export function ReplaceSecretDialog({
  secret,
  onClose,
}: {
  secret: Secret;
  onClose: () => void;
}): ReactNode {
  const { name, team, usedBy } = secret;
  const [value, setValue] = useState('');
  return (
    <ActionDialog
      title={`Replace ${name}`}
      verb="Replace"
      run={(client) => client.setSecret({ name, team, body: { value } })}
      done="Secret replaced."
      onClose={onClose}
    >
      <p className="soft">
        The old value cannot be brought back.
        {usedBy.length > 0 && ' The services that refer to it use the new one at once.'}
      </p>
      <ValueField autoFocus value={value} onChange={setValue} />
    </ActionDialog>
  );
}

function ValueField(props: {
  autoFocus?: boolean;
  value: string;
  onChange: (value: string) => void;
}): ReactNode {
  return (
    <TextField
      label="Value"
      type="password"
      autoComplete="new-password"
      description="It is stored encrypted, and never shown again."
      isRequired
      {...props}
    />
  );
}
