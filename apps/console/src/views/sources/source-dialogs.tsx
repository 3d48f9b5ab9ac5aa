import type { Source, SourceEdit } from '@waypost/model';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { shortUrl } from '../../lib/format';
import { sourcePath } from '../../lib/paths';
import { ActionDialog } from '../../shared/actions';
import { Disclosure } from '../../ui/disclosure';
import { TextField } from '../../ui/fields';
import { SourceOptions } from './source-options';

export function AddSourceDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [, navigate] = useLocation();
  const [url, setUrl] = useState('');
  const [edit, setEdit] = useState<SourceEdit>({});
  const options = Object.fromEntries(Object.entries(edit).filter(([, value]) => value !== null));
  return (
    <ActionDialog
      title="Add a source"
      verb="Add source"
      run={(client) => client.addSource({ body: { url: url.trim(), ...options } })}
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
        <SourceOptions edit={edit} onChange={setEdit} />
      </Disclosure>
    </ActionDialog>
  );
}

export function EditSourceDialog({
  source,
  onClose,
}: {
  source: Source;
  onClose: () => void;
}): ReactNode {
  const [edit, setEdit] = useState<SourceEdit>({});
  return (
    <ActionDialog
      title={`Edit ${shortUrl(source.url)}`}
      verb="Save"
      run={(client) => client.editSource({ id: source.id, body: edit })}
      done="Source saved."
      onClose={onClose}
    >
      <SourceOptions stored={source} edit={edit} onChange={setEdit} />
    </ActionDialog>
  );
}
