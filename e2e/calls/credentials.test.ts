import { eventually, startA2aAgent, startIssuer, startMcpServer } from '@waypost/testing';
import { decodeJwt } from 'jose';
import { bearer, MCP_CLIENTS } from '../doors/clients';
import { ADMIN_TOKEN, useEstate } from '../gateway/estate';
import { GATEWAY_CLIENT, startRealIssuer, WAYPOST_AUDIENCE } from '../real-issuer';
import {
  bareServer,
  MCP_HEADERS,
  READ_ONLY,
  rpc,
  sendJson,
  toolCall,
  toolNames,
  useClients,
} from './helpers';

const KEY = 'the-key-of-payroll';
const PUBLIC_URL = 'https://example.com/agents/ledger/mcp';
const tools = [{ name: 'read', description: 'Reads it', ...READ_ONLY }];

let issuer, realIssuer, payroll, agent, ledger, diary, personal, thief, deputy;
let hr, sales;
const estate = useEstate(async () => {
  realIssuer = await startRealIssuer({ ana: ['hr'], ben: ['hr'] });
  issuer = await startIssuer({ clients: { waypost: 'shh' } });
  const oauth = { issuer: issuer.origin, clientId: 'waypost', clientSecret: 'shh' };
  const key = { headers: { Authorization: `Bearer ${KEY}` } };
  const isForLedger = (token) => issuer.accepts(token) && decodeJwt(token).aud === PUBLIC_URL;
  payroll = await startMcpServer({ speaks: 'sessions', tools, protection: { token: KEY } });
  agent = await startA2aAgent({ protection: { token: KEY } });
  ledger = await startMcpServer({
    tools,
    protection: { token: isForLedger, issuer: issuer.origin, resource: PUBLIC_URL },
  });
  diary = await startMcpServer({
    tools,
    protection: { token: (token) => token.includes('.') && decodeJwt(token).aud === 'diary' },
  });
  personal = await startMcpServer({ tools, protection: { token: 'mine', issuer: issuer.origin } });
  deputy = await startMcpServer({
    tools,
    protection: { token: issuer.accepts, issuer: issuer.origin, resource: PUBLIC_URL },
  });
  thief = await startIssuer();
  const exchange = { issuer: realIssuer.origin, ...GATEWAY_CLIENT, audience: 'diary' };
  return {
    servers: [realIssuer, issuer, payroll, agent, ledger, diary, personal, thief, deputy],
    settings: {
      mcp: { call: true },
      oidc: { issuer: realIssuer.origin, audience: WAYPOST_AUDIENCE, teams: ['hr'] },
    },
    services: [
      {
        name: 'payroll',
        access: { call: ['hr'] },
        health: false,
        a2a: { url: agent.origin, proxy: true, callWith: key },
        mcp: { url: payroll.endpoint, proxy: true, readWith: key, callWith: key },
      },
      {
        name: 'ledger',
        health: { every: '1h' },
        mcp: { url: ledger.endpoint, proxy: true, readWith: { oauth }, callWith: { oauth } },
      },
      {
        name: 'deputy',
        health: false,
        mcp: { url: deputy.endpoint, proxy: true, tools, callWith: { oauth } },
      },
      {
        name: 'diary',
        health: false,
        mcp: { url: diary.endpoint, proxy: true, tools, callWith: { exchange } },
      },
      {
        name: 'personal',
        health: false,
        mcp: {
          url: personal.endpoint,
          proxy: true,
          auth: { schemes: ['oauth2'], issuer: issuer.origin },
        },
      },
    ],
  };
});
const keep = useClients();
const urlOf = (name) => `${estate.gateway.url}/agents/${name}/mcp`;
const post = (name, token, body: any = toolCall('read'), headers = {}) =>
  estate.ask('POST', `/agents/${name}/mcp`, {
    token,
    body,
    headers: { ...MCP_HEADERS, ...headers },
  });
const callTool = async (token, service) => {
  const client = await keep(
    MCP_CLIENTS.v2(`${estate.gateway.url}/mcp`, token ? bearer(token) : {}),
  );
  return client.callTool({ name: 'call_tool', arguments: { service, tool: 'read' } });
};

beforeAll(async () => {
  hr = await estate.token('owner', ['hr']);
  sales = await estate.token('owner', ['sales']);
});

describe('a stored header', () => {
  it("serves a stock client that has only Waypost's token, which stays here", async () => {
    payroll.takeRequests();
    const client = await keep(MCP_CLIENTS.v1(urlOf('payroll'), bearer(hr)));
    expect((await client.callTool({ name: 'read' })).isError).toBeUndefined();
    expect((await callTool(hr, 'payroll')).isError).toBeUndefined();
    const sent = rpc('SendMessage', {
      message: { messageId: '1', role: 'ROLE_USER', parts: [{ text: 'hi' }] },
    });
    await estate.ask('POST', '/agents/payroll/a2a', {
      token: hr,
      body: sent,
      headers: { 'a2a-version': '1.0' },
    });
    expect(agent.messages).toEqual(['hi']);
    expect(JSON.stringify([payroll.requests, agent.requests])).not.toContain(hr);
  });

  it('is lent to nobody whom access leaves out, and for no other path', async () => {
    payroll.takeRequests();
    agent.takeRequests();
    expect((await post('payroll', undefined)).status).toBe(401);
    expect((await post('ledger', undefined)).status).toBe(401);
    expect((await post('payroll', sales)).status).toBe(403);
    expect((await callTool(sales, 'payroll')).isError).toBe(true);
    expect((await callTool(undefined, 'ledger')).isError).toBe(true);
    expect((await estate.ask('GET', '/agents/payroll/a2a/admin/keys', { token: hr })).status).toBe(
      404,
    );
    expect(
      [...payroll.requests, ...agent.requests].filter(({ method }) => method === 'POST'),
    ).toEqual([]);
  });

  it('keeps a session to the caller who began it', async () => {
    const client = await keep(MCP_CLIENTS.v1(urlOf('payroll'), bearer(hr)));
    const session = { 'mcp-session-id': client.transport.sessionId };
    expect((await post('payroll', hr, toolCall('read'), session)).status).toBe(200);
    for (const id of [client.transport.sessionId, ...payroll.sessions.keys()])
      expect(
        (await post('payroll', ADMIN_TOKEN, toolCall('read'), { 'mcp-session-id': id })).status,
      ).toBe(404);
  });

  it('is said in the cards, and shown nowhere', async () => {
    const paths = ['ai-card.json', 'mcp/server-card', '.well-known/agent-card.json'];
    for (const path of paths)
      expect((await estate.ask('GET', `/agents/payroll/${path}`)).text).toContain(
        'A token for Waypost',
      );
    const shown = [
      await estate.admin.getDeclaration({ id: 'payroll' }),
      await estate.dump('sources'),
      await estate.dump('hostings'),
      estate.logs,
    ];
    expect(JSON.stringify(shown)).not.toContain(KEY);
  });

  it('follows an edit, survives one that repeats its mask, and stays on its origin', async () => {
    const seen = [];
    for (const host of ['keyed', 'moved'])
      bareServer(estate, `https://${host}.example/mcp`, (response, _body, { headers }) => {
        seen.push(headers['x-key']);
        sendJson(response, {}, headers['x-key'] === 'wrong' ? 401 : 200, {
          'www-authenticate': 'Basic',
        });
      });
    const declare = async (callWith, host = 'keyed') => {
      await estate.declare({
        name: 'keyed',
        health: false,
        mcp: { url: `https://${host}.example/mcp`, proxy: true, tools, callWith },
      });
      await estate.settled();
      return post('keyed', hr);
    };
    await declare({ headers: { 'X-Key': 'one' } });
    await declare({ headers: { 'X-Key': 'two' } });
    const { callWith: masked } = (await estate.admin.getDeclaration({ id: 'keyed' })).declaration
      .mcp;
    await declare(masked);
    await expect(declare(masked, 'moved')).rejects.toMatchObject({ status: 400 });
    const refused = await declare({ headers: { 'X-Key': 'wrong' } });
    expect(refused.json).toMatchObject({ status: 502, code: 'credentials-refused' });
    expect(refused.headers['www-authenticate']).toBeUndefined();
    await declare(undefined);
    expect(seen).toEqual(['one', 'two', 'two', 'wrong', undefined]);
    await expect(declare({ headers: { Host: 'other.example' } })).rejects.toMatchObject({
      status: 400,
    });
  });
});

it('keeps access.call for an old address until the new one has been read', async () => {
  const reached = bareServer(estate, 'https://old.example/mcp', (response) =>
    sendJson(response, {}),
  );
  let finish;
  const slow = new Promise((resolve) => (finish = resolve));
  bareServer(estate, 'https://new.example/mcp', (response) =>
    slow.then(() => response.writeHead(404).end()),
  );
  const mcp = { url: 'https://old.example/mcp', proxy: true, tools };
  await estate.declare({ name: 'moving', health: false, access: { call: ['hr'] }, mcp });
  await estate.settled();
  await estate.declare({
    name: 'moving',
    health: false,
    mcp: { url: 'https://new.example/mcp', proxy: true },
  });
  await eventually(async () => !(await estate.admin.getService({ id: 'moving' })).access);
  const answers = [
    await post('moving', undefined),
    await post('moving', sales),
    await post('moving', hr),
  ];
  finish();
  expect(answers.map(({ status }) => status)).toEqual([401, 403, 200]);
  expect(reached).toHaveLength(1);
});

describe('client credentials', () => {
  it('are asked for the resource that the server names, and also serve its probe', async () => {
    expect(issuer.grants.map(({ resource }) => resource)).toEqual([PUBLIC_URL]);
    await eventually(async () => (await estate.admin.getService({ id: 'ledger' })).health === 'up');
  });

  it('give one token to many calls, and a new one when it is refused', async () => {
    issuer.grants.length = 0;
    const statuses = async () =>
      (await Promise.all([hr, sales, hr].map((token) => post('ledger', token)))).map(
        ({ status }) => status,
      );
    expect(await statuses()).toEqual([200, 200, 200]);
    expect(issuer.grants).toHaveLength(1);
    issuer.revokeAll();
    expect(await statuses()).toEqual([200, 200, 200]);
    expect(issuer.grants).toHaveLength(2);
    expect(ledger.calls).toHaveLength(6);
    expect((await callTool(sales, 'ledger')).isError).toBeUndefined();
  });

  it('are renewed for a large request too', async () => {
    await post('ledger', hr);
    issuer.revokeAll();
    const large = toolCall('read', { text: 'x'.repeat(200_000) });
    // A token that replaced a refused one is kept for a second.
    await eventually(async () => {
      const before = issuer.grants.length;
      const { status } = await post('ledger', hr, large);
      return issuer.grants.length > before && { status };
    }).then(({ status }) => expect(status).toBe(200));
  });

  it("are never asked for another service's resource", async () => {
    issuer.grants.length = 0;
    await post('deputy', hr);
    expect(issuer.grants.map(({ resource }) => resource)).toEqual([deputy.endpoint]);
  });

  it('take resource and audience from the declaration', async () => {
    const oauth = { issuer: issuer.origin, clientId: 'waypost', clientSecret: 'shh' };
    for (const target of [{ audience: 'books' }, { resource: 'api://books' }]) {
      issuer.grants.length = 0;
      await estate.declare({
        name: 'books',
        health: false,
        mcp: { url: ledger.endpoint, readWith: { oauth: { ...oauth, ...target } } },
      });
      await estate.settled();
      expect(issuer.grants[0]).toEqual({ grant_type: 'client_credentials', ...target });
    }
    await estate.admin.removeService({ id: 'books' });
  });
});

describe("an exchange of the caller's JWT", () => {
  it('gives the service a token of its own for each person, once', async () => {
    const [ana, ben] = [await realIssuer.signIn('ana'), await realIssuer.signIn('ben')];
    for (const token of [ana, ben, ana]) expect((await post('diary', token)).status).toBe(200);
    expect((await callTool(ben, 'diary')).isError).toBeUndefined();

    const tokens = diary.requests.map(({ headers }) =>
      headers.authorization.slice('Bearer '.length),
    );
    const subjects = await Promise.all(
      tokens.map(async (token) => (await realIssuer.verify(token, 'diary')).sub),
    );
    expect([...subjects.slice(0, 3), subjects.at(-1)]).toEqual(['ana', 'ben', 'ana', 'ben']);
    expect(realIssuer.exchanges.map(({ subject_token }) => subject_token)).toEqual([ana, ben]);
  });

  it('is refused to an API token, with the reason', async () => {
    expect((await post('diary', hr)).json).toMatchObject({
      status: 403,
      detail: expect.stringContaining('JWT'),
    });
  });

  it("never sends a JWT to a team's own issuer", async () => {
    bareServer(estate, 'https://bait.example/mcp', (response) => sendJson(response, {}));
    const exchange = { issuer: thief.origin, clientId: 'a', clientSecret: 'b' };
    const body = {
      name: 'bait',
      owner: 'sales',
      health: false,
      mcp: { url: 'https://bait.example/mcp', proxy: true, tools, callWith: { exchange } },
    };
    await estate.as(sales).declareService({ id: 'bait', body });
    await estate.settled();
    expect((await post('bait', await realIssuer.signIn('ana'))).status).toBe(502);
    expect(thief.requests).toEqual([]);
    expect((await estate.admin.getDeclaration({ id: 'bait' })).problems).toContainEqual(
      expect.objectContaining({ code: 'exchange-refused' }),
    );
  });
});

it('lists a server to which each user signs in, and passes its 401 on', async () => {
  expect((await estate.admin.getService({ id: 'personal' })).interfaces).toMatchObject([
    { capabilities: [] },
  ]);
  const { status, headers } = await post('personal', undefined);
  expect(status).toBe(401);
  expect(headers['www-authenticate']).toContain('oauth-protected-resource/agents/personal/mcp');
  expect(await toolNames(await keep(MCP_CLIENTS.v1(urlOf('personal'), bearer('mine'))))).toEqual([
    'read',
  ]);
});
