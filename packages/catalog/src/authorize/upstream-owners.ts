import { HOSTED_PROTOCOLS, isLoopbackHost, parseHttpUrl } from '@waypost/model';
import type { ServiceDeclaration } from '@waypost/model';

const MOST_DECODINGS = 4;
const OAUTH_METADATA =
  /^(?:oauth-protected-resource|oauth-authorization-server|openid-configuration)$/;
const UNSPECIFIED = new Set(['0.0.0.0', '[::]']);
const MAPPED_IPV4 = /^\[::ffff:([0-9a-f]{1,4}):([0-9a-f]{1,4})\]$/;

/**
 * An address as its host and then its path's segments, in the one form that all its spellings share.
 * Servers differ: some decode twice, ignore case, take a backslash for a slash or drop `;parameters`.
 * Empty when it is no URL.
 */
export function upstreamSegments(address: string): string[] {
  const url = parseHttpUrl(address);
  if (!url) return [];
  let path = url.pathname;
  for (let round = 0; round < MOST_DECODINGS && path.includes('%'); round++) {
    path = path.replace(/%([0-9a-f]{2})/gi, (_, hex: string) =>
      String.fromCharCode(Number.parseInt(hex, 16)),
    );
  }
  const segments: string[] = [];
  for (const spelled of path.toLowerCase().split(/[/\\]/)) {
    const segment = (spelled.split(/[;?#]/, 1)[0] ?? '').replace(/[^!-\uffff]/g, '');
    if (segment === '..') segments.pop();
    else if (segment !== '' && segment !== '.') segments.push(segment);
  }
  // OAuth's metadata about a path lies at the root, with that path appended.
  if (segments[0] === '.well-known' && OAUTH_METADATA.test(segments[1] ?? ''))
    segments.splice(0, 2);
  const card = segments.indexOf('.well-known');
  return [hostOf(url), ...(card < 0 ? segments : segments.slice(0, card))];
}

function hostOf({ hostname, port }: URL): string {
  const name = hostname
    .replace(/\.$/, '')
    .replace(/\.svc\.cluster\.local$/, '.svc')
    .replace(MAPPED_IPV4, (_, high: string, low: string) => `${octets(high)}.${octets(low)}`);
  // Names below `localhost` are left apart, since a local reverse proxy tells its hosts by them.
  const isHere = UNSPECIFIED.has(name) || (isLoopbackHost(name) && !name.endsWith('.localhost'));
  return `${isHere ? 'localhost' : name}:${port}`;
}

function octets(hex: string): string {
  const group = Number.parseInt(hex, 16);
  return `${group >> 8}.${group & 255}`;
}

/** It ends in a slash, so that one is a prefix of another exactly when it contains it. */
export function upstreamKey(address: string): string {
  return `${upstreamSegments(address).join('/')}/`;
}

export function declaredUpstreams(declaration: ServiceDeclaration): string[] {
  return HOSTED_PROTOCOLS.flatMap((protocol) => declaration[protocol]?.url ?? []);
}

/** The addresses that one hosted service uses. */
export interface ServiceUpstreams {
  name: string;
  owner?: string;
  isPrivate: boolean;
  /** Declared in a team's file. The first release did not check those URLs against other teams'. */
  fromTeamFile?: boolean;
  /** `waypost.yaml` itself declares it. */
  byOperator?: boolean;
  /** An admin chose its URLs. */
  byAdmin?: boolean;
  /** A Kubernetes Service's marks declare it. The cluster says whose its host is. */
  byCluster?: boolean;
  /** The URLs in its declaration. */
  declared: string[];
  /** The endpoints that Waypost connects to, which its cards may have named. */
  dialled: string[];
}

/**
 * The first team to use an address owns it. Where two teams use it anyway, as an admin can arrange,
 * the stronger use wins: a declared URL, then an endpoint in a private service's card, then one in
 * another service's card. A private service's declared URL also counts as `guarded`, and one that
 * the operator or an admin declared as `approved`. A marked Service's whole origin is `marked`, which
 * only an approved use may share.
 */
type Strength = 'marked' | 'approved' | 'guarded' | 'declared' | 'private' | 'open';
type Owner = string | undefined;
type OwnerCounts = Partial<Record<Strength, Map<Owner, number>>>;

interface PathNode {
  children: Map<string, PathNode>;
  here: OwnerCounts;
  /** Here, or anywhere below. */
  within: OwnerCounts;
}

const newNode = (): PathNode => ({ children: new Map(), here: {}, within: {} });

/** Which team each upstream address belongs to. A lookup is linear in the address's length. */
export class UpstreamOwners {
  readonly #root = newNode();
  readonly #services = new Map<string, ServiceUpstreams>();

  constructor(services: Iterable<ServiceUpstreams> = []) {
    for (const service of services) this.set(service);
  }

  get(name: string): ServiceUpstreams | undefined {
    return this.#services.get(name);
  }

  set(service: ServiceUpstreams): void {
    this.delete(service.name);
    this.#services.set(service.name, service);
    this.#count(service, 1);
  }

  delete(name: string): void {
    const known = this.#services.get(name);
    if (known) this.#count(known, -1);
    this.#services.delete(name);
  }

  /** Whether a team outside `teams` uses the address, or a path above or below it. */
  isTaken(address: string, teams: ReadonlySet<Owner>): boolean {
    return this.#overlaps(address, teams, ['marked', 'declared', 'private', 'open']);
  }

  /** As `isTaken`, for the uses that the operator or an admin declared. */
  isApprovedForOther(address: string, teams: ReadonlySet<Owner>): boolean {
    return this.#overlaps(address, teams, ['approved']);
  }

  /** Whether one request, made for a service, stays out of what is another team's. */
  mayRequest(name: string, address: string): boolean {
    const own = this.#services.get(name);
    return !own || this.#allows(own, address, false);
  }

  /** Whether a service may have this endpoint, and so every path below it. */
  mayServe(service: ServiceUpstreams, endpoint: string): boolean {
    return this.#allows(service, endpoint, true);
  }

  /** Whether the address lies at or below any service's upstream. */
  covers(address: string): boolean {
    return this.#walk(address).path.some(({ here }) =>
      Object.values(here).some(({ size }) => size > 0),
    );
  }

  /**
   * Whether a service's addresses overlap another team's endpoints. Only then can it cause a
   * conflict.
   */
  overlapsOtherTeam(name: string): boolean {
    const service = this.#services.get(name);
    if (!service) return false;
    const team = new Set([service.owner]);
    return (
      [...service.declared, ...service.dialled].some((address) =>
        this.#overlaps(address, team, ['private', 'open']),
      ) ||
      markedOrigins(service).some((origin) =>
        this.#overlaps(origin, team, ['declared', 'private', 'open']),
      )
    );
  }

  /** The services with an endpoint that has become another team's. */
  conflicting(): string[] {
    return [...this.#services.values()]
      .filter(
        (service) =>
          service.dialled.some((endpoint) => !this.mayServe(service, endpoint)) ||
          service.declared.some((url) => this.isMarkedByOther(service, url)),
      )
      .map(({ name }) => name);
  }

  /** Whether the address is on another team's marked Service, and the service has no approval for it. */
  isMarkedByOther(service: ServiceUpstreams, address: string): boolean {
    const [host] = this.#walk(address).path;
    return !isApproved(service) && hasOther(host?.here.marked, new Set([service.owner]));
  }

  #overlaps(address: string, teams: ReadonlySet<Owner>, strengths: Strength[]): boolean {
    const { path, end } = this.#walk(address);
    return strengths.some(
      (strength) =>
        path.some(({ here }) => hasOther(here[strength], teams)) ||
        hasOther(end?.within[strength], teams),
    );
  }

  #allows(service: ServiceUpstreams, address: string, withBelow: boolean): boolean {
    if (this.isMarkedByOther(service, address)) return false;
    const { path, end } = this.#walk(address);
    const team = new Set([service.owner]);
    const isOthers = (strength: Strength, from = 0, below = withBelow): boolean =>
      path.slice(from).some(({ here }) => hasOther(here[strength], team)) ||
      (below && hasOther(end?.within[strength], team));

    // Only an admin can nest two teams' declared paths. A private path inside the service's own
    // stays off limits.
    const own = path.findLastIndex(({ here }) => here.declared?.has(service.owner));
    if (own >= 0) {
      const isUnchecked = service.fromTeamFile && !service.isPrivate;
      return !(isUnchecked ? isOthers('guarded') : isOthers('guarded', own + 1, false));
    }
    if (isOthers('declared') || isOthers('private')) return false;
    if (!isOthers('open')) return true;
    // The operator's open agents may share an endpoint, as the tenants of one A2A server do.
    if (service.byOperator && !service.isPrivate) return true;
    // Otherwise the first card keeps it, and so does any service that has it already.
    const key = upstreamKey(address);
    return service.dialled.some((endpoint) => key.startsWith(upstreamKey(endpoint)));
  }

  /** The nodes from the host down to the address, and its own if it has one. */
  #walk(address: string): { path: PathNode[]; end?: PathNode } {
    const path: PathNode[] = [];
    let node: PathNode | undefined = this.#root;
    for (const segment of upstreamSegments(address)) {
      node = node.children.get(segment);
      if (!node) return { path };
      path.push(node);
    }
    return { path, end: path.at(-1) };
  }

  #count(service: ServiceUpstreams, by: 1 | -1): void {
    const { owner, isPrivate, declared, dialled } = service;
    const addresses = [
      ...markedOrigins(service).map((origin) => ['marked', origin] as const),
      ...(isApproved(service) ? declared : []).map((address) => ['approved', address] as const),
      ...declared.map((address) => ['declared', address] as const),
      ...(isPrivate ? declared : []).map((address) => ['guarded', address] as const),
      ...dialled.map((address) => [isPrivate ? 'private' : 'open', address] as const),
    ];
    for (const [strength, address] of addresses) {
      let node = this.#root;
      for (const segment of upstreamSegments(address).slice(0, MOST_SEGMENTS)) {
        const parent = node;
        node = parent.children.get(segment) ?? newNode();
        parent.children.set(segment, node);
        add(node.within, strength, owner, by);
        if (Object.values(node.within).every(({ size }) => size === 0))
          parent.children.delete(segment);
      }
      add(node.here, strength, owner, by);
    }
  }
}

function isApproved({ byOperator, byAdmin }: ServiceUpstreams): boolean {
  return byOperator === true || byAdmin === true;
}

function markedOrigins({ byCluster, declared }: ServiceUpstreams): string[] {
  return byCluster ? declared.flatMap((url) => parseHttpUrl(url)?.origin ?? []) : [];
}

/** A deeper path is recorded at this depth, which bounds the memory that one URL takes. */
const MOST_SEGMENTS = 16;

function add(byStrength: OwnerCounts, strength: Strength, owner: Owner, by: number): void {
  const counts = (byStrength[strength] ??= new Map());
  const count = (counts.get(owner) ?? 0) + by;
  if (count > 0) counts.set(owner, count);
  else counts.delete(owner);
}

function hasOther(counts: Map<Owner, number> | undefined, teams: ReadonlySet<Owner>): boolean {
  for (const owner of counts?.keys() ?? []) if (!teams.has(owner)) return true;
  return false;
}
