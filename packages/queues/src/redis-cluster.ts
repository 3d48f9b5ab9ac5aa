import { connect, isIP, Socket } from 'node:net';
import { checkServerIdentity, connect as connectTls } from 'node:tls';
import type { ConnectionOptions } from 'node:tls';
import { AbstractConnector } from 'ioredis';
import type { Redis, RedisOptions } from 'ioredis';
import { askOnce } from './redis-target';
import type { Address, RedisTarget } from './redis-target';

// On Redis Cluster all of an installation's keys share one hash tag, and so one slot and one
// primary. Scripts can then name any of them, and plain connections to that primary fail and
// recover as they do on a standalone server. ioredis's `Cluster` stays "ready" while the primary is
// dead, and never notices that its subscriber's node hangs. Published messages reach every node.

/** How many nodes are asked besides the URL's, which may be the one that has died. */
const REMEMBERED_NODES = 4;

/** `proxied` is a cluster behind one address, such as Redis Enterprise, which says it is standalone. */
export type Topology = 'standalone' | 'cluster' | 'proxied';

export function topologyOf(target: RedisTarget): Promise<Topology> {
  return askOnce(target, async (redis) => {
    if (/^cluster_enabled:1/m.test(await redis.info())) return 'cluster';
    const refusesTwoSlots = await redis.eval('return', 2, 'waypost:a', 'waypost:b').then(
      () => false,
      (error: Error) => error.message.includes('CROSSSLOT'),
    );
    return refusesTwoSlots ? 'proxied' : 'standalone';
  });
}

/** Options with which each new connection goes to the primary that has the keys of `hashTag`. */
export function clusterOptions(target: RedisTarget, hashTag: string): RedisOptions {
  const finder = new PrimaryFinder(target, hashTag);
  const Connector = class extends PrimaryConnector {
    constructor() {
      super(target, finder);
    }
  };
  return { ...target, Connector };
}

class PrimaryFinder {
  private known: Address[] = [];
  private finding?: Promise<Address>;

  constructor(
    private readonly target: RedisTarget,
    private readonly hashTag: string,
  ) {}

  /** Connections that are lost together share one search. */
  find(): Promise<Address> {
    return (this.finding ??= this.askNodes().finally(() => (this.finding = undefined)));
  }

  private async askNodes(): Promise<Address> {
    const answers = [this.target, ...this.known].map(({ host, port }) =>
      askOnce({ ...this.target, host, port, tls: tlsFor(this.target, host) }, (redis) =>
        this.nodesKnownTo(redis, host),
      ),
    );
    const nodes = await Promise.any(answers).catch(({ errors }: AggregateError) => {
      throw errors[0];
    });
    this.known = nodes.slice(0, REMEMBERED_NODES);
    return nodes[0];
  }

  /** The primary comes first. */
  private async nodesKnownTo(redis: Redis, ownHost: string): Promise<[Address, ...Address[]]> {
    const [info, slot, ranges] = await Promise.all([
      redis.cluster('INFO'),
      redis.cluster('KEYSLOT', this.hashTag),
      redis.cluster('SLOTS'),
    ]);
    const ours = ranges.find(([first, last]) => first <= slot && slot <= last);
    if (!ours || !/^cluster_state:ok/m.test(info))
      throw new Error('The Redis Cluster is down: not every slot has a primary');
    const nodes = [ours, ...ranges].flatMap(([, , ...owners]) =>
      // A node that does not know its own address gives none.
      owners.map(([host, port]) => ({ host: host || ownHost, port })),
    );
    const distinct = new Map(nodes.map((node) => [`${node.host} ${node.port}`, node]));
    return [...distinct.values()] as [Address, ...Address[]];
  }
}

class PrimaryConnector extends AbstractConnector {
  constructor(
    private readonly target: RedisTarget,
    private readonly finder: PrimaryFinder,
  ) {
    super(target.disconnectTimeout ?? 0);
  }

  async connect(): Promise<Socket> {
    this.connecting = true;
    const primary = await this.finder
      .find()
      .catch((error: Error) => void (this.firstError = error));
    if (!this.connecting) throw new Error('Connection is closed.');
    // After a rejection ioredis gives up for good. After a closed socket it tries again.
    if (!primary) return new Socket().destroy();

    const address = { ...primary, family: this.target.family };
    const tls = tlsFor(this.target, primary.host);
    const socket = tls ? connectTls({ ...address, ...tls }) : connect(address);
    this.stream = socket.once('error', (error: Error) => (this.firstError = error));
    return socket;
  }
}

/** Nodes often announce IP addresses, while their certificate has only the URL's name. */
function tlsFor(target: RedisTarget, host: string): ConnectionOptions | undefined {
  if (!target.tls) return undefined;
  return {
    ...target.tls,
    ...(!isIP(host) && { servername: host }),
    checkServerIdentity: (_, certificate) =>
      checkServerIdentity(host, certificate) && checkServerIdentity(target.host, certificate),
  };
}
