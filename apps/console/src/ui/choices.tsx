import { Check, ChevronsUpDown } from 'lucide-react';
import { useRef } from 'react';
import type { ReactNode } from 'react';
import {
  Button,
  CheckboxButton,
  CheckboxField,
  Label,
  ListBox,
  ListBoxItem,
  Popover,
  Select as AriaSelect,
  SelectValue,
  ToggleButton,
  ToggleButtonGroup,
} from 'react-aria-components';
import './fields.css';
import './choices.css';

interface OneOf<T extends string> {
  label: string;
  /** What to show for each value, in order. */
  options: Record<T, ReactNode>;
  value: T;
  onChange: (value: T) => void;
}

/** Dialogs notice an edit by the event that a native control sends, and a button sends none. */
export function sendInput(control: Element | null): void {
  control?.dispatchEvent(new Event('input', { bubbles: true }));
}

export function Select<T extends string>({
  label,
  options,
  onChange,
  ...props
}: OneOf<T> & { isDisabled?: boolean }): ReactNode {
  const control = useRef<HTMLButtonElement>(null);
  return (
    <AriaSelect
      className="field"
      {...props}
      onChange={(key) => {
        onChange(key as T);
        sendInput(control.current);
      }}
    >
      <Label className="label">{label}</Label>
      <Button ref={control} className="control select">
        <SelectValue className="clamp" />
        <ChevronsUpDown />
      </Button>
      <Popover className="popover" offset={4}>
        <ListBox>
          {Object.entries<ReactNode>(options).map(([id, text]) => (
            <ListBoxItem key={id} id={id} className="option">
              {text}
            </ListBoxItem>
          ))}
        </ListBox>
      </Popover>
    </AriaSelect>
  );
}

/** One of a few values, all in sight. */
export function Segmented<T extends string>({
  label,
  options,
  value,
  onChange,
}: OneOf<T>): ReactNode {
  return (
    <ToggleButtonGroup
      className="segmented"
      aria-label={label}
      disallowEmptySelection
      selectedKeys={[value]}
      onSelectionChange={([key]) => onChange(key as T)}
    >
      {Object.entries<ReactNode>(options).map(([id, text]) => (
        <ToggleButton key={id} id={id}>
          {text}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}

interface OnOff {
  isSelected: boolean;
  onChange: (isSelected: boolean) => void;
  children: ReactNode;
}

export function Checkbox({ children, onChange, ...props }: OnOff): ReactNode {
  const control = useRef<HTMLInputElement>(null);
  return (
    <CheckboxField
      inputRef={control}
      {...props}
      onChange={(isSelected) => {
        onChange(isSelected);
        sendInput(control.current);
      }}
    >
      <CheckboxButton className="checkbox">
        <span className="checkbox-box">
          <Check />
        </span>
        {children}
      </CheckboxButton>
    </CheckboxField>
  );
}

export function Chip({ onChange, ...props }: OnOff): ReactNode {
  const control = useRef<HTMLButtonElement>(null);
  return (
    <ToggleButton
      ref={control}
      className="chip"
      {...props}
      onChange={(isSelected) => {
        onChange(isSelected);
        sendInput(control.current);
      }}
    />
  );
}

/** Something to try, where a form is still empty. */
export function Suggestion(props: { onPress: () => void; children: string }): ReactNode {
  return <Button className="chip" {...props} />;
}

/** Names a set of controls that have no label of their own. */
export function FieldGroup({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <fieldset>
      <legend className="label">{label}</legend>
      <div className="row field-group">{children}</div>
    </fieldset>
  );
}
