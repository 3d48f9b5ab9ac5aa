import type { Requirements } from '@waypost/model';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { splitList } from '../../lib/format';
import { useUrlParams } from '../../lib/use-url-params';
import { Button } from '../../ui/button';
import { Chip, FieldGroup } from '../../ui/choices';
import { Disclosure } from '../../ui/disclosure';
import { TextField } from '../../ui/fields';
import { Panel } from '../../ui/panel';
import { SCHEME_NAMES } from '../describe-auth';
import { PROTOCOLS } from '../protocols';
import { REQUIREMENT_KEYS } from './requirement-params';

type Key = keyof Requirements;
type Choice = [key: Key, value: string, label: string];

const choices = (key: Key, labels: Record<string, string>): Choice[] =>
  Object.entries(labels).map(([value, label]) => [key, value, label]);

const { other: _, ...CREDENTIALS } = SCHEME_NAMES;

const GROUPS: Record<string, Choice[]> = {
  Protocol: Object.entries(PROTOCOLS).map(([protocol, { name }]) => ['protocol', protocol, name]),
  'Must be': [
    ['streaming', 'true', 'Streaming'],
    ['pushNotifications', 'true', 'Push'],
    ['readOnly', 'true', 'Read-only'],
    ['https', 'true', 'HTTPS'],
  ],
  Origin: choices('hosted', { true: 'Hosted', false: 'External' }),
  'Trust, at least': choices('trust', { domain: 'Domain', signed: 'Signed' }),
  'The caller can present': choices('canPresent', CREDENTIALS),
  Maturity: choices('maturity', { stable: 'Stable', preview: 'Preview', deprecated: 'Deprecated' }),
};

/** These take one value, so choosing another replaces it. */
const SINGLE: Key[] = ['hosted', 'trust'];

const TYPED: [key: Key, label: string, placeholder: string][] = [
  ['capability', 'Capability', 'refund'],
  ['tags', 'Tags', 'finance, eu'],
  ['owner', 'Owner', 'payments'],
  ['publisher', 'Publisher', 'example.org'],
  ['transport', 'Transport', 'stdio'],
  ['protocolVersion', 'Protocol version', '1.0'],
  ['inputModes', 'Input modes', 'text/plain'],
  ['outputModes', 'Output modes', 'image/png'],
  ['metadata', 'Metadata', 'region=eu'],
];

interface Props {
  /** The view's own fields that are always in sight. */
  children?: ReactNode;
  /** Its own fields under "More". */
  more?: ReactNode;
  /** What those fields set in the URL. These are counted and cleared with the requirements. */
  ownKeys?: string[];
}

/** Edits the requirements in the URL, where the playground and the inspector read them. */
export function RequirementsPanel({ children, more, ownKeys = [] }: Props): ReactNode {
  const [params, update] = useUrlParams();
  const keys = [...REQUIREMENT_KEYS, ...ownKeys];
  const count = keys.filter((key) => params.get(key)).length;
  const clear = (): void => update(Object.fromEntries(keys.map((key) => [key, ''])));
  return (
    <Panel
      title="Requirements"
      note={count || undefined}
      actions={
        count > 0 && (
          <Button variant="quiet" onPress={clear}>
            Clear
          </Button>
        )
      }
    >
      {Object.entries(GROUPS).map(([title, group]) => (
        <FieldGroup key={title} label={title}>
          {group.map((choice) => (
            <Toggle key={choice.join()} choice={choice} />
          ))}
        </FieldGroup>
      ))}
      {children}
      <Disclosure
        summary={<span className="soft">More</span>}
        defaultOpen={[...TYPED.map(([key]) => key), ...ownKeys].some((key) => params.has(key))}
      >
        {TYPED.map(([key, label, placeholder]) => (
          <ParamField key={key} name={key} label={label} placeholder={placeholder} />
        ))}
        {more}
      </Disclosure>
    </Panel>
  );
}

function Toggle({ choice: [key, value, label] }: { choice: Choice }): ReactNode {
  const [params, update] = useUrlParams();
  const chosen = splitList(params.get(key) ?? '');
  const others = SINGLE.includes(key) ? [] : chosen.filter((one) => one !== value);
  return (
    <Chip
      isSelected={chosen.includes(value)}
      onChange={(on) => update({ [key]: (on ? [...others, value] : others).join(',') })}
    >
      {label}
    </Chip>
  );
}

/** Applies on Enter or on leaving the field, since each change may ask the server for a decision. */
export function ParamField({
  name,
  ...field
}: {
  name: string;
  label: string;
  placeholder: string;
}): ReactNode {
  const [params, update] = useUrlParams();
  const [draft, setDraft] = useState<string>();
  function apply(): void {
    if (draft !== undefined) update({ [name]: draft.trim() });
    setDraft(undefined);
  }
  return (
    <TextField
      {...field}
      value={draft ?? params.get(name) ?? ''}
      onChange={setDraft}
      onBlur={apply}
      onKeyDown={({ key }) => key === 'Enter' && apply()}
    />
  );
}
