import type { ReactNode } from 'react';
import { useSession } from '../../api/session';
import { Select } from '../../ui/choices';
import { TextField } from '../../ui/fields';

interface Props {
  /** What leaving it empty means to an admin. Without this, a team is required. */
  ifEmpty?: string;
  value: string;
  onChange: (team: string) => void;
}

/** An owner picks one of their teams. An admin may name any. */
export function TeamField({ ifEmpty, ...field }: Props): ReactNode {
  const { role, teams } = useSession();
  if (role === 'admin') {
    return (
      <TextField
        label={ifEmpty ? 'Team (optional)' : 'Team'}
        description={ifEmpty}
        isRequired={!ifEmpty}
        {...field}
      />
    );
  }
  return (
    <Select
      label="Team"
      options={Object.fromEntries(teams.map((team) => [team, team]))}
      {...field}
    />
  );
}

export function useFirstTeam(): string {
  const { role, teams } = useSession();
  return role === 'admin' ? '' : (teams[0] ?? '');
}
