import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { JsonObject, Service, ServiceRecord } from '@waypost/model';
import { testDataPath } from '@waypost/testing';

export interface SetService {
  id: string;
  name: string;
  description: string;
  capabilities: { name: string; description: string; inputSchema?: JsonObject }[];
  /** Of a made-up service: for itself and each capability, the real text that its own was made from. */
  origins?: string[];
}

export interface Query {
  id: string;
  text: string;
  /** Empty when nothing matches. */
  relevant: { service: string; capability?: string }[];
}

export interface LabelledSet {
  services: SetService[];
  queries: Query[];
}

export type Sets = Record<'toole' | 'livemcp' | 'toolbench', LabelledSet>;

function readLines<T>(path: string): T[] {
  return readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as T);
}

/** The labelled sets in `$WAYPOST_TEST_DATA/matching`. Without them it says that the benchmark is skipped. */
export function readSets(): Sets | undefined {
  const data = testDataPath('matching');
  if (!data) {
    console.log('\nSkipped: WAYPOST_TEST_DATA does not name a folder with the matching sets.');
    return undefined;
  }
  const read = (name: string): LabelledSet => ({
    services: readLines(join(data, name, 'services.jsonl')),
    queries: readLines(join(data, name, 'queries.jsonl')),
  });
  return { toole: read('toole'), livemcp: read('livemcp'), toolbench: read('toolbench') };
}

/** As an MCP server. Its id, which is the label, is in no text that is ranked. */
export function toService({ id, name, description, capabilities }: SetService): Service {
  const identifier = `urn:air:bench.example:${id}`;
  const iface = {
    protocol: 'mcp',
    endpoint: `https://bench.example/${id}/mcp`,
    transport: 'streamable-http',
    protocolVersions: ['2025-11-25'],
    auth: { schemes: [] },
    features: {},
    capabilities: capabilities.map((capability) => ({ ...capability, kind: 'tool' as const })),
  };
  const entries = [{ identifier, displayName: name, description, url: iface.endpoint }];
  return { identifier, name, description, tags: [], examples: [], interfaces: [iface], entries };
}

export function toRecord(service: SetService): ServiceRecord {
  const at = new Date(0).toISOString();
  return {
    ...toService(service),
    id: service.id,
    sourceId: 'bench',
    hosted: false,
    visibility: 'public',
    trust: 'domain',
    routable: true,
    health: 'unknown',
    interfaceHealth: {},
    revision: 1,
    createdAt: at,
    changedAt: at,
    stale: false,
  };
}
