import { hostedIdentifier } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import { SAMPLE_VERSION } from './hosting/sample';
import type { Sample } from './hosting/sample';
import { startSite } from './hosting/site';
import type { Site } from './hosting/site';
import { customs } from './samples/customs';
import { shipping } from './samples/shipping';

const DOMAIN = 'partner.example';

/** Another company's domain, which publishes its own catalog with no Waypost behind it. */
export async function startPartner(hostname?: string): Promise<Site> {
  const site = await startSite([shipping, customs], hostname);
  const documents = {
    '/.well-known/ai-catalog.json': catalogAt(site.url),
    '/shipping/mcp/server-card': serverCard(shipping, `${site.url}/shipping/mcp`),
  };
  for (const [path, document] of Object.entries(documents)) {
    site.app.get(path, (_request, response) => void response.json(document));
  }
  return site;
}

function catalogAt(url: string): JsonObject {
  return {
    specVersion: '0.9',
    host: { displayName: 'Partner Logistics', identifier: `did:web:${DOMAIN}` },
    entries: [
      {
        ...entryOf(shipping),
        type: 'application/mcp-server-card+json',
        url: `${url}/shipping/mcp/server-card`,
        representativeQueries: ['where is my parcel', 'what does it cost to ship a 2 kg package'],
      },
      {
        ...entryOf(customs),
        type: 'application/a2a-agent-card+json',
        url: `${url}/customs/.well-known/agent-card.json`,
        representativeQueries: ['estimate import duty', 'what will customs charge for these goods'],
      },
    ],
  };
}

function entryOf({ name, title, description }: Sample): JsonObject {
  const identifier = hostedIdentifier(DOMAIN, name);
  return { identifier, displayName: title, description, tags: ['logistics'] };
}

/** A current server card lists no tools, so Waypost reads them from the server. */
function serverCard({ name, title, description }: Sample, url: string): JsonObject {
  return {
    $schema: 'https://static.modelcontextprotocol.io/schemas/v1/server-card.schema.json',
    name: `example.partner/${name}`,
    title,
    description,
    version: SAMPLE_VERSION,
    remotes: [{ type: 'streamable-http', url }],
  };
}
