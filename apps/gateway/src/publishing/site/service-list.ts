import { EXCERPT, shorten } from '@waypost/cards';
import { fitFairly } from '@waypost/model';
import type { Service } from '@waypost/model';

export type ListedService = Service & { owner?: string };

/** What the services may take of one page or text file. */
const MAX_LIST_BYTES = 4 * 1024 * 1024;
const MAX_URL = 2048;

/**
 * Writes an excerpt of each service, as many as fit in a page. A team with more than its part of
 * the room loses its descriptions first, and then its own last services.
 */
export function listWithin<T>(
  services: ListedService[],
  write: (service: Service) => T,
  textOf: (item: T) => string,
): { items: T[]; leftOut: number } {
  const written = services.map((service) => {
    const full = excerptOf(service);
    const forms = [write({ ...full, description: undefined }), write(full)];
    const sizes = forms.map((form) => Buffer.byteLength(textOf(form)));
    return { owner: service.owner, forms, sizes };
  });
  const chosen = fitFairly(written, MAX_LIST_BYTES);
  const items = written.flatMap(({ forms }, index): T[] => {
    const form = forms[chosen[index] ?? -1];
    return form === undefined ? [] : [form];
  });
  return { items, leftOut: services.length - items.length };
}

function excerptOf(service: Service): Service {
  const { title, description, documentationUrl, interfaces } = service;
  return {
    ...service,
    title: title && shorten(title, EXCERPT.name),
    description: description && shorten(description, EXCERPT.description),
    documentationUrl: unlessLong(documentationUrl),
    interfaces: interfaces.map((iface) => ({ ...iface, endpoint: unlessLong(iface.endpoint) })),
  };
}

/** A long URL is left out, since a shortened one would lead somewhere else. */
function unlessLong(url: string | undefined): string | undefined {
  return url !== undefined && url.length <= MAX_URL ? url : undefined;
}
