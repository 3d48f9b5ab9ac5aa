import { createClient } from '@waypost/client';

/** Nothing in a data set may expire before it is opened. */
export const LONG = '36500d';

/** Whether a crawl is due depends on the day that it is asked. */
const timeless = (status) => ({ ...status, crawling: undefined });

/** All that users can read of what they stored. */
export async function answersOf(waypost) {
  const client = createClient({ baseUrl: waypost.url, token: waypost.adminToken });
  const items = async (page) => (await page).items;
  const services = await items(client.listServices());
  const sources = await items(client.listSources());
  const catalog: any = await (await fetch(`${waypost.url}/.well-known/ai-catalog.json`)).json();

  return {
    // Waypost's own entries change with its version.
    entries: catalog.entries.filter(({ identifier }) => !identifier.includes(':waypost')),
    services: await Promise.all(
      services.map(async ({ id }) => ({
        service: await client.getService({ id }),
        history: await items(client.listHistory({ id })),
        revisions: await items(client.listRevisions({ id })),
      })),
    ),
    sources: sources.map(timeless),
    traces: await Promise.all(sources.map(({ id }) => client.getSourceTrace({ id }))),
    declarations: (await items(client.listDeclarations())).map(timeless),
    changes: await items(client.listChanges({ limit: 1000 })),
    decisions: await items(client.listDecisions()),
    blocks: await items(client.listBlocks()),
    tokens: await items(client.listTokens()),
    webhooks: await items(client.listWebhooks()),
    lessons: await items(client.listLessons()),
    toolsets: await items(client.listToolsets()),
    secrets: await items(client.listSecrets()),
    usage: await items(client.listUsage({ since: LONG })),
    // By id, since opening the data adds events.
    audit: Object.fromEntries(
      (await items(client.listAudit({ limit: 1000 }))).map((event) => [event.id, event]),
    ),
  };
}
