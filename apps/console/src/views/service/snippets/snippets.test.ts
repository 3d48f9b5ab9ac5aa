import { snippetsFor } from '.';

function textsFor(iface, name = 'Rates') {
  const whole = { auth: { schemes: [] }, protocolVersions: [], capabilities: [], ...iface };
  const snippets = snippetsFor({ name, examples: [] }, whole);
  return Object.fromEntries(snippets.map(({ client, text }) => [client, text]));
}

describe('snippets for clients', () => {
  const endpoint = 'https://example.com/mcp';

  it('give an MCP host the endpoint, and a header only where it cannot run OAuth', () => {
    const serverWith = (schemes) =>
      JSON.parse(textsFor({ protocol: 'mcp', endpoint, auth: { schemes } }).JSON).mcpServers.rates;
    expect(serverWith(['oauth2'])).toEqual({ type: 'http', url: endpoint });
    expect(serverWith(['bearer']).headers).toEqual({ Authorization: 'Bearer YOUR_TOKEN' });
  });

  it.each([
    [{}, { schemes: ['bearer'], waypostToken: true }, ['Authorization']],
    [{ visibility: 'private' }, { schemes: [] }, ['Waypost-Authorization']],
    [
      { access: { call: ['hr'] } },
      { schemes: ['bearer'] },
      ['Waypost-Authorization', 'Authorization'],
    ],
  ])('ask for Waypost’s token where the proxy does: %j', (rules, auth, names) => {
    const service: any = { id: 'hr', name: 'hr', hosted: true, examples: [], ...rules };
    const iface: any = {
      protocol: 'mcp',
      endpoint: 'https://example.com/agents/hr/mcp',
      cardUrl: 'https://example.com/agents/hr/mcp/server-card',
      auth,
    };
    const { headers } = JSON.parse(snippetsFor(service, iface)[0].text).mcpServers.hr;
    expect(Object.keys(headers)).toEqual(names);
    expect(headers[names[0]]).toBe('Bearer YOUR_WAYPOST_TOKEN');
  });

  it('give Waypost’s token to the card of a private agent, and not to the agent itself', () => {
    const service: any = {
      id: 'hr',
      name: 'hr',
      hosted: true,
      examples: [],
      visibility: 'private',
    };
    const iface: any = {
      protocol: 'a2a',
      endpoint: 'https://hr.example/a2a',
      cardUrl: 'https://example.com/agents/hr/.well-known/agent-card.json',
      auth: { schemes: [] },
      protocolVersions: ['1.0'],
      capabilities: [],
    };
    const lines = snippetsFor(service, iface).flatMap(({ text }) => text.split('\n'));
    expect(lines.filter((line) => line.includes('WAYPOST_TOKEN'))).toEqual([
      expect.stringContaining('cardResolver'),
    ]);
  });

  it('do not ask for Waypost’s token at another host with the proxy’s path', () => {
    const service: any = {
      id: 'hr',
      name: 'hr',
      hosted: true,
      examples: [],
      visibility: 'private',
    };
    const iface: any = {
      protocol: 'mcp',
      endpoint: 'https://other.example/agents/hr/mcp',
      cardUrl: 'https://example.com/agents/hr/mcp/server-card',
      auth: { schemes: [] },
    };
    expect(JSON.stringify(snippetsFor(service, iface))).not.toContain('WAYPOST_TOKEN');
  });

  it.each([
    ['/a/{id}', { curl: 'curl --globoff https://YOUR_API_HOST/a/YOUR_ID' }],
    ['/../{id}', {}],
  ])('make what they can of the path %s with an object in it', (path, texts) => {
    const http = { method: 'GET', path, arguments: [{ argument: 'id', in: 'path', name: 'id' }] };
    const inputSchema = { properties: { id: { type: 'object' } }, required: ['id'] };
    expect(textsFor({ protocol: 'openapi', capabilities: [{ http, inputSchema }] })).toEqual(texts);
  });

  it('keep a card’s name from becoming an option or a command', () => {
    expect(textsFor({ protocol: 'mcp', endpoint }, '--x; $(y)')['Claude Code']).toBe(
      `claude mcp add --transport http x-y ${endpoint}`,
    );
  });

  it('run the first package that is plainly named, at its version', () => {
    const packages = [
      { registryType: 'npm', identifier: '--call=x' },
      { registryType: 'npm', identifier: '@example/rates', version: '1.2.0' },
    ];
    expect(textsFor({ protocol: 'mcp', packages })['Claude Code']).toBe(
      'claude mcp add rates -- npx -y @example/rates@1.2.0',
    );
  });

  it.each([
    ['1.0', 'SendMessage'],
    ['0.3', 'message/send'],
  ])('speak A2A %s to an agent that has it', (version, method) => {
    const { curl } = textsFor({ protocol: 'a2a', endpoint, protocolVersions: [version] });
    expect(curl).toContain(`"method":"${method}"`);
  });

  it.each(['mcp', 'a2a'])('are not offered for a %s address that is not http(s)', (protocol) => {
    expect(textsFor({ protocol, endpoint: 'file:///x', cardUrl: 'javascript:1' })).toEqual({});
  });
});
