import type { ServiceContent } from '@waypost/catalog';
import { bindingsOf, identifierDomain, identifierKey, parseHttpUrl } from '@waypost/model';
import type { Listing, OwnTrust } from '@waypost/model';
import { hash } from '../schema/sql';

export function contentOf(listing: Listing): ServiceContent {
  const { service, trust } = listing;
  const json = JSON.stringify(service);
  return {
    listing,
    identifierKey: storable(identifierKey(service.identifier)),
    json,
    bytes: Buffer.byteLength(json),
    digest: digestOf(json, trust),
    facets: {
      protocol: distinct(service.interfaces.map(({ protocol }) => protocol)),
      tag: distinct(service.tags),
      maturity: distinct([service.maturity]),
      domain: distinct(domainsOf(listing)),
    },
  };
}

export function positionOf(id: string, hosted: boolean, { listing }: ServiceContent): string {
  const { title, name } = listing.service;
  return `${hosted ? 0 : 1}${positionName(title ?? name)} ${storable(id)}`;
}

/** A display name as it stands in a position. */
export function positionName(name: string): string {
  return storable(name.slice(0, 80).toLowerCase());
}

function digestOf(json: string, trust: OwnTrust): string {
  return hash(trust + json);
}

function domainsOf({ service, via }: Listing): (string | undefined)[] {
  const endpoints = service.interfaces.flatMap(bindingsOf).map(({ endpoint }) => endpoint ?? '');
  const hostnames = [...via, ...endpoints].map((url) =>
    parseHttpUrl(url)?.hostname.replace(/\.$/, ''),
  );
  return [identifierDomain(service.identifier), ...hostnames];
}

function distinct(values: (string | undefined)[]): string[] {
  return [...new Set(values.filter((value) => value !== undefined).map(storable))];
}

/** PostgreSQL's `text` and `jsonb` contain neither NUL nor half a surrogate pair. */
export function storable(text: string): string {
  return text.toWellFormed().replaceAll('\0', '\uFFFD');
}
