import { useMutation } from '@tanstack/react-query';
import type { Preview, ServiceDeclaration } from '@waypost/model';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { api } from '../../api/queries';
import { ErrorNotice } from '../../shared/errors';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/fields';
import { Form } from '../../ui/form';
import { Panel } from '../../ui/panel';
import { withInterfaceOptions } from './declaration';

interface Props {
  declaration: ServiceDeclaration;
  onRead: (preview: Preview) => void;
}

async function readWithHeader(detected: ServiceDeclaration, header: string): Promise<Preview> {
  const readWith = { headers: { Authorization: header } };
  const declaration = withInterfaceOptions(detected, { readWith });
  // The declaration is taken from here, since an answer need not repeat a secret.
  return { ...(await api().preview({ body: { declaration } })), declaration };
}

/** Reads a service again, with a credential that then goes into its declaration. */
export function CredentialForm({ declaration, onRead }: Props): ReactNode {
  const [header, setHeader] = useState('');
  const reading = useMutation({
    mutationFn: () => readWithHeader(declaration, header.trim()),
    onSuccess: (preview) => onRead(preview),
  });
  return (
    <Panel title="Read it with a credential">
      <Form className="ask" onSubmit={() => reading.mutate()}>
        <TextField
          label="Authorization header"
          type="password"
          placeholder="Bearer …"
          description="Stored encrypted, for reading this service alone. Callers never get it."
          isRequired
          value={header}
          onChange={setHeader}
        />
        <Button type="submit" isPending={reading.isPending}>
          Read again
        </Button>
      </Form>
      <ErrorNotice error={reading.error} />
    </Panel>
  );
}
