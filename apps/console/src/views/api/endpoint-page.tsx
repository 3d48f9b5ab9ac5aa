import type { ReactNode } from 'react';
import { SERVER_URL } from '../../lib/addresses';
import { curlCommand } from '../../lib/curl';
import { exampleOf, resolve, targetOf } from '../../shared/schema/read-schema';
import { FieldList, SchemaFields } from '../../shared/schema/schema-fields';
import { Badge } from '../../ui/badge';
import { Code } from '../../ui/code';
import { Disclosure } from '../../ui/disclosure';
import { Page } from '../../ui/page';
import { Panel } from '../../ui/panel';
import { MethodBadge } from './method-badge';
import type { Content, Endpoint, OpenApi, Parameter } from './openapi';

interface Props {
  endpoint: Endpoint;
  document: OpenApi;
}

function schemaOf(content: Content | undefined): unknown {
  return Object.values(content ?? {})[0]?.schema;
}

export function EndpointPage({ endpoint, document }: Props): ReactNode {
  const {
    method,
    path,
    summary,
    description,
    parameters = [],
    requestBody,
    responses = {},
  } = endpoint;
  const role = endpoint['x-role'] ?? 'anonymous';
  const body = schemaOf(requestBody?.content);
  const curl = curlCommand({
    url: SERVER_URL + path,
    method,
    tokenVariable: role === 'anonymous' ? undefined : 'WAYPOST_TOKEN',
    body: body && exampleOf(body, document),
  });
  return (
    <Page
      title={summary ?? path}
      parent={{ to: '/api', label: 'API reference' }}
      description={
        <span className="row">
          <MethodBadge method={method} />
          <code>{path}</code>
          <Badge>{role === 'anonymous' ? 'Open to all' : `Needs the ${role} role`}</Badge>
        </span>
      }
    >
      {description && <p className="soft prose">{description}</p>}
      <Code label="Example" text={curl} />
      {[...Map.groupBy(parameters, (parameter) => parameter.in)].map(([place, group]) => (
        <Parameters key={place} place={place} parameters={group} document={document} />
      ))}
      {body !== undefined && (
        <Panel title="Body">
          <SchemaFields schema={body} root={document} />
        </Panel>
      )}
      <Panel title="Answers" flush>
        <div className="rows">
          {Object.entries(responses).map(([status, answer], index) => (
            <Answer
              key={status}
              status={status}
              answer={answer}
              document={document}
              open={index === 0}
            />
          ))}
        </div>
      </Panel>
    </Page>
  );
}

function Parameters(props: {
  place: string;
  parameters: Parameter[];
  document: OpenApi;
}): ReactNode {
  const fields = props.parameters.map(({ name, required = false, description, schema }) => ({
    name,
    required,
    schema: { ...resolve(schema, props.document), description },
  }));
  return (
    <Panel title={`In the ${props.place}`}>
      <FieldList fields={fields} root={props.document} />
    </Panel>
  );
}

function Answer(props: {
  status: string;
  answer: unknown;
  document: OpenApi;
  open: boolean;
}): ReactNode {
  const { status, answer, document, open } = props;
  const { description, content } = targetOf(answer, document) as {
    description?: string;
    content?: Content;
  };
  const schema = schemaOf(content);
  const summary = (
    <span className="row">
      <Badge tone={Number(status) < 400 ? 'good' : 'neutral'}>{status}</Badge>
      <span className="soft small">{description}</span>
    </span>
  );
  return (
    <Disclosure summary={summary} defaultOpen={open}>
      <p className="muted small">{content ? Object.keys(content).join(', ') : 'No body.'}</p>
      {schema !== undefined && <SchemaFields schema={schema} root={document} />}
    </Disclosure>
  );
}
