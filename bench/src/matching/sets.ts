import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { JsonObject, Service, ServiceRecord } from '@waypost/model';
import { testDataPath } from '@waypost/testing';

export interface SetService {
  id: string;
  name: string;
  description: string;
  capabilities: {
    name: string;
    description: string;
    inputSchema?: JsonObject;
    annotations?: JsonObject;
    tags?: string[];
    examples?: string[];
  }[];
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

export interface DecisionSets {
  clinc: LabelledSet;
  /** Further labelled needs for `clinc`, none of which is among its queries. */
  clincLessons: Query[];
  estate: LabelledSet;
}

function readLines<T>(path: string): T[] {
  return readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as T);
}

/** The labelled sets in `$WAYPOST_TEST_DATA/matching`. Without them it says that the benchmark is skipped. */
function setsFolder(): string | undefined {
  const data = testDataPath('matching');
  if (!data)
    console.log('\nSkipped: WAYPOST_TEST_DATA does not name a folder with the matching sets.');
  return data;
}

function readSet(data: string, name: string): LabelledSet {
  return {
    services: readLines(join(data, name, 'services.jsonl')),
    queries: readLines(join(data, name, 'queries.jsonl')),
  };
}

/** The sets that rankings of services are judged on. */
export function readSets(): Sets | undefined {
  const data = setsFolder();
  if (!data) return undefined;
  return {
    toole: readSet(data, 'toole'),
    livemcp: readSet(data, 'livemcp'),
    toolbench: readSet(data, 'toolbench'),
  };
}

/** The sets that whole decisions are judged on. */
export function readDecisionSets(): DecisionSets | undefined {
  const data = setsFolder();
  if (!data) return undefined;
  return {
    clinc: readSet(data, 'clinc'),
    clincLessons: readLines(join(data, 'clinc', 'lessons.jsonl')),
    estate: readSet(data, 'estate'),
  };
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
