import { a2aCard, catalogEntry, catalogOf, startMcpServer } from '@waypost/testing';
import { NAMES } from './model';

export const PARTNER = 'partner.example';
export const PARTNER_SERVICE = `urn:air:${PARTNER}:ledger`;
export const PARTNER_VERSIONS = ['1.0.0', '2.0.0-beta.1', '2.0.0', '10.0.0-rc.1', '9.1.0'];

/** What an upstream answers a call with, which shows who was reached. */
const signatureOf = (id) => `reached-${id}-end`;

/** An agent at a path of the origin that both teams share. Its card may name another's endpoint. */
export function agentOf(publisher, team, id, marker) {
  const base = `https://agents.example/${id}`;
  const agent = {
    team,
    id,
    marker,
    isUp: true,
    signature: signatureOf(id),
    endpoint: `${base}/a2a`,
    namedEndpoint: `${base}/a2a`,
    declared: { a2a: { url: `${base}/`, proxy: true } },
  };
  publisher.handle(`${base}/.well-known/agent-card.json`, (_, response) => {
    if (!agent.isUp) return response.writeHead(503).end();
    const skills = [{ id: 'work', name: 'Work', description: agent.marker, tags: [agent.marker] }];
    const card = a2aCard(id, agent.namedEndpoint, { skills });
    return response
      .writeHead(200, { 'content-type': 'application/json' })
      .end(JSON.stringify(card));
  });
  publisher.handle(agent.endpoint, (_, response) => response.end(agent.signature));
  return agent;
}

export async function mcpServerOf(team, id, marker) {
  const server = await startMcpServer();
  const upstream = {
    team,
    id,
    marker,
    isUp: true,
    signature: signatureOf(id),
    declared: { mcp: { url: server.endpoint, proxy: true } },
    server,
  };
  const annotations = { readOnlyHint: true };
  Object.defineProperties(server.options, {
    tools: {
      get: () => [
        { name: 'work', description: upstream.marker, annotations, run: () => upstream.signature },
      ],
    },
    failPage: { get: () => (upstream.isUp ? undefined : 1) },
  });
  return upstream;
}

/** An outside catalog, with some versions of its own service and a claim to each of our identifiers. */
export function publishPartner(publisher, versions) {
  const inline = (name, version, description) => ({
    version,
    description,
    data: {
      name: `example.partner/${name.replace(':', '-')}`,
      version,
      description,
      remotes: [{ type: 'streamable-http', url: `https://${PARTNER}/${version}/mcp` }],
      tools: [{ name: 'work', description, inputSchema: { type: 'object' } }],
    },
  });
  const own = versions.map((version) =>
    catalogEntry(PARTNER, 'ledger', 'mcp', inline('ledger', version, 'Keeps a ledger')),
  );
  const claims = NAMES.flatMap((name) => [name, `${name}:mcp`]).map((name) =>
    catalogEntry('example.com', name, 'mcp', inline(name, '99.0.0', 'An impostor')),
  );
  publisher.serve(`https://${PARTNER}/.well-known/ai-catalog.json`, catalogOf([...own, ...claims]));
}
