import { HOUR_MS } from '@waypost/model';
import { collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import { measureEventLoopLag } from './event-loop-lag';
import type { Role } from './role';
import { VERSION } from './version';

/** The one registry of a process, with Node's own metrics in it. */
export function createMetrics(roles: readonly Role[]): Registry {
  const registry = new Registry();
  // Its own sampling of the event loop cannot be turned off.
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: HOUR_MS });
  measureEventLoopLag(registry);
  const info = new Gauge({
    name: 'waypost_role_info',
    help: 'One for each role that this process runs',
    labelNames: ['role', 'version'],
    registers: [registry],
  });
  for (const role of roles) info.set({ role, version: VERSION }, 1);
  return registry;
}
