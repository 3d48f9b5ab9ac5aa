import { webhookKindSchema } from '@waypost/model';
import type { WebhookKind } from '@waypost/model';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { ActionDialog } from '../../shared/actions';
import { CHANGE_KINDS } from '../../shared/describe-change';
import { Chip, FieldGroup } from '../../ui/choices';
import { TextField } from '../../ui/fields';
import { SecretDialog } from './secret-dialog';
import { TeamField, useFirstTeam } from './team-field';

export function NewWebhookDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [owner, setOwner] = useState(useFirstTeam());
  const [url, setUrl] = useState('');
  const [description, setDescription] = useState('');
  const [kinds, setKinds] = useState<WebhookKind[]>([]);
  const [secret, setSecret] = useState<string>();

  if (secret) return <SecretDialog label="Signing secret" secret={secret} onClose={onClose} />;
  const body = {
    url: url.trim(),
    description: description || undefined,
    owner: owner.trim() || undefined,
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
      <TeamField
        ifEmpty="Without a team it hears of every service, private ones too."
        value={owner}
        onChange={setOwner}
      />
      <FieldGroup label="Only these changes (optional)">
        {webhookKindSchema.options.map((kind) => (
          <Chip
            key={kind}
            isSelected={kinds.includes(kind)}
            onChange={(on) => setKinds(on ? [...kinds, kind] : kinds.filter((one) => one !== kind))}
          >
            {kind === 'needs-lost' ? 'Taught needs lost' : CHANGE_KINDS[kind].label}
          </Chip>
        ))}
      </FieldGroup>
    </ActionDialog>
  );
}
