import { collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import type { Role } from './role';
import { VERSION } from './version';

/** The one registry of a process, with Node's own metrics in it. */
export function createMetrics(roles: readonly Role[]): Registry {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 20 });
  const info = new Gauge({
    name: 'waypost_role_info',
    help: 'One for each role that this process runs',
    labelNames: ['role', 'version'],
    registers: [registry],
  });
  for (const role of roles) info.set({ role, version: VERSION }, 1);
  return registry;
}
