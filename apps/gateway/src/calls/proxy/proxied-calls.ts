import { isJsonObject } from '@waypost/model';
import type { CallProtocol, JsonObject } from '@waypost/model';
import type { CallStart } from '../record/call';
import { ambiguityOf } from './bodies/ambiguity';
import type { Outline } from './bodies/json-outline';
import { decodeAscii } from './proxy-path';

/** A call, as far as its request says which. */
export interface ProxiedCall extends Pick<CallStart, 'method' | 'capability' | 'messageTrace'> {
  /** Its JSON-RPC id. */
  id?: unknown;
}

type CallReader = (message: JsonObject, subPath: string) => ProxiedCall | undefined;

const MCP_CALLS = new Map([
  ['tools/call', 'name'],
  ['prompts/get', 'name'],
  ['resources/read', 'uri'],
]);
const MCP_OTHERS =
  /^(?:initialize|ping|server\/discover|completion\/complete|logging\/setLevel|resources\/(?:un)?subscribe|(?:notifications|subscriptions|tasks)\/.*|.*\/list)$/;

/** By the names of 1.0. */
const A2A_CALLS = new Map([
  ...['SendMessage', 'message/send', 'tasks/send', 'message:send'].map(
    (name) => [name, 'SendMessage'] as const,
  ),
  ...['SendStreamingMessage', 'message/stream', 'tasks/sendSubscribe', 'message:stream'].map(
    (name) => [name, 'SendStreamingMessage'] as const,
  ),
]);
const A2A_OTHERS = /^(?:(?:tasks|agent)\/.*|(?:Get|List|Cancel|Subscribe|Create|Delete)[A-Z]\w*)$/;
const A2A_TASK_PATH = /\/tasks\/[^/]+(?::cancel|:subscribe|\/pushNotificationConfigs)\/?$/;

/** What is not known to be something else counts as a call, so that none escapes the limit or the record. */
const CALL_READERS: Record<CallProtocol, CallReader> = {
  mcp({ id, method, params, result, error }) {
    if (method === undefined && (result !== undefined || error !== undefined)) return undefined;
    if (typeof method !== 'string') return { id };
    const member = MCP_CALLS.get(method);
    if (!member) return MCP_OTHERS.test(method) ? undefined : { id };
    const { [member]: named, _meta: meta } = isJsonObject(params) ? params : ({} as JsonObject);
    const capability = typeof named === 'string' ? named : undefined;
    return { id, method, capability, messageTrace: isJsonObject(meta) ? meta : undefined };
  },
  a2a({ id, method }, subPath) {
    const path = decodeAscii(subPath);
    const sends =
      A2A_CALLS.get(path.slice(path.lastIndexOf('/') + 1)) ?? A2A_CALLS.get(method as string);
    if (sends) return { id, method: sends };
    // The REST binding goes by the path, whatever `method` the body has.
    if (/message/i.test(path)) return { id };
    const isOther = typeof method === 'string' ? A2A_OTHERS.test(method) : A2A_TASK_PATH.test(path);
    return isOther ? undefined : { id };
  },
};

/** The calls that a POST makes. One that cannot be read makes one. */
export function callsIn(
  protocol: CallProtocol,
  subPath: string,
  outline: Outline | undefined,
): ProxiedCall[] {
  const messages = outline?.messages ?? [{}];
  const calls = messages.map((message) => CALL_READERS[protocol](message, subPath));
  if (calls.includes(undefined) && outline && ambiguityOf(outline))
    return calls.map((call, at) => call ?? { id: messages[at]?.id });
  return calls.filter((call) => call !== undefined);
}
