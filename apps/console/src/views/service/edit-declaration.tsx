import { ApiError } from '@waypost/client';
import type { Client } from '@waypost/client';
import { HOSTED_PROTOCOLS, isJsonObject, sameJson } from '@waypost/model';
import type { HostedDeclaration, JsonObject, ServiceDeclaration } from '@waypost/model';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { ActionDialog } from '../../shared/actions';
import { Button } from '../../ui/button';
import { Segmented } from '../../ui/choices';
import { Json } from '../../ui/code';
import { TextField } from '../../ui/fields';
import { Notice } from '../../ui/notice';
import { DeclarationForm } from './declaration-form';
import { memberAt, withMember } from './declaration-members';

/** Checks only the syntax. The server checks the members, and names each one that is wrong. */
function parse(text: string): JsonObject | Error {
  try {
    const value: unknown = JSON.parse(text);
    return isJsonObject(value) ? value : new Error('A declaration is a JSON object.');
  } catch (cause) {
    return new Error(`This is not JSON. ${(cause as Error).message}`, { cause });
  }
}

function format(declaration: object): string {
  return JSON.stringify(declaration, null, 2);
}

/** The server keeps a `readWith` that an edit leaves out, so one that was deleted is sent empty. */
function withDeletedCredentials(draft: JsonObject, before: ServiceDeclaration): JsonObject {
  return HOSTED_PROTOCOLS.filter(
    (protocol) =>
      before[protocol]?.readWith &&
      isJsonObject(draft[protocol]) &&
      memberAt(draft, [protocol, 'readWith']) === undefined,
  ).reduce((result, protocol) => withMember(result, [protocol, 'readWith'], {}), draft);
}

/** The form and the JSON tab edit one text, so that neither can drop what the other has. */
export function EditDeclaration({
  hosted,
  onClose,
}: {
  hosted: HostedDeclaration;
  onClose: () => void;
}): ReactNode {
  const { id } = hosted;
  const [text, setText] = useState(() => format(hosted.declaration));
  const [tab, setTab] = useState<'form' | 'json'>('form');
  const draft = parse(text);
  // The page polls, so this keeps the version that the text began from.
  const [base, setBase] = useState(hosted);
  const [latest, setLatest] = useState<HostedDeclaration>();

  async function save(client: Client): Promise<HostedDeclaration> {
    if (draft instanceof Error) throw draft;
    try {
      return await client.declareService(
        { id, body: withDeletedCredentials(draft, base.declaration) as ServiceDeclaration },
        { ifMatch: base.etag },
      );
    } catch (error) {
      if (error instanceof ApiError && error.code === 'masked-secret')
        throw new Error(
          'Stored credentials do not follow a service to another address. In the JSON tab, type each one in place of [redacted], or delete it.',
          { cause: error },
        );
      if (error instanceof ApiError && error.status === 412)
        setLatest(await client.getDeclaration({ id }).catch(() => undefined));
      throw error;
    }
  }

  return (
    <ActionDialog
      title={`Edit ${id}`}
      verb="Save"
      run={save}
      done={({ etag, declaration }) =>
        etag === base.etag && !declaration.ttl ? 'Nothing had changed.' : 'Declaration saved.'
      }
      onClose={onClose}
    >
      <div className="row">
        <Segmented
          label="Edit as"
          options={{ form: 'Form', json: 'JSON' }}
          value={tab}
          onChange={setTab}
        />
      </div>
      {tab === 'json' ? (
        <TextField
          label="Declaration"
          description="The members are those of a service in waypost.yaml. A secret that stays [redacted] is kept."
          rows={16}
          mono
          value={text}
          onChange={setText}
        />
      ) : draft instanceof Error ? (
        <Notice tone="warn" title="Mend the JSON before you use the form">
          {draft.message}
        </Notice>
      ) : (
        <DeclarationForm draft={{ value: draft, onChange: (value) => setText(format(value)) }} />
      )}
      {latest && (
        <Conflict
          changed={changedMembers(base.declaration, latest.declaration)}
          declaration={latest.declaration}
          isAccepted={latest.etag === base.etag}
          onAccept={() => setBase(latest)}
        />
      )}
    </ActionDialog>
  );
}

function Conflict(props: {
  changed: string[];
  declaration: ServiceDeclaration;
  isAccepted: boolean;
  onAccept: () => void;
}): ReactNode {
  const { changed, declaration, isAccepted, onAccept } = props;
  return (
    <>
      <Notice
        tone="warn"
        title="Someone else changed this declaration while you were editing"
        actions={!isAccepted && <Button onPress={onAccept}>I have merged it</Button>}
      >
        {isAccepted
          ? 'Save now replaces the saved version with yours.'
          : `They changed ${changed.join(', ') || 'its credentials'}. Your edit is kept above. Bring their change into it, and then save again.`}
      </Notice>
      <Json label="The saved version" value={declaration} />
    </>
  );
}

function changedMembers(before: ServiceDeclaration, after: ServiceDeclaration): string[] {
  const members = Object.keys({ ...before, ...after }) as (keyof ServiceDeclaration)[];
  return members.filter((member) => !sameJson(before[member], after[member]));
}
