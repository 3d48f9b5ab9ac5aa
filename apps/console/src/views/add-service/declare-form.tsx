import { mayManage } from '@waypost/catalog';
import { ApiError } from '@waypost/client';
import type { Client } from '@waypost/client';
import { serviceNameSchema } from '@waypost/model';
import type { Caller, ServiceDeclaration } from '@waypost/model';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { hasStatus } from '../../api/queries';
import { useSession } from '../../api/session';
import { useAction } from '../../api/use-action';
import { servicePath } from '../../lib/paths';
import { ErrorNotice } from '../../shared/errors';
import { Button } from '../../ui/button';
import { Select } from '../../ui/choices';
import { TextField } from '../../ui/fields';
import { Form } from '../../ui/form';
import { Panel } from '../../ui/panel';
import { toast } from '../../ui/toasts';
import {
  ADDRESSES,
  defaultAddress,
  DRIFTS,
  VISIBILITIES,
  withDefault,
} from '../service/declaration-choices';
import { withInterfaceOptions } from './declaration';

function unlessDefault<T>(choice: T | 'default'): T | undefined {
  return choice === 'default' ? undefined : choice;
}

/** A declaration replaces the one of its name, which adding a service must never do by accident. */
async function declareNew(client: Client, caller: Caller, body: ServiceDeclaration): Promise<void> {
  const id = body.name;
  const taken = new Error(`A service named ${id} exists. Choose another name.`);
  const known = await client.getDeclaration({ id }).catch((error: unknown) => {
    if (!hasStatus(error, 404)) throw isForbidden(error) ? taken : error;
  });
  if (known) throw taken;
  await client.declareService({ id, body }).catch((error: unknown) => {
    // The caller may declare for this team, so the name is that of a service that is hidden from them.
    throw isForbidden(error) && mayManage(caller, body) ? taken : error;
  });
}

function isForbidden(error: unknown): boolean {
  return error instanceof ApiError && error.code === 'forbidden';
}

export function DeclareForm({ detected }: { detected: ServiceDeclaration }): ReactNode {
  const session = useSession();
  const { host, role, teams, defaults } = session;
  const [, navigate] = useLocation();
  const [name, setName] = useState(detected.name);
  const [owner, setOwner] = useState(detected.owner ?? teams[0] ?? '');
  const [visibility, setVisibility] = useState<keyof typeof VISIBILITIES | 'default'>('default');
  const [address, setAddress] = useState<keyof typeof ADDRESSES | 'default'>('default');
  const [drift, setDrift] = useState<keyof typeof DRIFTS | 'default'>('default');

  const proxy = address === 'default' ? {} : { proxy: address === 'proxy' };
  const declaration: ServiceDeclaration = {
    ...withInterfaceOptions(detected, proxy),
    name,
    owner: owner.trim() || undefined,
    visibility: unlessDefault(visibility),
    drift: unlessDefault(drift),
  };
  const declare = useAction((client) => declareNew(client, session, declaration), {
    onSuccess() {
      toast('Service added.');
      navigate(servicePath(name));
    },
  });

  return (
    <Panel title="Publish it">
      <Form onSubmit={() => declare.mutate()}>
        <TextField
          label="Name"
          description={`urn:air:${host.domain}:${name}`}
          isRequired
          validate={(typed) => serviceNameSchema.safeParse(typed).error?.issues[0]?.message}
          value={name}
          onChange={setName}
        />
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
          options={withDefault(VISIBILITIES, defaults?.visibility)}
          value={visibility}
          onChange={setVisibility}
        />
        <Select
          label="Callers connect to"
          options={withDefault(ADDRESSES, defaultAddress(defaults))}
          value={address}
          onChange={setAddress}
        />
        <Select
          label="Risky changes"
          options={withDefault(DRIFTS, defaults?.drift)}
          value={drift}
          onChange={setDrift}
        />
        <ErrorNotice error={declare.error} />
        <Button type="submit" variant="primary" isPending={declare.isPending}>
          Add service
        </Button>
      </Form>
    </Panel>
  );
}
