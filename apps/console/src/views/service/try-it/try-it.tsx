import type { ServiceRecord } from '@waypost/model';
import { Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '../../../api/queries';
import { QueryView } from '../../../shared/query-view';
import { Panel } from '../../../ui/panel';
import { Empty } from '../../../ui/states';
import { TryMessage } from './try-message';
import { TryTool } from './try-tool';

export function TryIt({ service }: { service: ServiceRecord }): ReactNode {
  const tools = service.interfaces
    .flatMap(({ protocol, capabilities }) => (protocol === 'mcp' ? capabilities : []))
    .filter(({ kind }) => kind === 'tool');
  return (
    <QueryView query={useApi('getTrialOptions', { id: service.id })}>
      {(options) => (
        <>
          {tools.length > 0 && <TryTool id={service.id} tools={tools} options={options.tools} />}
          {options.agent && <TryMessage service={service} refusal={options.agent.refusal} />}
          {tools.length === 0 && !options.agent && (
            <Panel flush>
              <Empty icon={Unplug} title="There is nothing to try">
                Waypost knows no tool of this server.
              </Empty>
            </Panel>
          )}
        </>
      )}
    </QueryView>
  );
}
