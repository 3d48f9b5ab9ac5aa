import type { HostedDeclaration, ServiceDeclaration } from '@waypost/model';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { ActionDialog } from '../../shared/actions';
import { TextField } from '../../ui/fields';

/** Checks only the syntax. The server checks the members, and names each one that is wrong. */
function parse(text: string): ServiceDeclaration {
  try {
    return JSON.parse(text) as ServiceDeclaration;
  } catch (cause) {
    throw new Error(`This is not JSON. ${(cause as Error).message}`, { cause });
  }
}

export function EditDeclaration({
  hosted: { id, declaration },
  onClose,
}: {
  hosted: HostedDeclaration;
  onClose: () => void;
}): ReactNode {
  const [text, setText] = useState(() => JSON.stringify(declaration, null, 2));
  return (
    <ActionDialog
      title={`Edit ${id}`}
      verb="Save"
      run={async (client) => client.declareService({ id, body: parse(text) })}
      done="Declaration saved."
      onClose={onClose}
    >
      <TextField
        label="Declaration"
        description="The members are those of a service in waypost.yaml. A secret that stays [redacted] is kept."
        rows={16}
        mono
        autoFocus
        value={text}
        onChange={setText}
      />
    </ActionDialog>
  );
}
