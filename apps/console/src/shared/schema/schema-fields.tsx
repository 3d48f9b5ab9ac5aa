import type { ReactNode } from 'react';
import { Capped } from '../../ui/capped';
import { Disclosure } from '../../ui/disclosure';
import { fieldsOf, typeName } from './read-schema';
import type { Field } from './read-schema';
import './schema-fields.css';

/** A JSON Schema as a list of members. `root` is the document that its references point into. */
export function SchemaFields({ schema, root }: { schema: unknown; root: unknown }): ReactNode {
  const fields = fieldsOf(schema, root);
  if (fields.length === 0) return <p className="muted small">No members are described.</p>;
  return <FieldList fields={fields} root={root} />;
}

export function FieldList({ fields, root }: { fields: Field[]; root: unknown }): ReactNode {
  return (
    <Capped items={fields} first={50}>
      {(shown) => (
        <ul className="schema">
          {shown.map((field) => (
            <li key={field.name}>
              <Member field={field} root={root} />
            </li>
          ))}
        </ul>
      )}
    </Capped>
  );
}

function Member({
  field: { name, schema, required },
  root,
}: {
  field: Field;
  root: unknown;
}): ReactNode {
  const line = (
    <>
      <span className="schema-line">
        <code>{name}</code>
        <code className="muted">{typeName(schema, root)}</code>
        {required && <span className="schema-required">required</span>}
        {'default' in schema && (
          <span className="muted">default {JSON.stringify(schema.default)}</span>
        )}
      </span>
      {typeof schema.description === 'string' && <span className="soft">{schema.description}</span>}
    </>
  );
  const inner = fieldsOf(schema, root);
  if (inner.length === 0) return line;
  return (
    <Disclosure summary={line}>
      <FieldList fields={inner} root={root} />
    </Disclosure>
  );
}
