import { once } from 'node:events';
import { createServer, isIPv6 } from 'node:net';
import type { AddressInfo, Server } from 'node:net';
import { errorCode } from '@waypost/runtime';
import { CommandError } from '../exit';

export interface Address {
  host: string;
  port: number;
}

export async function listen(server: Server, { host, port }: Address): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const code = errorCode(cause);
    if (code === 'EADDRINUSE' || code === 'EACCES') {
      const fault = code === 'EACCES' ? 'needs privileges' : 'is in use';
      throw new CommandError(`Port ${port} ${fault}`, {
        cause,
        hint: adviceOnPort(),
      });
    }
    throw new CommandError(`Cannot listen on ${host} (${code})`, {
      cause,
      hint: 'Give --host an address of this machine.',
    });
  }
}

/** After `npm start`, a bare --port would go to npm. */
function adviceOnPort(): string {
  return process.env.npm_lifecycle_event === 'start'
    ? 'Choose another: npm start -- --port PORT'
    : 'Choose another with --port.';
}

/** Fails before anything is changed if the address cannot be listened on. Port 0 becomes a free port. */
export async function checkAddress(address: Address): Promise<Address> {
  const server = createServer((socket) => socket.destroy());
  await listen(server, address);
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return { ...address, port };
}

/** Where this machine reaches a server that listens on the address. */
export function localUrl({ host, port }: Address): string {
  if (host === '0.0.0.0' || host === '::') return `http://127.0.0.1:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
