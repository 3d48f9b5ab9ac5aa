import { isIP } from 'node:net';
import { isLoopbackHost } from '@waypost/model';

/** Words that frameworks and conventions put in every service's name and address. */
const GENERIC = new Set(
  `a2a agent agents ai api apis app card default definition doc docs fastapi fastmcp http index known
  latest mcp my openapi public remote rpc schema server servers service services skill skills spec
  sse stream streamable swagger well www`.split(/\s+/),
);
const VERSION = /^v?\d+$/;
/** Anything else in a path may be an id or a key. */
const WORDS = /^[a-z][a-z\d]{0,2}[a-z]{0,12}\d?(?:[-_][a-z\d]{1,3}[a-z]{0,12}){0,5}$/i;

/** What to name the service at a URL, best first: by what it calls itself, its path, its host or its port. */
export function nameCandidates(address: string, stated = '', protocol = 'service'): string[] {
  const { hostname, pathname, port } = new URL(address);
  const folders = pathname
    .split('/')
    .filter((segment) => WORDS.test(segment))
    .reverse();
  const isNumeric = hostname.startsWith('[') || isIP(hostname) !== 0;
  const labels = isNumeric || hostname === 'localhost' ? [] : hostname.split('.');
  const own = labels.length > 1 ? labels.slice(0, -1) : labels;
  const place = isLoopbackHost(hostname) ? [port] : [hostname, port];
  return [
    ...[stated, ...folders, ...own].filter(isSpecific),
    stated,
    [protocol, ...place].join('-'),
  ];
}

function isSpecific(name: string): boolean {
  const words = name.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  return words.some((word) => !GENERIC.has(word) && !VERSION.test(word));
}
