import { publicLink, serviceUrls, toolsetUrls } from '@waypost/model';
import { commandLine, quote } from '../invocation';
import { count, facts, indent, paint } from '../terminal';
import { paragraphs, section } from '../views/show';
import type { Ready } from './ready';

const CATALOG = '/.well-known/ai-catalog.json';
const COMMANDS = [
  ['route', 'where is my parcel'],
  ['call', 'shipping', 'track_parcel', 'number=PX-1042'],
  ['call', 'billing', 'refund order 1042'],
  ['ask', 'I forgot my password'],
];

interface Started extends Ready {
  token: string;
  partnerUrl: string;
  inCluster: boolean;
  /** Given when the commands would otherwise find some other server. */
  serverUrl?: string;
}

export function welcome(started: Started): string {
  const { publicUrl, services, token, partnerUrl, inCluster, ranking } = started;
  const hosted = services.filter((service) => service.hosted).length;
  const links = facts({
    Console: publicLink(publicUrl, `/console/#token=${encodeURIComponent(token)}`),
    Catalog: publicLink(publicUrl, CATALOG),
    'As services[]': publicLink(publicUrl, `${CATALOG}?format=services`),
    'Unified AI Card': serviceUrls(publicUrl, 'billing').aiCard,
    'For MCP hosts': publicLink(publicUrl, '/mcp'),
    'A toolset': toolsetUrls(publicUrl, 'support').mcp,
    'For A2A clients': publicLink(publicUrl, '/delegate/.well-known/agent-card.json'),
    "Partner's catalog": inCluster ? undefined : publicLink(partnerUrl, CATALOG),
  });
  const commands = COMMANDS.map((words) => paint.cyan(typed(words, started)));
  return paragraphs(
    `\n${paint.green('The Waypost demo is ready')} at ${publicUrl}, with ${count(hosted, 'hosted service')} and ${services.length - hosted} crawled.`,
    indent(links),
    section('Try these in another terminal, in this folder:', indent(commands.join('\n'))),
    'A match is "sure" when a caller may act on it without asking, and otherwise "unsure".',
    ranking === 'lexical' &&
      !inCluster &&
      !process.env.WAYPOST_MODEL &&
      `Ranking goes by words alone. To add meaning, run "${commandLine('model', 'pull')}".`,
    paint.dim('Press Ctrl-C to stop.'),
  );
}

/** A command as it must be typed in a terminal that lacks this one's variables. */
function typed(words: string[], { inCluster, serverUrl }: Started): string {
  if (inCluster) return ['docker compose exec gateway waypost', ...words.map(quote)].join(' ');
  const variables = Object.entries({
    WAYPOST_DATA_DIR: process.env.WAYPOST_DATA_DIR,
    WAYPOST_URL: serverUrl,
  }).flatMap(([name, value]) => (value ? `${name}=${quote(value)}` : []));
  return [...variables, commandLine(...words)].join(' ');
}
