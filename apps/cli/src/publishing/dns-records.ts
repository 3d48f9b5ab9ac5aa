import { isInternalHost } from '@waypost/cards';
import { parseHttpUrl } from '@waypost/model';
import type { Interface, Settings } from '@waypost/model';

export interface DnsRecord {
  name: string;
  type: 'SVCB' | 'TXT';
  /** In zone file syntax. */
  data: string;
}

export interface Advertised {
  name: string;
  interfaces: Pick<Interface, 'protocol' | 'endpoint' | 'cardUrl'>[];
}

const TXT_STRING_BYTES = 255;

/** DNS-AID records: the index, which leads to the catalog, and each interface that DNS can name. */
export function dnsRecords(
  { domain, publicUrl }: Pick<Settings['host'], 'domain' | 'publicUrl'>,
  services: Advertised[],
): DnsRecord[] {
  const listed = services
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap(({ name, interfaces }) =>
      interfaces.flatMap(({ protocol, endpoint, cardUrl = '' }) => {
        const url = parseHttpUrl(endpoint ?? '');
        return url && isNameable(url, publicUrl) ? [{ name, protocol, url, cardUrl }] : [];
      }),
    );
  const index = `_index._agents.${domain}.`;
  const agents = `agents=${listed.map(({ name, protocol }) => `${name}:${protocol}`).join(',')}`;
  const strings = agents.match(new RegExp(`.{1,${TXT_STRING_BYTES}}`, 'g')) ?? [];
  return [
    { name: index, type: 'SVCB', data: svcb(new URL(publicUrl), 'h2') },
    ...(listed.length > 0
      ? [{ name: index, type: 'TXT' as const, data: strings.map(quoted).join(' ') }]
      : []),
    ...listed.map(({ name, protocol, url, cardUrl }): DnsRecord => ({
      name: `${name}.${domain}.`,
      type: 'SVCB',
      data: `${svcb(url, protocol)} key65400=${quoted(new URL(cardUrl).href)} key65402=${quoted(protocol)}`,
    })),
  ];
}

/** A target is a host's name, and DNS is no place for an internal one that is not Waypost's own. */
function isNameable({ hostname }: URL, publicUrl: string): boolean {
  if (hostname === new URL(publicUrl).hostname) return true;
  return !isInternalHost(hostname) && !/^[\d.]+$|^\[/.test(hostname);
}

function svcb({ hostname, port, protocol }: URL, alpn: string): string {
  const target = hostname.replace(/\.?$/, '.');
  return `1 ${target} alpn=${quoted(alpn)} port=${port || (protocol === 'https:' ? 443 : 80)}`;
}

function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&')}"`;
}
