import type { Role } from '@waypost/model';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { splitList } from '../../lib/format';
import { ActionDialog } from '../../shared/actions';
import { Checkbox, Select } from '../../ui/choices';
import { TextField } from '../../ui/fields';
import { SecretDialog } from './secret-dialog';

const ROLES: Record<Role, string> = {
  reader: 'Reader: sees and routes',
  owner: 'Owner: manages its teams’ services',
  admin: 'Admin: manages everything',
};
const LIFETIMES = {
  '1d': '1 day',
  '7d': '7 days',
  '30d': '30 days',
  '90d': '90 days',
  '365d': '1 year',
};

export function NewTokenDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [name, setName] = useState('');
  const [role, setRole] = useState<Role>('reader');
  const [teams, setTeams] = useState('');
  const [expiresIn, setExpiresIn] = useState<keyof typeof LIFETIMES>('90d');
  const [plansOnly, setPlansOnly] = useState(false);
  const only = plansOnly && role !== 'reader' ? 'plan' : undefined;
  const [secret, setSecret] = useState<string>();

  if (secret) return <SecretDialog label="Token" secret={secret} onClose={onClose} />;
  return (
    <ActionDialog
      title="New token"
      verb="Make token"
      run={(client) =>
        client.createToken({
          body: { name: name.trim(), role, teams: splitList(teams), expiresIn, only },
        })
      }
      onClose={onClose}
      onDone={({ token }) => setSecret(token)}
    >
      <TextField
        label="Name"
        placeholder="payments-ci"
        description="Recorded as the maker of its changes."
        autoFocus
        isRequired
        value={name}
        onChange={setName}
      />
      <Select label="Role" options={ROLES} value={role} onChange={setRole} />
      <TextField
        label="Teams"
        placeholder="payments, billing"
        description="It sees these teams’ private services. An owner needs at least one."
        isRequired={role === 'owner'}
        value={teams}
        onChange={setTeams}
      />
      {role !== 'reader' && (
        <Checkbox isSelected={plansOnly} onChange={setPlansOnly}>
          Plan only: it checks pull requests, and can change nothing
        </Checkbox>
      )}
      <Select label="Expires in" options={LIFETIMES} value={expiresIn} onChange={setExpiresIn} />
    </ActionDialog>
  );
}
