import type { BlockRequest } from '@waypost/model';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { ASK_ONCE, useApi } from '../api/queries';
import { useDebounced } from '../lib/use-debounced';
import { Segmented } from '../ui/choices';
import { TextField } from '../ui/fields';
import { ActionDialog } from './actions';
import { RemovalPreview } from './removal-preview';

interface Props {
  initial?: Pick<BlockRequest, 'kind' | 'value'>;
  onClose: () => void;
  onDone?: () => void;
}

const KINDS = { domain: 'Domain', identifier: 'Identifier' };
const PLACEHOLDERS = { domain: 'example.org', identifier: 'urn:air:example.org:name' };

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

  return (
    <ActionDialog
      title="Block a domain or an identifier"
      verb="Block"
      danger
      run={(client) =>
        client.addBlock({ body: { kind, value: typed.trim(), reason: reason || undefined } })
      }
      done="Blocked."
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
      {value && <RemovalPreview query={preview} />}
    </ActionDialog>
  );
}
