import { Redis } from 'ioredis';
import { eventually } from '../eventually';
import { freePort } from '../free-port';
import { startRedis } from './redis';
import type { TestRedis } from './redis';

const SLOTS = 16_384;

export interface ClusterNode extends TestRedis {
  id: string;
  /** Sends one command, on a connection of its own. */
  ask: (command: string, ...args: (string | number)[]) => Promise<unknown>;
}

export interface TestRedisCluster {
  url: string;
  nodes: ClusterNode[];
  /** Starts a node that has no slots, and waits until all the others know it. */
  addNode(): Promise<ClusterNode>;
  close(): Promise<void>;
}

/** Three primaries, each with a third of the slots. With `tls`, nodes take clients by TLS alone. */
export async function startRedisCluster({
  tls,
}: { tls?: { certFile: string; keyFile: string } } = {}): Promise<TestRedisCluster> {
  const nodes: (ClusterNode & { port: number; busPort: number })[] = [];
  const close = async (): Promise<void> => {
    await Promise.all(nodes.map((node) => node.close()));
  };

  async function startNode(): Promise<ClusterNode> {
    const busPort = await freePort();
    const server = await startRedis((port) => [
      ...flags({ 'cluster-enabled': 'yes', 'cluster-port': busPort }),
      ...flags({ 'cluster-node-timeout': 1500, 'repl-diskless-sync-delay': 0 }),
      ...(tls ? tlsFlags(port, tls) : []),
    ]);
    const port = Number(new URL(server.url).port);
    const ask: ClusterNode['ask'] = async (command, ...args) => {
      // The tests trust the nodes that they started.
      const redis = new Redis(port, '127.0.0.1', { tls: tls && { rejectUnauthorized: false } });
      return redis.call(command, ...args).finally(() => redis.disconnect());
    };
    const url = tls ? `rediss://localhost:${port}` : server.url;
    const node = { ...server, url, port, busPort, ask, id: '' };
    const others = [...nodes];
    nodes.push(node);
    node.id = String(await ask('cluster', 'myid'));
    for (const other of others)
      await ask('cluster', 'meet', '127.0.0.1', other.port, other.busPort);
    return node;
  }

  const agreed = (): Promise<unknown> =>
    eventually(async () => {
      const views = await Promise.all(
        nodes.map(async ({ ask }) => [await ask('cluster', 'info'), await ask('cluster', 'nodes')]),
      );
      return views
        .map(String)
        .every((view) => view.includes('state:ok') && nodes.every(({ id }) => view.includes(id)));
    });

  try {
    for (const third of [0, 1, 2]) {
      const [first, next] = [third, third + 1].map((at) => Math.floor((at * SLOTS) / 3));
      await (await startNode()).ask('cluster', 'addslotsrange', `${first}`, Number(next) - 1);
    }
    await agreed();
  } catch (error) {
    await close();
    throw error;
  }
  return {
    url: String(nodes[0]?.url),
    nodes,
    async addNode() {
      const node = await startNode();
      await agreed();
      return node;
    },
    close,
  };
}

function flags(settings: Record<string, string | number>): string[] {
  return Object.entries(settings).flatMap(([name, value]) => [`--${name}`, `${value}`]);
}

function tlsFlags(port: number, tls: { certFile: string; keyFile: string }): string[] {
  return flags({
    port: 0,
    'tls-port': port,
    'tls-cluster': 'yes',
    'tls-auth-clients': 'no',
    'tls-cert-file': tls.certFile,
    'tls-key-file': tls.keyFile,
    'tls-ca-cert-file': tls.certFile,
  });
}
