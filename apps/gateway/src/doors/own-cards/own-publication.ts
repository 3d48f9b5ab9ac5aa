import { AI_CARD_LINK, digestOf, publishService, signManifest } from '@waypost/cards';
import type { JsonObject, Publication, Service, Settings, SigningKeys } from '@waypost/model';
import { ownUrls } from '../../platform/public-urls';
import { REGISTRY_TYPE } from '../ard/federation';

/** All that Waypost's own entries and cards are made from. */
export interface OwnInputs {
  service: Service;
  host: Settings['host'];
  signingKeys: SigningKeys;
}

/** Its cards and entries as for a hosted service, and one more sibling for the ARD registry. */
export async function ownPublication(inputs: OwnInputs, at: string): Promise<Publication> {
  const { service, host, signingKeys } = inputs;
  const { entries, cards } = await publishService(service, {
    settings: { host },
    signingKeys,
    createdAt: at,
    updatedAt: at,
  });
  return { entries: [...entries, await registryEntry(inputs, at)], cards };
}

async function registryEntry(
  { service, host, signingKeys }: OwnInputs,
  at: string,
): Promise<JsonObject> {
  const entry = {
    identifier: `${service.identifier}:registry`,
    displayName: `${service.title} (ARD)`,
    type: REGISTRY_TYPE,
    url: new URL(ownUrls(host.publicUrl).ard).href,
    description: service.description,
    tags: service.tags,
    representativeQueries: service.examples,
    version: service.version,
    updatedAt: at,
    digest: digestOf(registryDescription(host)),
    extensions: { [AI_CARD_LINK]: service.identifier },
  };
  const [key] = signingKeys;
  if (!key) return entry;
  const manifest = await signManifest(entry, { domain: host.domain, key, issuedAt: at });
  return { ...entry, trustManifests: [manifest] };
}

/**
 * ARD defines nothing at a registry's base URL, but the catalog links there, so it describes
 * itself. The members are in RFC 8785 order, as those of every card are.
 */
export function registryDescription(host: Settings['host']): string {
  const { ard } = ownUrls(host.publicUrl);
  return JSON.stringify({
    displayName: `${host.name} registry`,
    endpoints: { agents: `${ard}/agents`, explore: `${ard}/explore`, search: `${ard}/search` },
  });
}
