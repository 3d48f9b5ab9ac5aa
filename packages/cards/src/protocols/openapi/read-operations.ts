import { isJsonObject, staysBelowBase } from '@waypost/model';
import type { Auth, Capability, JsonObject } from '@waypost/model';
import type { Field } from '../../fields/field';
import { quote } from '../../json/findings';
import { compact, nonEmpty, oncePerObject, shorten, unique } from '../../json/objects';
import { readInputs } from './read-inputs';
import type { Inputs, InputSources } from './read-inputs';
import type { Refs } from './refs';
import { SchemaWriter } from './schemas';
import { readServers } from './servers';
import type { Server } from './servers';

export const METHODS = ['get', 'head', 'post', 'put', 'patch', 'delete', 'options', 'trace'];
const PATH_MEMBERS = [...METHODS, 'summary', 'description', 'parameters', 'servers'];
const KIB = 1024;
/** Roughly in bytes. Each operation has an equal share of the document's, within its own bounds. */
const SCHEMA_ROOM = { document: 4096 * KIB, most: 64 * KIB, least: 4 * KIB };
/** Tried in turn, until an operation's schema fits its room. */
const SCHEMA_DEPTHS = [8, 4, 2, 1, 0];
/** All the copying for one document, failed tries included. */
const MAX_WORK = 24 * KIB * KIB;
const MAX_OPERATIONS = 10_000;
const MAX_TEXT = { name: 200, path: 2048, description: 4000, tags: 20 };

interface Operation {
  /** Its path's item, to which problems point. */
  place: Field;
  method: string;
  item: JsonObject;
  operation: JsonObject;
}

export interface OperationContext {
  refs: Refs;
  authOf: (security: unknown) => Auth | undefined;
  /** The document's base path, when the address of its server is not known. */
  basePath?: string;
}

/** Each operation as a capability. */
export function readOperations(paths: Field, context: OperationContext): Capability[] {
  const operations = listOperations(paths, context.refs);
  const share = SCHEMA_ROOM.document / operations.length;
  const room = Math.min(SCHEMA_ROOM.most, Math.max(SCHEMA_ROOM.least, share));
  const capabilities = new Map<string, Capability>();
  const serverOf = oncePerObject((servers) => readServers(servers, paths.context.url)[0]);
  let work = 0;
  for (const one of operations) {
    if (capabilities.size >= MAX_OPERATIONS || work > MAX_WORK) {
      const message = `Only the first ${capabilities.size} operations were read. Split the document.`;
      paths.warn('too-many', message);
      break;
    }
    const { inputs, spent } = fittedInputs(one, context.refs, room);
    // What several paths refer to is copied for each.
    const meter = new SchemaWriter(context.refs, MAX_WORK);
    const name = nameOf(one, capabilities);
    const { item, operation } = one;
    const server = serverOf(operation.servers ?? item.servers);
    if (inputs) capabilities.set(name, readOperation(one, name, inputs, server, context));
    else one.place.warn('too-large', `${quote(name)} has too many parameters, and was left out.`);
    const { operationId, summary, description, tags } = operation;
    // Texts are read before they are shortened, and may then be left out.
    meter.charged([
      operationId,
      summary ?? item.summary,
      description ?? item.description,
      tags,
      capabilities.get(name),
    ]);
    work += spent + MAX_WORK - meter.room;
  }
  return [...capabilities.values()];
}

function listOperations(paths: Field, refs: Refs): Operation[] {
  const operations: Operation[] = [];
  for (const place of paths.members()) {
    const path = String(place.key);
    if (path.startsWith('x-') || operations.length > MAX_OPERATIONS) continue;
    if (path.length > MAX_TEXT.path || !staysBelowBase(path)) {
      const message = `This path was left out. Start it with one "/", use no "." or ".." segment, backslash or control character, and keep it within ${MAX_TEXT.path} characters.`;
      place.warn('invalid-capability', message);
      continue;
    }
    const item = refs.objectAt(place.value, PATH_MEMBERS) ?? {};
    for (const method of METHODS) {
      const operation = item[method];
      if (isJsonObject(operation)) operations.push({ place, method, item, operation });
    }
  }
  return operations;
}

function fittedInputs(
  { place, item, operation }: Operation,
  refs: Refs,
  share: number,
): { inputs?: Inputs; spent: number } {
  const sources: InputSources = {
    path: String(place.key),
    parameters: [item.parameters, operation.parameters],
    requestBody: operation.requestBody,
  };
  let spent = 0;
  for (const depth of SCHEMA_DEPTHS) {
    // The names and types of its arguments are worth more than a fair share.
    const room = depth > 1 ? share : SCHEMA_ROOM.most;
    const writer = new SchemaWriter(refs, room);
    const inputs = readInputs(sources, refs, writer, depth);
    spent += room - writer.room;
    if (writer.room >= 0) return { inputs, spent };
  }
  return { spent };
}

function nameOf({ place, method, operation }: Operation, taken: Map<string, unknown>): string {
  const { operationId } = operation;
  const id = textOf(operationId, MAX_TEXT.name);
  const route = `${method.toUpperCase()} ${place.key}`;
  if (id === undefined || !taken.has(id)) return id ?? route;
  const message = `Another operation has the id ${quote(id)}, so this one is named ${quote(route)}. Give each its own.`;
  place.warn('duplicate-operation', message);
  return route;
}

function readOperation(
  { place, method, item, operation }: Operation,
  name: string,
  { inputSchema, ...request }: Inputs,
  own: Server | undefined,
  { authOf, basePath }: OperationContext,
): Capability {
  const summary = operation.summary ?? item.summary;
  const title = textOf(summary, MAX_TEXT.name);
  const tags = Array.isArray(operation.tags) ? operation.tags.slice(0, MAX_TEXT.tags) : [];
  return compact({
    name,
    kind: 'operation',
    title,
    description:
      textOf(operation.description ?? item.description, MAX_TEXT.description) ??
      textOf(summary, MAX_TEXT.description),
    tags: nonEmpty(unique(tags.flatMap((tag) => textOf(tag, MAX_TEXT.name) ?? []))),
    inputSchema,
    annotations: { readOnlyHint: method === 'get' || method === 'head' },
    auth: authOf(operation.security),
    http: compact({
      method: method.toUpperCase(),
      path: String(place.key),
      server: (own ? (own.url ?? own.basePath) : basePath) || undefined,
      ...request,
    }),
  });
}

function textOf(value: unknown, length: number): string | undefined {
  return typeof value === 'string' ? shorten(value, length).trim() || undefined : undefined;
}
