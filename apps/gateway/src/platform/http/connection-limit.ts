import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { addressList, callerAddress, isListed, rateKey } from './caller-address';
import { FairShare } from './fair-share';
import { tryLater } from './http-error';
import { refuseConnection } from './unreadable-requests';

const CONNECTIONS = { shared: 16_384, reserved: 64 };

/** A trusted proxy carries many callers, so its connections are not counted. */
export function limitConnections(
  server: Server,
  trustedProxies: () => string[],
  size = CONNECTIONS,
): void {
  const connections = new FairShare(size);
  let ranges = trustedProxies();
  let trusted = addressList(ranges);

  server.on('connection', (socket: Socket) => {
    if (ranges !== trustedProxies()) trusted = addressList((ranges = trustedProxies()));
    const address = callerAddress(socket.remoteAddress ?? '', '', trusted);
    if (isListed(address, trusted)) return;
    const release = connections.take(rateKey(address));
    if (release) return void socket.once('close', release);
    const message = `More than ${size.shared} connections are open, and ${size.reserved} from your address`;
    refuseConnection(socket, tryLater(503, 'overloaded', message));
  });
}
