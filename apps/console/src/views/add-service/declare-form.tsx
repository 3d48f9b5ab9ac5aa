import { mayManage } from '@waypost/catalog';
import { ApiError } from '@waypost/client';
import type { Client } from '@waypost/client';
import { serviceNameSchema } from '@waypost/model';
import type { Caller, ServiceDeclaration } from '@waypost/model';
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

/** What has been entered. The rest follows the preview and the host's defaults. */
export interface Choices {
  name?: string;
  owner?: string;
  visibility?: keyof typeof VISIBILITIES | 'default';
  address?: keyof typeof ADDRESSES | 'default';
  drift?: keyof typeof DRIFTS | 'default';
}

interface Props {
  detected: ServiceDeclaration;
  choices: Choices;
  onChange: (choices: Choices) => void;
  onDeclared: () => void;
}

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

export function DeclareForm({ detected, choices, onChange, onDeclared }: Props): ReactNode {
  const session = useSession();
  const { host, role, teams, defaults } = session;
  const [, navigate] = useLocation();
  const { name = detected.name, owner = detected.owner ?? teams[0] ?? '' } = choices;
  const { visibility = 'default', address = 'default', drift = 'default' } = choices;
  const setterOf =
    <Member extends keyof Choices>(member: Member) =>
    (value: Choices[Member]): void =>
      onChange({ ...choices, [member]: value });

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
      onDeclared();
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
          onChange={setterOf('name')}
        />
        {role === 'admin' ? (
          <TextField label="Owning team (optional)" value={owner} onChange={setterOf('owner')} />
        ) : (
          <Select
            label="Owning team"
            options={Object.fromEntries(teams.map((team) => [team, team]))}
            value={owner}
            onChange={setterOf('owner')}
          />
        )}
        <Select
          label="Visibility"
          options={withDefault(VISIBILITIES, defaults?.visibility)}
          value={visibility}
          onChange={setterOf('visibility')}
        />
        <Select
          label="Callers connect to"
          options={withDefault(ADDRESSES, defaultAddress(defaults))}
          value={address}
          onChange={setterOf('address')}
        />
        <Select
          label="Risky changes"
          options={withDefault(DRIFTS, defaults?.drift)}
          value={drift}
          onChange={setterOf('drift')}
        />
        <ErrorNotice error={declare.error} />
        <Button type="submit" variant="primary" isPending={declare.isPending}>
          Add service
        </Button>
      </Form>
    </Panel>
  );
}
