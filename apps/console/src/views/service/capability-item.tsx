import { isReadOnly } from '@waypost/model';
import type { Capability } from '@waypost/model';
import type { ReactNode } from 'react';
import { describeAuth } from '../../shared/describe-auth';
import { SchemaFields } from '../../shared/schema/schema-fields';
import { Badge, Tags } from '../../ui/badge';
import { Json } from '../../ui/code';
import { Disclosure } from '../../ui/disclosure';
import { Facts } from '../../ui/facts';

export function CapabilityItem({
  capability,
  underReview,
}: {
  capability: Capability;
  underReview: boolean;
}): ReactNode {
  const { name, kind, id, title, description, annotations, examples, tags, auth } = capability;
  const summary = (
    <>
      <span className="row">
        <strong className={kind === 'skill' ? undefined : 'mono'}>{name}</strong>
        <span className="muted small">{kind}</span>
        {isReadOnly(capability) && <Badge tone="good">Read-only</Badge>}
        {annotations?.destructiveHint === true && <Badge tone="bad">Destructive</Badge>}
        {underReview && <Badge tone="warn">Awaits review</Badge>}
      </span>
      <span className="soft small prose">{description}</span>
    </>
  );
  return (
    <Disclosure summary={summary}>
      <Facts
        facts={{
          Title: title,
          Id: <code>{id ?? name}</code>,
          Examples: examples?.length
            ? examples.map((text, index) => <p key={index}>“{text}”</p>)
            : undefined,
          Tags: tags?.length ? <Tags values={tags} /> : undefined,
          Takes: capability.inputModes?.join(', '),
          Gives: capability.outputModes?.join(', '),
          Auth: auth && describeAuth(auth),
        }}
      />
      <Schema label="Input" schema={capability.inputSchema} />
      <Schema label="Output" schema={capability.outputSchema} />
    </Disclosure>
  );
}

function Schema({ label, schema }: { label: string; schema: unknown }): ReactNode {
  if (!schema) return null;
  return (
    <div className="stack tight">
      <h3 className="eyebrow">{label}</h3>
      <SchemaFields schema={schema} root={schema} />
      <Disclosure summary={<span className="muted small">As JSON Schema</span>}>
        <Json label={`${label} schema`} value={schema} />
      </Disclosure>
    </div>
  );
}
