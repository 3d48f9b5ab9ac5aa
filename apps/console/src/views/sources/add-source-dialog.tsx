import { durationSchema } from '@waypost/model';
import type { SourceDeclaration } from '@waypost/model';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { sourcePath } from '../../lib/paths';
import { ActionDialog } from '../../shared/actions';
import { Checkbox } from '../../ui/choices';
import { Disclosure } from '../../ui/disclosure';
import { TextField } from '../../ui/fields';

export function AddSourceDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [, navigate] = useLocation();
  const [url, setUrl] = useState('');
  const [every, setEvery] = useState('');
  const [authorization, setAuthorization] = useState('');
  const [searchOnly, setSearchOnly] = useState(false);
  const [probed, setProbed] = useState(false);

  const body: SourceDeclaration = {
    url: url.trim(),
    every: every.trim() || undefined,
    routable: searchOnly ? false : undefined,
    health: probed || undefined,
    headers: authorization ? { Authorization: authorization.trim() } : undefined,
  };

  return (
    <ActionDialog
      title="Add a source"
      verb="Add source"
      run={(client) => client.addSource({ body })}
      onClose={onClose}
      onDone={({ id }) => navigate(sourcePath(id))}
    >
      <TextField
        label="Domain or URL"
        placeholder="partner.example.org"
        description="A domain, or the URL of a site, catalog, card or MCP registry."
        inputMode="url"
        autoFocus
        isRequired
        value={url}
        onChange={setUrl}
      />
      <Disclosure summary={<span className="soft">Options</span>}>
        <TextField
          label="Crawl every"
          placeholder="1h"
          validate={(typed) =>
            typed ? durationSchema.safeParse(typed.trim()).error?.issues[0]?.message : null
          }
          value={every}
          onChange={setEvery}
        />
        <TextField
          label="Authorization header"
          type="password"
          description="Sent to this origin alone, and stored encrypted. Its services are then private."
          value={authorization}
          onChange={setAuthorization}
        />
        <div>
          <Checkbox isSelected={searchOnly} onChange={setSearchOnly}>
            Searchable only: never route to its services
          </Checkbox>
          <Checkbox isSelected={probed} onChange={setProbed}>
            Probe the health of its services
          </Checkbox>
        </div>
      </Disclosure>
    </ActionDialog>
  );
}
