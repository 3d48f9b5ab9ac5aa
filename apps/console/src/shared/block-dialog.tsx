import type { BlockRequest, OperationOutput } from '@waypost/model';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { ASK_ONCE, hasStatus, useApi } from '../api/queries';
import { plural } from '../lib/format';
import { useDebounced } from '../lib/use-debounced';
import { Segmented } from '../ui/choices';
import { TextField } from '../ui/fields';
import { Loading } from '../ui/states';
import { ActionDialog } from './actions';
import { RemovalPreview } from './removal-preview';

interface Props {
  initial?: Pick<BlockRequest, 'kind' | 'value'>;
  onClose: () => void;
  onDone?: () => void;
}

const KINDS = { domain: 'Domain', identifier: 'Identifier' };
const PLACEHOLDERS = { domain: 'example.org', identifier: 'urn:air:example.org:name' };

function outcomeOf({ value, known, removed }: OperationOutput<'addBlock'>): string {
  if (known) return `${value} was blocked already. Nothing changed.`;
  return `Blocked ${value}, which removed ${removed > 0 ? plural(removed, 'service') : 'no service'}.`;
}

export function BlockDialog({ initial, onClose, onDone }: Props): ReactNode {
  const [kind, setKind] = useState(initial?.kind ?? 'domain');
  const [typed, setTyped] = useState(initial?.value ?? '');
  const [reason, setReason] = useState('');
  const value = useDebounced(typed.trim());
  const preview = useApi(
    'previewBlock',
    { body: { kind, value } },
    { ...ASK_ONCE, gcTime: 0, enabled: value !== '' },
  );
  const isPreviewing = value !== typed.trim() || preview.isFetching;

  return (
    <ActionDialog
      title="Block a domain or an identifier"
      verb="Block"
      danger
      run={(client) =>
        client.addBlock({ body: { kind, value: typed.trim(), reason: reason || undefined } })
      }
      isDisabled={isPreviewing || hasStatus(preview.error, 400)}
      done={outcomeOf}
      onClose={onClose}
      onDone={onDone}
    >
      <p className="soft">
        Its external services are removed, and stay out on later crawls until the block is lifted. A
        domain covers its subdomains.
      </p>
      <Segmented label="What to block" options={KINDS} value={kind} onChange={setKind} />
      <TextField
        label={KINDS[kind]}
        placeholder={PLACEHOLDERS[kind]}
        isRequired
        autoFocus
        value={typed}
        onChange={setTyped}
      />
      <TextField label="Reason (optional)" value={reason} onChange={setReason} />
      {isPreviewing ? <Loading rows={2} /> : value && <RemovalPreview query={preview} />}
    </ActionDialog>
  );
}
