import type { JsonObject } from '@waypost/model';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Select } from '../../ui/choices';
import { TextField } from '../../ui/fields';
import { memberAt, withMember } from './declaration-members';
import type { MemberPath } from './declaration-members';

export interface Draft {
  value: JsonObject;
  onChange: (value: JsonObject) => void;
}

interface Props {
  draft: Draft;
  path: MemberPath;
  label: string;
  description?: string;
}

/** The JSON tab can give a member any type. It is shown as it is, and the server refuses it. */
function textOf(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

export function TextMember({
  draft: { value, onChange },
  path,
  isNumber,
  ...field
}: Props & { rows?: number; isNumber?: boolean }): ReactNode {
  const read = (text: string): unknown =>
    isNumber && /^[1-9]\d{0,14}$/.test(text) ? Number(text) : text || undefined;
  return (
    <TextField
      {...field}
      inputMode={isNumber ? 'numeric' : undefined}
      value={textOf(memberAt(value, path))}
      onChange={(text) => onChange(withMember(value, path, read(text)))}
    />
  );
}

/** With `keepsEmpty`, no lines are an empty list, and not a member that is left out. */
export function ListMember({
  draft: { value, onChange },
  path,
  keepsEmpty,
  description = '',
  label,
}: Props & { keepsEmpty?: boolean }): ReactNode {
  const [text, setText] = useState(() => [memberAt(value, path)].flat().map(textOf).join('\n'));
  function change(typed: string): void {
    setText(typed);
    const items = typed.split('\n').flatMap((line) => line.trim() || []);
    onChange(withMember(value, path, items.length > 0 || keepsEmpty ? items : undefined));
  }
  return (
    <TextField
      label={label}
      description={`One on each line. ${description}`}
      rows={2}
      value={text}
      onChange={change}
    />
  );
}

/** The option `default` leaves the member out. `values` gives those that are not their own key. */
export function ChoiceMember({
  draft: { value, onChange },
  path,
  label,
  options,
  values = {},
}: Props & { options: Record<string, string>; values?: JsonObject }): ReactNode {
  const member = memberAt(value, path);
  const valueOf = (key: string): unknown => (key === 'default' ? undefined : (values[key] ?? key));
  const known = Object.keys(options).find((key) => valueOf(key) === member);
  return (
    <Select
      label={label}
      options={known ? options : { ...options, given: textOf(member) || 'Not set' }}
      value={known ?? 'given'}
      onChange={(key) => key !== 'given' && onChange(withMember(value, path, valueOf(key)))}
    />
  );
}
