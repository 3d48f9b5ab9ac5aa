import { mayManage } from '@waypost/catalog';
import type { Caller, ServiceRecord, ServiceSummary } from '@waypost/model';

/**
 * A probe's detail can name an internal address, and a change under review is not published yet.
 * `contact` and `access` are for those signed in.
 */
export function redactedFor(caller: Caller, record: ServiceRecord): ServiceRecord {
  if (mayManage(caller, record)) return record;
  const health = Object.entries(record.interfaceHealth).map(
    ([key, { state, since }]) => [key, { state, since }] as const,
  );
  return {
    ...record,
    ...(caller.role === 'anonymous' && { contact: undefined, access: undefined }),
    interfaceHealth: Object.fromEntries(health),
    drift:
      record.drift && caller.role === 'anonymous'
        ? { ...record.drift, differences: [] }
        : record.drift,
  };
}

export function summaryOf({
  entries: _entries,
  interfaces,
  ...record
}: ServiceRecord): ServiceSummary {
  return {
    ...record,
    interfaces: interfaces.map(({ card: _card, capabilities, ...iface }) => ({
      ...iface,
      capabilities: capabilities.map(
        ({ inputSchema: _in, outputSchema: _out, ...capability }) => capability,
      ),
    })),
  };
}
