import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Stands between a client and a loopback port, as a balancer does. */
export async function startRelay(targetPort) {
  const pairs = new Set<any>();
  let isRefusing = false;
  const server = createServer((client) => {
    if (isRefusing) return void client.destroy();
    const target = connect(targetPort, '127.0.0.1');
    const pair = { client, target, isSilent: false };
    pairs.add(pair);
    for (const socket of [client, target]) {
      socket
        .on('error', () => {})
        .on('close', () => {
          if (pair.isSilent && socket === target) return;
          pairs.delete(pair);
          client.destroy();
          target.destroy();
        });
    }
    client.pipe(target).pipe(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const drop = () => pairs.forEach(({ client }) => client.destroy());

  return {
    port: (server.address() as any).port,
    /** The open connections stay open, and carry nothing any more. Gives how many there are. */
    silence() {
      for (const pair of pairs) {
        pair.isSilent = true;
        pair.target.unpipe(pair.client);
      }
      return pairs.size;
    },
    refuse(refuses) {
      isRefusing = refuses;
      if (refuses) drop();
    },
    async stop() {
      drop();
      await once(server.close(), 'close');
    },
  };
}
