import { isUtf8 } from 'node:buffer';
import type { IncomingHttpHeaders } from 'node:http';
import { headerSays } from '@waypost/connectors';
import { isJsonObject } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import { HttpError } from '../../../platform/http/http-error';
import { ambiguityOf, lettersOf } from '../bodies/ambiguity';
import { isEncoded } from '../bodies/held-bytes';
import type { Outline } from '../bodies/json-outline';

/** Some servers honour another charset, or read a form, and would find another request in the same bytes. */
const PLAIN_JSON = /^application\/json\s*(?:;\s*charset="?utf-?8"?\s*)?$/i;
const MAX_BATCH = 100;

/** Refuses an MCP request unless every server must read it as the outline does. */
export function requireUnambiguous(
  headers: IncomingHttpHeaders,
  body: Buffer,
  outline: Outline | undefined,
): void {
  if (body.length === 0) return requireAgreeingHeaders(headers, {});
  if (isEncoded(headers['content-encoding'])) throw unsupported('Send the body uncompressed');
  if (!PLAIN_JSON.test(headers['content-type'] ?? ''))
    throw unsupported('Send the body as application/json, in UTF-8');
  if (!outline || !isUtf8(body))
    throw new HttpError(400, 'invalid-json', 'The body is not a JSON-RPC message in UTF-8');
  const ambiguity = ambiguityOf(outline);
  if (ambiguity) throw ambiguous(ambiguity);
  if (outline.messages.length > MAX_BATCH)
    throw ambiguous(`A batch has more than ${MAX_BATCH} messages`);
  for (const message of outline.messages) {
    const { method, params } = message;
    if (method !== undefined && !isPlainMethod(method))
      throw ambiguous('The method is not spelled as MCP spells it');
    if (method === 'tools/call' && !(isJsonObject(params) && typeof params.name === 'string'))
      throw ambiguous('A tools/call names no tool in params.name');
    requireAgreeingHeaders(headers, message);
  }
}

function isPlainMethod(method: unknown): boolean {
  if (typeof method !== 'string' || !/^[!-~]+$/.test(method)) return false;
  return method === 'tools/call' || lettersOf(method) !== 'toolscall';
}

/** A server, or a balancer before it, may go by these and not by the body. */
function requireAgreeingHeaders(
  headers: IncomingHttpHeaders,
  { method, params }: JsonObject,
): void {
  const { 'mcp-method': saidMethod, 'mcp-name': saidName } = headers;
  if (saidMethod !== undefined && saidMethod !== method) throw mismatch('Mcp-Method');
  if (method !== 'tools/call' || saidName === undefined) return;
  if (!headerSays(String(saidName), (params as { name: string }).name)) throw mismatch('Mcp-Name');
}

function unsupported(remedy: string): HttpError {
  return new HttpError(
    415,
    'unsupported-body',
    `This service has rules for which its requests are read. ${remedy}`,
  );
}

function ambiguous(cause: string): HttpError {
  return new HttpError(400, 'ambiguous-request', `${cause}, so the request is not passed on`);
}

function mismatch(header: string): HttpError {
  return new HttpError(400, 'header-mismatch', `The ${header} header disagrees with the body`);
}
