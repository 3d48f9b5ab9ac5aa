import { limitsSchema, networkSchema } from '@waypost/model';
import type { Limits, Network } from '@waypost/model';
import { Outbound } from './outbound';
import type { OutboundOptions } from './outbound';

declare const afterEach: (cleanUp: () => Promise<unknown>) => void;

interface Stoppable {
  stop(): Promise<void>;
}

interface TestResources {
  /** Connections that reach nothing but what the test names. */
  outbound(
    settings?: { network?: Partial<Network>; limits?: Partial<Limits> },
    options?: Partial<OutboundOptions>,
  ): Outbound;
  started<T extends Stoppable>(starting: Promise<T>): Promise<T>;
}

/** For tests: closes the clients that it makes, and stops the servers that it is given, after each test. */
export function useTestResources(): TestResources {
  const running: Stoppable[] = [];
  afterEach(() => Promise.all(running.splice(0).map((part) => part.stop())));
  return {
    outbound({ network, limits } = {}, options = {}) {
      const settings = {
        network: networkSchema.parse({ internet: false, ...network }),
        limits: limitsSchema.parse({ ...limits }),
      };
      const lookup = (host: string): Promise<never> =>
        Promise.reject(Object.assign(new Error(host), { code: 'ENOTFOUND' }));
      const outbound = new Outbound({
        settings: () => settings,
        version: '1.2.3',
        env: {},
        lookup,
        ...options,
      });
      running.push({ stop: () => outbound.close() });
      return outbound;
    },
    async started(starting) {
      const server = await starting;
      running.push(server);
      return server;
    },
  };
}
