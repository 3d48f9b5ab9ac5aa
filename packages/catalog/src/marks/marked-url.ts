import { httpUrlSchema } from '@waypost/model';
import { quoted } from './problems';

export interface Port {
  number: number;
  name?: string;
  /** Where the connection goes, if that is not `number`. */
  dialled?: number;
}

export interface Host {
  name: string;
  /** Its TCP ports. */
  ports: Port[];
  /** Whether it can also be reached at a port that it does not list, as a container can. */
  hasOtherPorts: boolean;
}

/** A path that starts with two slashes, or has a backslash, could be read as naming another host. */
const ADDRESS = /^(?::(?<port>[a-z0-9-]{1,63}))?(?<path>\/(?!\/)[^\s\p{Cc}\p{Cs}\\#]{0,1000})?$/u;
const MOST_PORTS_NAMED = 10;

/** The address that a mark such as `:8081/mcp` names on its own host. A refusal follows the mark's name. */
export function markedUrl(value: string, host: Host): { url: string } | { refusal: string } {
  const parts = value === '' ? undefined : ADDRESS.exec(value)?.groups;
  if (!parts) {
    const expected = 'Expected a path on its own host, such as /mcp or :8081/mcp.';
    return { refusal: `is ${quoted(value)}. ${expected}` };
  }
  const { port: asked, path = '/' } = parts;
  const port = portOf(asked, host);
  if (port === undefined) return { refusal: refusePort(asked, host.ports) };
  const url = `http://${host.name}:${port}${path}`;
  return /^[\w.-]+$/.test(host.name) && httpUrlSchema.safeParse(url).success
    ? { url }
    : { refusal: `is ignored, since ${quoted(host.name)} is no hostname.` };
}

function portOf(asked: string | undefined, { ports, hasOtherPorts }: Host): number | undefined {
  const [port, another] = ports.filter(
    ({ number, name }) => asked === undefined || asked === name || asked === String(number),
  );
  if (port) return another ? undefined : (port.dialled ?? port.number);
  const number = Number(asked);
  return hasOtherPorts && Number.isInteger(number) && number > 0 && number < 65_536
    ? number
    : undefined;
}

function refusePort(asked: string | undefined, ports: Port[]): string {
  const listed = ports.slice(0, MOST_PORTS_NAMED).map(({ number }) => number);
  const known = listed.length > 0 ? `Its ports are ${listed.join(', ')}.` : 'It lists no TCP port.';
  return asked === undefined
    ? `must name a port, as in :${listed[0] ?? 8080}/path. ${known}`
    : `names the port ${asked}, which is not its own. ${known}`;
}
