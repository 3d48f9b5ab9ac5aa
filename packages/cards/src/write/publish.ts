import { HOSTED_PROTOCOLS, isCallProtocol, serviceUrls } from '@waypost/model';
import type {
  Interface,
  JsonObject,
  Publication,
  Service,
  Settings,
  SigningKeys,
} from '@waypost/model';
import { AI_CARD_LINK, MEDIA_TYPES } from '../conventions';
import { canonical, compact, nonEmpty } from '../json/objects';
import { PROTOCOLS } from '../protocols';
import { capabilityNames, descriptionOf, displayName } from '../protocols/card-text';
import { digestOf } from '../signing/digest';
import { didOf, isP256 } from '../signing/keys';
import { signManifest } from '../trust/manifest';
import { writeAiCard } from './ai-card';
import type { NativeCard } from './ai-card';
import { excerptEntry } from './excerpt';
import { representativeQueries } from './queries';

export interface PublishOptions {
  settings: Pick<Settings, 'host'>;
  signingKeys: SigningKeys;
  /** In RFC 3339 form. */
  createdAt: string;
  updatedAt: string;
}

type WrittenCard = NativeCard & { text: string };

/**
 * Renders a service's public documents. The same input gives the same bytes, but for signatures,
 * which differ each time: so render once, and store the result.
 */
export async function publishService(
  service: Service,
  options: PublishOptions,
): Promise<Publication> {
  const {
    settings: { host },
    createdAt,
    updatedAt,
  } = options;
  const key = options.signingKeys.find(isP256);
  const natives = await nativeCards(service, key, host);
  const ai = canonical(writeAiCard(service, { host, natives, createdAt, updatedAt }));

  const urls = serviceUrls(host.publicUrl, service.name);
  const entries = [
    {
      identifier: service.identifier,
      displayName: displayName(service),
      type: MEDIA_TYPES['ai-card'],
      url: new URL(service.cardUrl ?? urls.aiCard).href,
      ...searchFields(service, service.interfaces, options),
      digest: digestOf(ai),
    },
    ...natives.map(({ protocol, iface, text }) => ({
      identifier: `${service.identifier}:${protocol}`,
      displayName: `${displayName(service)} (${protocol.toUpperCase()})`,
      type: MEDIA_TYPES[protocol],
      url: new URL(iface.cardUrl ?? urls[`${protocol}Card`]).href,
      ...searchFields(service, [iface], options),
      digest: digestOf(text),
      extensions: { [AI_CARD_LINK]: service.identifier },
    })),
  ];
  const sign = async (entry: JsonObject): Promise<JsonObject> =>
    key
      ? {
          ...entry,
          trustManifests: [
            await signManifest(entry, { domain: host.domain, key, issuedAt: updatedAt }),
          ],
        }
      : entry;
  return {
    entries: await Promise.all(entries.map(excerptEntry).map(sign)),
    cards: { ai, ...Object.fromEntries(natives.map(({ protocol, text }) => [protocol, text])) },
  };
}

async function nativeCards(
  service: Service,
  key: JsonObject | undefined,
  host: Settings['host'],
): Promise<WrittenCard[]> {
  const natives: WrittenCard[] = [];
  for (const protocol of HOSTED_PROTOCOLS) {
    const iface = service.interfaces.find((one) => one.protocol === protocol);
    const cards = PROTOCOLS[protocol];
    let card = iface && cards.writeCard(service, iface);
    if (!iface || !card) continue;
    if (key && cards.signatures) card = await cards.signatures.sign(card, key, host);
    const text = isCallProtocol(protocol) ? canonical(card) : PROTOCOLS[protocol].cardText(card);
    natives.push({ protocol, iface, card, text });
  }
  return natives;
}

/** Enough for a crawler to choose from the catalog alone. */
function searchFields(
  service: Service,
  interfaces: Interface[],
  { settings: { host }, updatedAt }: PublishOptions,
): JsonObject {
  return compact({
    description: descriptionOf(service),
    tags: nonEmpty(service.tags),
    capabilities: nonEmpty(capabilityNames(interfaces)),
    representativeQueries: representativeQueries(service, interfaces),
    version: service.version,
    updatedAt,
    publisher: { identifier: didOf(host.domain), displayName: host.name },
    metadata: service.metadata,
  });
}
