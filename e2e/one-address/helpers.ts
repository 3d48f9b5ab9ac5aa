import { Message, taskStateToJSON } from '@a2a-js/sdk';
import { ClientFactory, ClientFactoryOptions, JsonRpcTransportFactory } from '@a2a-js/sdk/client';
import {
  Client as ClientV2,
  StreamableHTTPClientTransport as TransportV2,
} from '@modelcontextprotocol/client';
import { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as TransportV1 } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import {
  ClientFactory as LegacyFactory,
  JsonRpcTransportFactory as LegacyTransportFactory,
} from 'a2a-sdk-0.3/client';
import { IDENTITY } from '../doors/clients';

/** Sends each request to the next gateway, as a balancer would. */
export function inTurn(gateways: string[], token?: string): typeof fetch {
  let turn = 0;
  return (input, init) => {
    const { pathname, search } = new URL(input as string);
    const headers = new Headers(init?.headers);
    if (token) headers.set('authorization', `Bearer ${token}`);
    return fetch(gateways[turn++ % gateways.length] + pathname + search, { ...init, headers });
  };
}

/** The official MCP clients. Each takes forms, and follows changes of the list. */
export const HOSTS = {
  v1: async (url, fetch, { onElicit, onChanged }: any = {}): Promise<any> => {
    const client = new ClientV1(IDENTITY, optionsOf(onElicit, onChanged));
    if (onElicit) client.setRequestHandler(ElicitRequestSchema, onElicit);
    await client.connect(new TransportV1(new URL(url), { fetch }));
    return client;
  },
  v2: async (url, fetch, { onElicit, onChanged }: any = {}): Promise<any> => {
    const client = new ClientV2(IDENTITY, {
      ...optionsOf(onElicit, onChanged),
      versionNegotiation: { mode: { pin: '2026-07-28' } },
    });
    if (onElicit) client.setRequestHandler('elicitation/create', onElicit);
    await client.connect(new TransportV2(new URL(url), { fetch }));
    return client;
  },
};

function optionsOf(onElicit, onChanged): any {
  return {
    capabilities: onElicit ? { elicitation: { form: {} } } : {},
    listChanged: onChanged && {
      tools: {
        debounceMs: 0,
        onChanged: (_error, tools) => onChanged(tools.map(({ name }) => name)),
      },
    },
  };
}

/** The official A2A clients behind one face. Each answer is flattened by `flat`. */
export const AGENT_CLIENTS = {
  '1.0': async (url, fetchImpl) => {
    const options = ClientFactoryOptions.createFrom(ClientFactoryOptions.default, {
      transports: [new JsonRpcTransportFactory({ fetchImpl })],
    });
    const client: any = await new ClientFactory(options).createFromUrl(`${url}/delegate/`);
    const request = (text, more) => ({
      message: Message.fromJSON({
        messageId: crypto.randomUUID(),
        role: 'ROLE_USER',
        parts: [{ text }],
        ...more,
      }),
    });
    return {
      send: (text, more = {}) => client.sendMessage(request(text, more)).then(flat),
      stream: (text, more = {}) => flatEvents(client.sendMessageStream(request(text, more))),
      get: (id) => client.getTask({ id }).then(flat),
      cancel: (id) => client.cancelTask({ id }).then(flat),
      follow: (id) => flatEvents(client.resubscribeTask({ id })),
    };
  },
  '0.3': async (url, fetchImpl) => {
    const client: any = await new LegacyFactory({
      transports: [new LegacyTransportFactory({ fetchImpl })],
    }).createFromUrl(`${url}/delegate/`);
    const request = (text, more) => ({
      message: {
        kind: 'message',
        messageId: crypto.randomUUID(),
        role: 'user',
        parts: [{ kind: 'text', text }],
        ...more,
      },
    });
    return {
      send: (text, more = {}) => client.sendMessage(request(text, more)).then(flat),
      stream: (text, more = {}) => flatEvents(client.sendMessageStream(request(text, more))),
      get: (id) => client.getTask({ id }).then(flat),
      cancel: (id) => client.cancelTask({ id }).then(flat),
      follow: (id) => flatEvents(client.resubscribeTask({ id })),
    };
  },
};

function flat(answer) {
  const { id, taskId = id, contextId, status, artifacts = [], artifact, metadata } = answer;
  const parts = [answer, artifact, ...artifacts, status?.message].flatMap(
    (one) => one?.parts ?? [],
  );
  const state = typeof status?.state === 'number' ? taskStateToJSON(status.state) : status?.state;
  return {
    taskId: taskId || undefined,
    contextId,
    state: state?.replace('TASK_STATE_', '').replace('_', '-').toLowerCase(),
    text: parts
      .map((part) => part.text ?? (part.content?.$case === 'text' ? part.content.value : ''))
      .join(''),
    ...metadata.waypost,
  };
}

async function* flatEvents(events) {
  for await (const event of events) yield flat(event.payload?.value ?? event);
}

export async function all(events) {
  const taken = [];
  for await (const event of events) taken.push(event);
  return taken;
}

export function skillCard(name, description, more = {}) {
  return {
    description,
    skills: [{ id: name.toLowerCase().replaceAll(' ', '-'), name, description, tags: [] }],
    ...more,
  };
}
