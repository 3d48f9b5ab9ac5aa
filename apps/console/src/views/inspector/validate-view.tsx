import type { Validation } from '@waypost/model';
import { FileCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/queries';
import { usePostponedRefusal } from '../../api/token';
import { useKept } from '../../api/use-kept';
import { plural } from '../../lib/format';
import { ErrorNotice } from '../../shared/errors';
import { ProblemList } from '../../shared/problem-list';
import { findProtocol } from '../../shared/protocols';
import { Tags } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Checkbox } from '../../ui/choices';
import { Facts } from '../../ui/facts';
import { TextField } from '../../ui/fields';
import { Form } from '../../ui/form';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Empty, Loading } from '../../ui/states';
import { InspectorPage } from './inspector-page';
import { useCheck } from './use-check';

const KINDS: Record<string, string> = {
  catalog: 'AI Catalog',
  'ai-card': 'Unified AI Card',
  'mcp-registry': 'MCP Registry document',
  'skill-index': 'Index of Agent Skills',
};

export function ValidateView(): ReactNode {
  const [document, setDocument] = useKept('document to validate', '');
  const [strict, setStrict] = useKept('strict validation', false);
  const check = useCheck('validation', { document, strict }, (body) => api().validate({ body }));
  usePostponedRefusal(document !== '');
  return (
    <InspectorPage>
      <div className="columns">
        <Form onSubmit={() => check.run({ document, strict })}>
          <TextField
            label="Document"
            placeholder='{ "name": "…" }'
            rows={20}
            mono
            isRequired
            value={document}
            onChange={setDocument}
          />
          <div className="row apart">
            <Checkbox isSelected={strict} onChange={setStrict}>
              Strict: every warning is an error
            </Checkbox>
            <Button type="submit" variant="primary" isPending={check.isPending}>
              Validate
            </Button>
          </div>
        </Form>
        <div className="stack beside-field">
          <ErrorNotice error={check.error} />
          {check.result && <Report validation={check.result} />}
          {!check.result && !check.error && (
            <Panel flush>
              {check.isPending ? (
                <Loading />
              ) : check.isOutdated && document ? (
                <Empty icon={FileCheck} title="Not validated yet">
                  The document or its options have changed. Validate it again.
                </Empty>
              ) : (
                <Empty icon={FileCheck} title="Paste a catalog, card or profile">
                  Waypost says what it is, what it reads from it, and how to fix each problem.
                </Empty>
              )}
            </Panel>
          )}
        </div>
      </div>
    </InspectorPage>
  );
}

function Outcome({ validation: { readable, problems } }: { validation: Validation }): ReactNode {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  if (!readable) return <Notice tone="bad" title="Waypost cannot read this" />;
  if (errors > 0) return <Notice tone="bad" title={`Readable, with ${plural(errors, 'error')}`} />;
  if (problems.length === 0) return <Notice tone="good" title="Valid" />;
  return <Notice tone="warn" title={`Readable, with ${plural(problems.length, 'warning')}`} />;
}

function Report({ validation }: { validation: Validation }): ReactNode {
  const { kind, name, entries, endpoints, capabilities, problems } = validation;
  return (
    <>
      <Outcome validation={validation} />
      {kind && (
        <Panel title="What Waypost reads">
          <Facts
            facts={{
              Kind: KINDS[kind] ?? findProtocol(kind)?.cardName ?? kind,
              Name: name,
              Entries: entries,
              Endpoints:
                endpoints.length > 0 &&
                endpoints.map((url, index) => (
                  <p key={index} className="mono">
                    {url}
                  </p>
                )),
              Capabilities: capabilities.length > 0 && <Tags values={capabilities} />,
            }}
          />
        </Panel>
      )}
      {problems.length > 0 && (
        <Panel title="Problems" note={problems.length}>
          <ProblemList problems={problems} />
        </Panel>
      )}
    </>
  );
}
