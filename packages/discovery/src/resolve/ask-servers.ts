import { withLiveReading } from '@waypost/cards';
import { parseHttpUrl } from '@waypost/model';
import type { Interface, Listing } from '@waypost/model';
import { discoverAuth, needsDiscovery } from '@waypost/outbound';
import type { AuthHints } from '@waypost/outbound';
import type { FetchRequest } from '../documents/fetch-request';
import type { EvidenceCollector } from './evidence-collector';

/** These failures will not pass, so the listing is complete with the card alone. */
const NOT_PERMITTED = ['address-refused', 'blocked', 'bot-challenge', 'robots-disallowed'];
const LISTABLE = [undefined, 'streamable-http', 'sse'];

/** Adds what cards leave out: an MCP server's lists, and where to get a token. */
export function askServers(collector: EvidenceCollector, listings: Listing[]): Promise<Listing[]> {
  return collector.crawl.scheduler.map(listings, async (listing) => {
    const { service } = listing;
    if (collector.completeCards.has(service.identifier)) return listing;
    const asked = { ...listing, via: [...listing.via] };
    const interfaces: Interface[] = [];
    for (const iface of service.interfaces) {
      interfaces.push(withOwnResource(await askServer(collector, iface, asked)));
    }
    return { ...asked, service: { ...asked.service, interfaces } };
  });
}

async function askServer(
  collector: EvidenceCollector,
  stated: Interface,
  listing: Listing,
): Promise<Interface> {
  const { crawl } = collector;
  const endpoint = parseHttpUrl(stated.endpoint ?? '')?.href;
  if (!endpoint) return stated;
  const hints: AuthHints = { endpoint, stated: stated.auth };
  let iface = stated;

  if (collector.live && lacksTools(stated)) {
    const request: FetchRequest = {
      url: endpoint,
      purpose: 'live',
      transport: stated.transport,
      listed: true,
    };
    const read = await crawl.read(request);
    await crawl.use(request);
    listing.via.push(endpoint);
    if (read.ok) {
      crawl.report(read);
      const [live] = read.reading.kind === 'mcp' ? read.reading.services : [];
      if (live?.interfaces[0]) iface = withLiveReading(stated, live.interfaces[0]);
      if (live?.description)
        listing.service = { description: live.description, ...listing.service };
    } else if (read.failure.code === 'needs-auth') {
      hints.refusal = { challenge: read.failure.challenge };
    } else if (NOT_PERMITTED.includes(read.failure.code)) {
      crawl.report(read, 'warning');
    } else {
      collector.unread(read, 'warning');
      listing.partial = true;
    }
  }

  if (!needsDiscovery(hints)) return iface;
  collector.needsDailyReread = true;
  return { ...iface, auth: await discoverAuth(hints, crawl.getJson) };
}

/** A caller that asked for another's resource would hand this server a token for it (RFC 9728 7.3). */
function withOwnResource(iface: Interface): Interface {
  const { resource, ...auth } = iface.auth;
  if (resource === undefined) return iface;
  const own = parseHttpUrl(resource)?.origin === parseHttpUrl(iface.endpoint ?? '')?.origin;
  return own ? iface : { ...iface, auth };
}

function lacksTools({ protocol, transport, capabilities }: Interface): boolean {
  const listable = protocol === 'mcp' && LISTABLE.includes(transport);
  return listable && !capabilities.some(({ kind }) => kind === 'tool');
}
