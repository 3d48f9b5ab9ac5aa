import type { Binding, Capability, Interface } from '@waypost/model';
import { capList, preferredBinding, readEndpoint } from '../../fields/addresses';
import type { Field } from '../../fields/field';
import { cardService, saysUnavailable } from '../../fields/identity';
import type { Format } from '../../fields/reading';
import { quote } from '../../json/findings';
import { compact, groupBy, uniqueBy } from '../../json/objects';

const TRANSPORTS = ['rest', 'mcp', 'a2a', 'embedded'];
const AP2_MANDATE = /\.ap2_mandates?$/;

/** Universal Commerce Protocol profiles, in each dated shape. */
export const ucpProfile: Format = {
  pathPattern: /(?:^|\/)ucp(?:\.json)?$/,
  hint: 'A UCP profile keeps "version", "services" and "capabilities" under "ucp".',

  recognizes(root) {
    const ucp = root.get('ucp');
    if (ucp.has('services', 'capabilities')) return true;
    return ucp.has('version') && !saysUnavailable(ucp) && !root.has('entries', 'skills', 'remotes');
  },

  read(root) {
    const ucp = root.get('ucp');
    const version = ucp.get('version').text();
    const capabilities = readCapabilities(
      (ucp.has('capabilities') ? ucp : root).get('capabilities'),
    );
    const offered = (ucp.has('services') ? ucp : root).get('services');
    const services = capList(named(offered), offered);
    checkProfile(root, ucp);

    // A capability belongs to the service whose name it extends, or else to the first.
    const names = new Set(services.map(({ name }) => name));
    const [first = ''] = names;
    const owned = groupBy(capabilities, ({ name }) => ownerOf(name, names) ?? first);
    const offers = groupBy(services, ({ name }) => name);
    const ap2Mandates = capabilities.some(({ name }) => AP2_MANDATE.test(name));
    const interfaces = [...(names.size > 0 ? names : [first])].map((name): Interface =>
      compact({
        protocol: 'ucp',
        ...preferredBinding(
          offers.get(name)?.flatMap(({ item }) => readBindings(item, version)) ?? [],
        ),
        auth: { schemes: [] },
        features: { ap2Mandates },
        capabilities: owned.get(name) ?? [],
        cardUrl: root.context.url,
        card: name === first ? root.object() : undefined,
      }),
    );

    const merchant = [ucp.get('merchant'), root.get('merchant', 'business'), root].find((field) =>
      field.has('name'),
    );
    const service = cardService(root, {
      name: merchant?.get('name').text(),
      description: merchant?.get('description').text(),
      tags: ['commerce'],
      metadata: compact({
        ucpVersion: version,
        ucpKeys: readKeys(ucp.has('keys', 'signing_keys') ? ucp : root),
      }),
      interfaces,
    });
    return { kind: 'ucp', services: [service] };
  },
};

/** Items with their names, from a list of named items or from a map of names to items or lists. */
function named(field: Field): { name: string; item: Field }[] {
  if (!field.isObject) {
    return field.items().flatMap((item) => {
      const name = (item.isObject ? item.get('name', 'id') : item).text();
      return name === undefined && !item.isObject ? [] : [{ name: name ?? '', item }];
    });
  }
  return field.members().flatMap((member) => {
    const items =
      Array.isArray(member.value) && member.value.length > 0 ? member.items() : [member];
    return member.value === false ? [] : items.map((item) => ({ name: String(member.key), item }));
  });
}

function ownerOf(capability: string, services: Set<string>): string | undefined {
  const parts = capability.split('.', 8);
  return parts
    .map((_, count) => parts.slice(0, count + 1).join('.'))
    .findLast((name) => services.has(name));
}

function readBindings(item: Field, profileVersion: string | undefined): Binding[] {
  const version = item.get('version').text() ?? profileVersion;
  const binding = (transport: string, parent: Field): Binding => ({
    endpoint: readEndpoint(parent.isObject ? parent.named('endpoint', 'url') : parent),
    transport,
    protocolVersions: version === undefined ? [] : [version],
  });
  const older = TRANSPORTS.filter((transport) => item.has(transport));
  if (older.length > 0) return older.map((transport) => binding(transport, item.get(transport)));
  return item.isObject
    ? [binding(item.get('transport').text()?.toLowerCase() ?? 'rest', item)]
    : [];
}

function readCapabilities(field: Field): Capability[] {
  const capabilities = named(field)
    .filter(({ name }) => name !== '')
    .map(({ name, item }): Capability => {
      const title = name.replace(/^dev\.ucp\./, '').replace(/[._]/g, ' ');
      return compact({ name, kind: 'ucp', title, description: item.get('description').text() });
    });
  return uniqueBy(capabilities, ({ name }) => name);
}

/** The ids of the profile's public keys. */
function readKeys(parent: Field): string | undefined {
  const ids = parent
    .get('keys', 'signing_keys')
    .items()
    .flatMap((key) => {
      key.expect('UCP', 'kid', 'kty');
      if (key.has('d', 'k'))
        key.fail('private-key', 'This key is private. Remove it, and replace it.');
      return key.get('kid').text() ?? [];
    });
  return ids.join(' ') || undefined;
}

function checkProfile(root: Field, ucp: Field): void {
  ucp.expect('UCP', 'version', 'services');
  const version = ucp.get('version');
  if (typeof version.value === 'string' && !/^\d{4}-\d\d-\d\d$/.test(version.value)) {
    version.warn('spec-version', `${quote(version.value)} should be a date, such as 2026-08-25.`);
  }
  const services = ucp.get('services');
  const lists = services.isObject && services.members().every(({ value }) => Array.isArray(value));
  if (services.present && (!lists || Array.isArray(ucp.peek('capabilities')))) {
    const message = 'Today "services" and "capabilities" each map a name to a list of versions.';
    services.warn('older-format', message);
    return;
  }
  ucp.expect('UCP', 'payment_handlers');
  for (const { item } of named(services)) item.expect('UCP', 'version', 'transport');
  for (const { item } of named(ucp.get('capabilities'))) item.expect('UCP', 'version', 'schema');
  if (root.has('signing_keys') && !root.has('keys')) {
    root.get('signing_keys').warn('older-format', 'Since 2026-08-25 this is named "keys".');
  }
}
