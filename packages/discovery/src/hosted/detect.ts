import { serviceSizeProblem } from '@waypost/catalog';
import { CONNECTORS, meansAbsent } from '@waypost/connectors';
import type { Detected, DocumentReader } from '@waypost/connectors';
import { HOSTED_PROTOCOLS, isCallProtocol, RESERVED_NAME } from '@waypost/model';
import type {
  HostedProtocol,
  NamedBy,
  Problem,
  Readings,
  ServiceDeclaration,
  Trace,
} from '@waypost/model';
import { affectsWholeHost, problemOf } from '@waypost/outbound';
import { TraceLog } from '../documents/trace-log';
import { crawlReader } from './crawl-reader';
import type { HostedOptions } from './crawl-reader';
import { nameCandidates } from './name-candidates';

export interface DetectOptions extends HostedOptions {
  namedBy: NamedBy;
  /** Used for reading. They are left out of the declaration. */
  headers?: Record<string, string>;
}

export interface Detection {
  /** Absent when nothing was detected. The first problem then says why. */
  declaration?: ServiceDeclaration;
  readings: Readings;
  problems: Problem[];
  trace: Trace;
}

const MAX_NAME = 63;

/** Finds out what a URL speaks, and drafts the declaration that would host it. */
export async function detectService(url: string, options: DetectOptions): Promise<Detection> {
  const log = new TraceLog();
  const reader = crawlReader({ ...options, log }, options.outbound.clientFor({ ...options, url }));
  const detected = await detectProtocols(url, reader);
  const readings: Readings = {};
  for (const [protocol, { reading }] of detected) {
    if (!reading.failure) readings[protocol] = reading.service;
  }
  const services = Object.values(readings);
  const { limits } = options.outbound.settings;
  const tooLarge = services.flatMap((service) => serviceSizeProblem(service, limits) ?? []);
  if (tooLarge.length > 0) return { readings: {}, problems: tooLarge, trace: log.trace('failed') };

  const parts: Pick<ServiceDeclaration, HostedProtocol> = {};
  for (const [protocol, found] of detected) {
    const part = await CONNECTORS[protocol].draft(found, reader);
    if (part) Object.assign(parts, { [protocol]: part });
  }
  if (Object.keys(parts).length === 0) {
    return {
      readings,
      problems: [whyNotDetected(url, detected.values())],
      trace: log.trace('failed'),
    };
  }
  const name = serviceName(...nameCandidates(url, services[0]?.name, Object.keys(parts)[0]));
  const declaration = { name, ...parts };
  return { declaration, readings, problems: log.problems(), trace: log.trace('read') };
}

/** Asks each connector in turn, until one finds that the whole host is failing. */
async function detectProtocols(
  url: string,
  reader: DocumentReader,
): Promise<Map<HostedProtocol, Detected>> {
  const detected = new Map<HostedProtocol, Detected>();
  for (const protocol of HOSTED_PROTOCOLS) {
    // An agent's web framework often describes the agent's own routes as an API.
    const isFound = [...detected.values()].some(({ reading }) => !reading.failure);
    if (isFound && !isCallProtocol(protocol)) break;
    const found = await CONNECTORS[protocol].detect(url, reader);
    if (found) detected.set(protocol, found);
    if (found?.reading.failure && affectsWholeHost(found.reading.failure)) break;
  }
  return detected;
}

function whyNotDetected(url: string, detected: Iterable<Detected>): Problem {
  for (const { reading } of detected) {
    if (reading.failure && !meansAbsent(reading.failure))
      return problemOf(reading.failure, reading.url);
  }
  const message = 'No A2A card, MCP server, OpenAPI document or SKILL.md was found here.';
  return problemOf({ code: 'not-found', message }, url);
}

/** A valid service name, made from the first candidate that has usable characters. */
export function serviceName(...candidates: (string | undefined)[]): string {
  const names = candidates.map((text = '') =>
    (text.split('/').at(-1) ?? '')
      .normalize('NFKD')
      .replaceAll(/\p{M}/gu, '')
      .toLowerCase()
      .replaceAll(/[^a-z0-9]+/g, '-')
      .slice(0, MAX_NAME)
      .replaceAll(/^-|-$/g, ''),
  );
  return names.find((name) => name && name !== RESERVED_NAME) ?? 'service';
}
