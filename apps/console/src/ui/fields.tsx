import { Search, X } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  Button,
  FieldError,
  Input,
  Label,
  SearchField as AriaSearchField,
  Text,
  TextArea,
  TextField as AriaTextField,
} from 'react-aria-components';
import type { SearchFieldProps, TextFieldProps } from 'react-aria-components';
import { useSlashToFocus } from '../lib/use-slash-to-focus';
import './fields.css';

interface Props extends Omit<TextFieldProps, 'children' | 'className'> {
  label: string;
  description?: ReactNode;
  placeholder?: string;
  /** Makes it a text area. */
  rows?: number;
  mono?: boolean;
}

export function TextField({
  label,
  description,
  placeholder,
  rows,
  mono,
  ...props
}: Props): ReactNode {
  const control = { className: mono ? 'control mono' : 'control', placeholder };
  return (
    <AriaTextField className="field" autoComplete="off" spellCheck="false" {...props}>
      <Label className="label">{label}</Label>
      {rows ? <TextArea {...control} rows={rows} /> : <Input {...control} autoCapitalize="none" />}
      {description && (
        <Text slot="description" className="field-note">
          {description}
        </Text>
      )}
      <FieldError className="field-note field-error" />
    </AriaTextField>
  );
}

export function SearchField({
  label,
  placeholder = label,
  ...props
}: Pick<SearchFieldProps, 'value' | 'onChange'> & Pick<Props, 'label' | 'placeholder'>): ReactNode {
  const input = useSlashToFocus();
  return (
    <AriaSearchField className="search-field grow" aria-label={label} {...props}>
      <Search />
      <Input ref={input} className="control" placeholder={placeholder} aria-keyshortcuts="/" />
      <kbd aria-hidden>/</kbd>
      <Button aria-label="Clear the search">
        <X />
      </Button>
    </AriaSearchField>
  );
}
