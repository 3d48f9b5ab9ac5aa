import { AUDIT_ACTIONS, AUDIT_KINDS, auditTimeSchema } from '@waypost/model';
import type { ReactNode } from 'react';
import { useTypedParam } from '../../lib/use-typed-param';
import { useUrlParams } from '../../lib/use-url-params';
import { Select } from '../../ui/choices';
import { TextField } from '../../ui/fields';

const NAMES = ['action', 'actor', 'subject', 'owner', 'since', 'until'] as const;
export type AuditFilter = Partial<Record<(typeof NAMES)[number], string>>;

const ACTIONS = Object.fromEntries([
  ['all', 'Any action'],
  ...AUDIT_KINDS.toSorted().flatMap((kind) => [
    [kind, `${kind}.*`],
    ...AUDIT_ACTIONS.filter((action) => action.startsWith(`${kind}.`)).map((action) => [
      action,
      action,
    ]),
  ]),
]) as Record<string, string>;

/** The members of the URL have the names of the API's parameters. */
export function filterFrom(params: URLSearchParams): AuditFilter {
  return Object.fromEntries(
    NAMES.map((name) => [name, params.get(name)?.trim()]).filter(([, value]) => value),
  ) as AuditFilter;
}

export function AuditFilters(): ReactNode {
  const [params, update] = useUrlParams();
  return (
    <div className="audit-filters" role="search">
      <Select
        label="Action"
        options={ACTIONS}
        value={params.get('action') ?? 'all'}
        onChange={(next) => update({ action: next === 'all' ? undefined : next })}
      />
      <TextField label="Actor" placeholder="A name or an id" {...useTypedParam('actor')} />
      <TextField label="Subject" placeholder="Its exact name" {...useTypedParam('subject')} />
      <TextField label="Team" {...useTypedParam('owner')} />
      <TextField label="Since" placeholder="7d" {...useTypedParam('since')} />
      <TextField label="Until" placeholder="2030-01-31" {...useTypedParam('until')} />
    </div>
  );
}

/** Why a time in the filter cannot be read, as while it is being typed. */
export function timeFault({ since, until }: AuditFilter): string | undefined {
  const faults = [since, until].map((text) => auditTimeSchema.optional().safeParse(text).error);
  return faults.find(Boolean)?.issues[0]?.message;
}
