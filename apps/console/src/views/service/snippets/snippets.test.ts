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
