import { changeKindSchema } from '@waypost/model';
import type { ChangeKind } from '@waypost/model';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { ActionDialog } from '../../shared/actions';
import { CHANGE_KINDS } from '../../shared/describe-change';
import { Chip, FieldGroup } from '../../ui/choices';
import { TextField } from '../../ui/fields';
import { SecretDialog } from './secret-dialog';

export function NewWebhookDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [url, setUrl] = useState('');
  const [description, setDescription] = useState('');
  const [kinds, setKinds] = useState<ChangeKind[]>([]);
  const [secret, setSecret] = useState<string>();

  if (secret) return <SecretDialog label="Signing secret" secret={secret} onClose={onClose} />;
  const body = {
    url: url.trim(),
    description: description || undefined,
    kinds: kinds.length > 0 ? kinds : undefined,
  };
  return (
    <ActionDialog
      title="Add a webhook"
      verb="Add webhook"
      run={(client) => client.createWebhook({ body })}
      onClose={onClose}
      onDone={(webhook) => setSecret(webhook.secret)}
    >
      <TextField
        label="URL"
        placeholder="https://hooks.example.com/waypost"
        inputMode="url"
        autoFocus
        isRequired
        value={url}
        onChange={setUrl}
      />
      <TextField label="Description (optional)" value={description} onChange={setDescription} />
      <FieldGroup label="Only these changes (optional)">
        {changeKindSchema.options.map((kind) => (
          <Chip
            key={kind}
            isSelected={kinds.includes(kind)}
            onChange={(on) => setKinds(on ? [...kinds, kind] : kinds.filter((one) => one !== kind))}
          >
            {CHANGE_KINDS[kind].label}
          </Chip>
        ))}
      </FieldGroup>
    </ActionDialog>
  );
}
