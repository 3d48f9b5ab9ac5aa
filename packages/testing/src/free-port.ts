import { randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';

/**
 * A loopback port for a server that must know its port beforehand, or keep it over a restart. It
 * lies below the range from which the system hands out ports, so nothing takes it meanwhile.
 */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(12_000, 32_000);
    if (await reserve(port)) return port;
  }
}

/**
 * Binds the UDP port of the same number until this process ends. That leaves the TCP port free for
 * its server, and tells every other test process that it is reserved.
 */
export async function reserve(port: number): Promise<boolean> {
  const marker = createSocket('udp4').unref();
  try {
    await once(marker.bind(port, '127.0.0.1'), 'listening');
    const probe = createServer().listen(port, '127.0.0.1');
    await once(probe, 'listening');
    await once(probe.close(), 'close');
    return true;
  } catch (error) {
    marker.close();
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return false;
    throw error;
  }
}
