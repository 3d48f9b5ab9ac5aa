import type { Preview, ServiceDeclaration } from '@waypost/model';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { ProblemList } from '../../shared/problem-list';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Interfaces } from '../service/interfaces';
import { CredentialForm } from './credential-form';

interface Props {
  detected: Preview;
  /** Draws the form that declares it. */
  children: (declaration: ServiceDeclaration) => ReactNode;
}

/** What was found at a URL, beside the form that declares it. */
export function PreviewResult({ detected, children }: Props): ReactNode {
  const [{ declaration, service, problems }, setPreview] = useState(detected);
  const findings = problems.length > 0 && (
    <Panel title="Problems" note={problems.length}>
      <ProblemList problems={problems} />
    </Panel>
  );
  if (!declaration) {
    return (
      <>
        <Notice tone="bad" title="No agent or MCP server answers there" />
        {findings}
      </>
    );
  }
  return (
    <div className="split">
      <div className="stack">
        {service ? (
          <Notice tone="good" title={`Found ${service.title ?? service.name}`}>
            <p className="clamp summary">{service.description}</p>
          </Notice>
        ) : (
          <Notice tone="warn" title="Detected, but it could not be read">
            You can declare it now. It is listed after its first good read.
          </Notice>
        )}
        {findings}
        {service ? (
          <Interfaces service={service} />
        ) : (
          <CredentialForm declaration={declaration} onRead={setPreview} />
        )}
      </div>
      {children(declaration)}
    </div>
  );
}
