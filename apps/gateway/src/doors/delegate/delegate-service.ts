import { hostedIdentifier, RESERVED_NAME } from '@waypost/model';
import type { Service, Settings } from '@waypost/model';
import { VERSION } from '@waypost/runtime';
import { DELEGATE_SKILL } from '../../calls/agents/agent-rules';
import { ownUrls } from '../../platform/public-urls';
import { A2A_VERSIONS } from '../a2a/json-rpc';

const MODES = ['text/plain', 'application/json'];

/** Its cards name no agent, since those depend on who asks. */
export function delegateService({ host }: Settings): Service {
  const urls = ownUrls(host.publicUrl);
  const description = `Passes each task to the agent of ${host.name} that does it, and asks when it is not sure which.`;
  return {
    identifier: hostedIdentifier(host.domain, `${RESERVED_NAME}.delegate`),
    version: VERSION,
    name: 'delegate',
    title: `${host.name} delegate`,
    description,
    tags: ['delegation'],
    examples: [],
    publisher: { name: host.name, identifier: `did:web:${host.domain}`, url: urls.home },
    cardUrl: urls.delegateAiCard,
    interfaces: [
      {
        protocol: 'a2a',
        endpoint: urls.delegate,
        cardUrl: urls.delegateCard,
        transport: 'JSONRPC',
        protocolVersions: A2A_VERSIONS,
        auth: { schemes: ['bearer'], optional: true, waypostToken: true },
        features: { streaming: true, pushNotifications: false },
        inputModes: MODES,
        outputModes: MODES,
        capabilities: [
          {
            kind: 'skill',
            id: DELEGATE_SKILL,
            name: 'Delegate a task',
            description,
            tags: ['delegation'],
          },
        ],
      },
    ],
    entries: [],
  };
}
