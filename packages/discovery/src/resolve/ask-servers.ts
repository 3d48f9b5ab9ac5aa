import { withLiveReading } from '@waypost/cards';
import { parseHttpUrl } from '@waypost/model';
import type { Interface, Listing } from '@waypost/model';
import { discoverAuth, needsDiscovery } from '@waypost/outbound';
import type { AuthClues } from '@waypost/outbound';
import type { Want } from '../documents/want';
import type { Gathering } from './gathering';

/** Waypost may not ask there, today or tomorrow, so the card is all that there is to know. */
const OUT_OF_BOUNDS = ['address-refused', 'blocked', 'bot-challenge', 'robots-disallowed'];
const LISTABLE = [undefined, 'streamable-http', 'sse'];

/** Adds what cards leave out: an MCP server's lists, and where to get a token. */
export function askServers(gathering: Gathering, listings: Listing[]): Promise<Listing[]> {
  return gathering.crawl.pace.map(listings, async (listing) => {
    const { service } = listing;
    if (gathering.wholeCards.has(service.identifier)) return listing;
    const asked = { ...listing, via: [...listing.via] };
    const interfaces: Interface[] = [];
    for (const iface of service.interfaces) {
      interfaces.push(withOwnResource(await askServer(gathering, iface, asked)));
    }
    return { ...asked, service: { ...asked.service, interfaces } };
  });
}

async function askServer(
  gathering: Gathering,
  stated: Interface,
  listing: Listing,
): Promise<Interface> {
  const { crawl } = gathering;
  const endpoint = parseHttpUrl(stated.endpoint ?? '')?.href;
  if (!endpoint) return stated;
  const clues: AuthClues = { endpoint, stated: stated.auth };
  let iface = stated;

  if (gathering.live && lacksTools(stated)) {
    const want: Want = {
      url: endpoint,
      purpose: 'live',
      transport: stated.transport,
      listed: true,
    };
    const read = await crawl.read(want);
    await crawl.use(want);
    listing.via.push(endpoint);
    if (read.ok) {
      crawl.report(read);
      const [live] = read.reading.kind === 'mcp' ? read.reading.services : [];
      if (live?.interfaces[0]) iface = withLiveReading(stated, live.interfaces[0]);
      if (live?.description)
        listing.service = { description: live.description, ...listing.service };
    } else if (read.miss.code === 'needs-auth') {
      clues.refusal = { challenge: read.miss.challenge };
    } else if (OUT_OF_BOUNDS.includes(read.miss.code)) {
      crawl.report(read, 'warning');
    } else {
      gathering.unread(read, 'warning');
      listing.partial = true;
    }
  }

  if (!needsDiscovery(clues)) return iface;
  gathering.perishable = true;
  return { ...iface, auth: await discoverAuth(clues, crawl.getJson) };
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
