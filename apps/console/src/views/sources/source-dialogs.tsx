import { allItems } from '@waypost/client';
import type { Client } from '@waypost/client';
import { sameJson, sourceUrl } from '@waypost/model';
import type { Source, SourceDeclaration } from '@waypost/model';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { shortUrl } from '../../lib/format';
import { sourcePath } from '../../lib/paths';
import { ActionDialog } from '../../shared/actions';
import { LinkButton } from '../../ui/button';
import { Disclosure } from '../../ui/disclosure';
import { TextField } from '../../ui/fields';
import { Notice } from '../../ui/notice';
import { useSourceOptions } from './source-options';

/** As a batch of one, since `addSource` would change a source that has this URL already. */
async function addIfNew(
  client: Client,
  source: SourceDeclaration,
): Promise<{ id: string; isNew: boolean }> {
  const { added, refused } = await client.addSources({ body: { sources: [source] } });
  if (refused[0]) throw new Error(refused[0].detail);
  const q = sourceUrl(source.url);
  for await (const { id, url } of allItems((cursor) => client.listSources({ q, cursor })))
    if (url === q) return { id, isNew: added > 0 };
  throw new Error('Someone has just removed this source. Add it again.');
}

export function AddSourceDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [, navigate] = useLocation();
  const [url, setUrl] = useState('');
  const [known, setKnown] = useState<{ id: string; url: string }>();
  const { edit, fields } = useSourceOptions();
  const options = Object.fromEntries(Object.entries(edit).filter(([, value]) => value !== null));
  return (
    <ActionDialog
      title="Add a source"
      verb="Add source"
      run={(client) =>
        addIfNew(client, { url: url.trim(), ...options }).then((added) => ({ ...added, url }))
      }
      onClose={onClose}
      onDone={(added) => {
        if (!added.isNew) return setKnown(added);
        onClose();
        navigate(sourcePath(added.id));
      }}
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
      <Disclosure summary={<span className="soft">Options</span>}>{fields}</Disclosure>
      {known?.url === url && (
        <Notice
          tone="warn"
          title="This is a source already"
          actions={<LinkButton to={sourcePath(known.id)}>Open it</LinkButton>}
        >
          Nothing was changed. To change its options, edit it on its page.
        </Notice>
      )}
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
  const { edit, fields } = useSourceOptions(source);

  async function save(client: Client): Promise<Source> {
    // An edit of the headers repeats the other headers and the visibility, as the dialog shows them.
    if (edit.headers !== undefined) {
      const { headers, visibility } = await client.getSource({ id: source.id });
      if (!sameJson(headers, source.headers) || visibility !== source.visibility)
        throw new Error(
          'Someone has just changed its headers or its visibility. Check them above, and save again.',
        );
    }
    return client.editSource({ id: source.id, body: edit });
  }

  return (
    <ActionDialog
      title={`Edit ${shortUrl(source.url)}`}
      verb="Save"
      run={save}
      done="Source saved."
      onClose={onClose}
    >
      {fields}
    </ActionDialog>
  );
}
