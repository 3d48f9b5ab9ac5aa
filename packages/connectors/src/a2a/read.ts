import type { CardReading } from '@waypost/cards';
import type { Detected, DocumentReader, LiveReading } from '../connector';
import { baseOf, hasEndpointUnder, isDocumentUrl, isMcpEndpointUrl } from '../urls';

export const A2A_CARD_PATHS = ['/.well-known/agent-card.json', '/.well-known/agent.json'];

/** An agent is detected by reading its card. */
export async function detectAgent(
  url: string,
  reader: DocumentReader,
): Promise<Detected | undefined> {
  if (isMcpEndpointUrl(new URL(url))) return undefined;
  return { url, reading: await readAgent(url, reader) };
}

/** An agent's card, from its own URL, its base URL or its endpoint. */
export function readAgent(address: string, reader: DocumentReader): Promise<LiveReading> {
  const url = new URL(address);
  const base = baseOf(url);
  const isAgentCard = ({ kind }: CardReading): boolean => kind === 'a2a';
  // The card at the root may be some other agent's.
  const isOwnCard = (card: CardReading): boolean =>
    isAgentCard(card) && hasEndpointUnder(card, base);
  const locations = isDocumentUrl(url)
    ? [{ url: url.href, accepts: isAgentCard }]
    : [
        ...A2A_CARD_PATHS.map((path) => ({ url: base + path, accepts: isAgentCard })),
        ...(url.pathname === '/' ? [] : [{ url: url.href, accepts: isAgentCard }]),
        ...A2A_CARD_PATHS.map((path) => ({ url: url.origin + path, accepts: isOwnCard })),
      ];
  const advice = "Give the URL of the agent's A2A card, or declare its skills.";
  return reader.firstCard(url, locations, advice);
}
