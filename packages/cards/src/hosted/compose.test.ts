import { a2a, faults, host, liveMcp, publish, serviceOf, settingsAt } from '../samples.test-data';

const BASE = 'https://example.org/agents/billing';
const binding = (url, protocolBinding = 'JSONRPC') => ({
  url,
  protocolBinding,
  protocolVersion: '1.0',
});
const agentAt = (url, members = {}) => ({
  a2a: serviceOf(
    a2a({ supportedInterfaces: [binding(url)], ...members }),
    'http://billing:8080/.well-known/agent-card.json',
  ),
});
const proxied = { a2a: { url: 'http://billing:8080', proxy: true } };

describe('a hosted service', () => {
  it('says what its servers say, but for what is declared', () => {
    const readings = {
      ...agentAt('https://pay.example.org/rpc'),
      mcp: liveMcp('https://pay.example.org/mcp'),
    };
    const declared = {
      a2a: { url: 'https://pay.example.org' },
      mcp: { url: 'https://pay.example.org/mcp' },
    };
    expect(host(declared, readings)).toMatchObject({
      service: {
        identifier: 'urn:air:example.org:billing',
        name: 'billing',
        title: 'Billing',
        description: 'Refunds orders',
        cardUrl: `${BASE}/ai-card.json`,
        interfaces: [{ capabilities: [{ id: 'refund' }] }, { capabilities: [{ name: 'convert' }] }],
      },
      upstreams: { a2a: 'https://pay.example.org/rpc', mcp: 'https://pay.example.org/mcp' },
      problems: [],
    });
    const overrides = {
      title: 'Pay',
      description: 'Pays',
      tags: ['x'],
      examples: ['pay me'],
      maturity: 'preview',
    };
    expect(host({ ...declared, ...overrides }, readings).service).toMatchObject(overrides);
  });

  it('needs no reading for declared skills, tools or packages', () => {
    const packages = [{ registryType: 'npm', identifier: 'rates' }];
    const { service } = host({
      a2a: { url: 'https://pay.example.org/rpc', streaming: true, skills: [{ name: 'Refund' }] },
      mcp: { packages, tools: [{ name: 'convert' }] },
    });
    expect(service.interfaces).toMatchObject([
      {
        protocolVersions: ['1.0', '0.3'],
        features: { streaming: true },
        capabilities: [{ id: 'Refund' }],
      },
      { transport: 'stdio', packages, capabilities: [{ name: 'convert', kind: 'tool' }] },
    ]);
  });

  it('publishes declared auth in place of the schemes of its card', () => {
    const auth = { schemes: ['oauth2'], issuer: 'https://auth.example.org/t1', scopes: ['pay'] };
    const readings = agentAt('http://billing:8080/rpc', {
      securitySchemes: { b: { type: 'http', scheme: 'basic' } },
    });
    const [iface] = host({ a2a: { ...proxied.a2a, auth } }, readings).service.interfaces;
    expect(iface.auth).toEqual(auth);
    expect(serviceOf(iface.card).interfaces[0].auth).toEqual(auth);
  });

  it('has a problem when it publishes an internal address, unless Waypost is on loopback too', () => {
    const declared = { a2a: { url: 'http://127.0.0.1:8080' } };
    const local = settingsAt('http://127.0.0.1:4280');
    expect(faults(host(declared, agentAt('http://localhost:8080/')))).toEqual([
      'internal-address /a2a/url',
    ]);
    expect(faults(host(declared, agentAt('http://localhost:8080/'), local))).toEqual([]);
    expect(faults(host(declared, agentAt('http://localhost:9999/'), local))).toEqual([
      'internal-address /a2a/url',
    ]);
  });

  it('publishes no A2A card when there is nothing to call', async () => {
    const hosted = host(proxied, agentAt('soon'));
    expect(faults(hosted)).toEqual(['missing-endpoint /a2a/url']);
    expect(Object.keys((await publish(hosted)).cards)).toEqual(['ai']);
  });
});

describe('behind the proxy', () => {
  it('is called on the declared origin, at the path that its card gives', () => {
    const { service, upstreams } = host(
      proxied,
      agentAt('http://localhost:9999/rpc?v=1'),
      settingsAt('https://example.org/ai'),
    );
    expect(service.interfaces[0].endpoint).toBe('https://example.org/ai/agents/billing/a2a');
    expect(upstreams).toEqual({ a2a: 'http://billing:8080/rpc?v=1' });
  });

  it('is called at the declared URL when its card already names the proxy', () => {
    const declared = {
      a2a: { url: 'http://billing:8080/pay/.well-known/agent-card.json', proxy: true },
    };
    expect(host(declared, agentAt(`${BASE}/a2a`)).upstreams).toEqual({
      a2a: 'http://billing:8080/pay/',
    });
  });

  it('publishes only the bindings that the proxy carries', () => {
    const supportedInterfaces = [
      binding('billing:50051', 'GRPC'),
      binding('http://billing:8080/a2a'),
      binding('http://billing:8080/a2a/rest', 'HTTP+JSON'),
      binding('http://billing:8080/elsewhere', 'HTTP+JSON'),
    ];
    const [iface] = host(proxied, agentAt('', { supportedInterfaces })).service.interfaces;
    expect(iface.card.supportedInterfaces).toEqual([
      binding(`${BASE}/a2a`),
      binding(`${BASE}/a2a/rest`, 'HTTP+JSON'),
    ]);
  });

  it('leaves no internal address in the service or in its documents', async () => {
    const readings = {
      ...agentAt('http://localhost:8080/rpc', {
        description: 'Call http://localhost:8080/rpc. See http://10.1.2.3/help, or billing:8080.',
        documentationUrl: 'http://billing:8080/docs',
        iconUrl: 'http://cdn.svc.cluster.local/icon.png',
        provider: { organization: 'Pay', url: 'http://[::1]:8080' },
        additional_interfaces: [{ url: 'http://billing:8080/v1', transport: 'HTTP+JSON' }],
        capabilities: {
          extendedAgentCard: true,
          extensions: [
            {
              uri: 'urn:x',
              params: { 'http://billing:8080/k': ['ws://billing:8080'], kept: null },
            },
          ],
        },
        securitySchemes: {
          o: {
            type: 'openIdConnect',
            openIdConnectUrl: 'http://keycloak:8080/.well-known/openid-configuration',
          },
        },
        skills: [
          {
            id: 'a',
            name: 'A',
            endpoint: 'http://192.168.0.9/a',
            examples: ['see https://example.com/public'],
          },
        ],
        signatures: [{ protected: 'e30', signature: 'AA' }],
      }),
      mcp: liveMcp('http://mcp.corp.example.net/mcp', {
        instructions: 'Runs on mcp.corp.example.net',
        resources: [{ uri: 'http://mcp.corp.example.net/files/1' }],
      }),
    };
    const hosted = host(
      { ...proxied, mcp: { url: 'http://mcp.corp.example.net/mcp', proxy: true } },
      readings,
    );
    const all = JSON.stringify([hosted.service, await publish(hosted)]);
    expect(all).not.toMatch(
      /localhost|:8080|10\.1\.2|192\.168|cluster\.local|keycloak|corp\.example|::1|extendedAgentCard|signatures/,
    );
    expect(all).toContain('see https://example.com/public');
    expect(hosted.service.description).toBe(`Call ${BASE}/a2a. See ${BASE}/, or example.org.`);
    expect(hosted.service.interfaces[0].auth.schemes).toEqual(['oauth2']);
    expect(faults(hosted)).toEqual([
      'internal-link /a2a/url',
      'internal-link /mcp/url',
      'signature-dropped /a2a/url',
    ]);
  });

  it('warns of a binding that it leaves out', () => {
    const supportedInterfaces = [
      binding('http://billing:8080/rpc'),
      binding('http://billing:8080/rest', 'HTTP+JSON'),
    ];
    expect(faults(host(proxied, agentAt('', { supportedInterfaces })))).toEqual([
      'binding-left-out /a2a/url',
    ]);
  });

  it("publishes a tool's schemas as they are, and warns of one that has its address", () => {
    const hostWith = (urls) => {
      const target = { type: 'string', enum: urls, default: urls[0] };
      const inputSchema = { type: 'object', properties: { target } };
      const url = 'http://billing:8081/mcp';
      const mcp = liveMcp(url, { tools: [{ name: 'ping', description: 'Pings', inputSchema }] });
      const hosted = host({ mcp: { url, proxy: true } }, { mcp });
      expect(hosted.service.interfaces[0].capabilities[0].inputSchema).toEqual(inputSchema);
      return faults(hosted);
    };
    expect(hostWith(['http://localhost:3000', 'http://localhost:4000'])).toEqual([]);
    expect(hostWith(['http://billing:8081/a'])).toEqual(['internal-address-in-schema /mcp/url']);
  });

  it('warns when the server names another OAuth resource than its public URL', () => {
    const mcp = liveMcp('http://billing:8081/mcp');
    mcp.interfaces[0].auth = { schemes: ['oauth2'], resource: 'http://billing:8081/mcp' };
    const hosted = host({ mcp: { url: 'http://billing:8081/mcp', proxy: true } }, { mcp });
    expect(faults(hosted)).toEqual(['resource-mismatch /mcp/url']);
    expect(hosted.service.interfaces[0].auth.resource).toBe(`${BASE}/mcp`);
  });

  it('is published at a publicUrl in the same way', () => {
    const mcp = {
      url: 'http://billing:8081/mcp',
      publicUrl: 'https://api.example.org/billing/mcp',
      tools: [],
    };
    const { service, upstreams, problems } = host({ mcp });
    expect(JSON.stringify(service)).not.toContain('8081');
    expect([service.interfaces[0].endpoint, upstreams.mcp, problems]).toEqual([
      mcp.publicUrl,
      mcp.url,
      [],
    ]);
  });
});
