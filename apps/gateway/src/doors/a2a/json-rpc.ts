import { LegacyJsonRpcTransportHandler } from '@a2a-js/sdk/compat/v0_3/server';
import { RequestMalformedError, VersionNotSupportedError } from '@a2a-js/sdk/errors';
import { JsonRpcTransportHandler, ServerCallContext } from '@a2a-js/sdk/server';
import type { A2ARequestHandler } from '@a2a-js/sdk/server';
import { isJsonObject } from '@waypost/model';
import type { JsonObject } from '@waypost/model';

export const A2A_VERSIONS = ['1.0', '0.3'];

/**
 * Answers one JSON-RPC request in the version that it is written in. The two versions share no
 * method name, so a client that forgets `A2A-Version` is understood too.
 */
export async function answerJsonRpc(
  body: unknown,
  askedVersion: string | undefined,
  agent: A2ARequestHandler,
): Promise<unknown> {
  const request = isJsonObject(body) ? body : {};
  const requestedVersion = askedVersion?.split('.', 2).join('.') || undefined;
  const refusal = versionRefusal(requestedVersion) ?? partsRefusal(request.params);
  if (refusal)
    return {
      jsonrpc: '2.0',
      id: request.id ?? null,
      error: JsonRpcTransportHandler.mapToJSONRPCError(refusal),
    };
  const transport = isLegacy(request)
    ? new LegacyJsonRpcTransportHandler(agent)
    : new JsonRpcTransportHandler(agent);
  return transport.handle(request, new ServerCallContext({ requestedVersion }));
}

/** For an error in a stream, which the SDK's transports leave to their user. */
export function errorAnswer(body: unknown, error: unknown): JsonObject {
  const request = isJsonObject(body) ? body : {};
  return {
    jsonrpc: '2.0',
    id: request.id ?? null,
    error: isLegacy(request)
      ? LegacyJsonRpcTransportHandler.mapToLegacyJSONRPCError(error)
      : JsonRpcTransportHandler.mapToJSONRPCError(error),
  };
}

function isLegacy({ method }: JsonObject): boolean {
  return typeof method !== 'string' || method.includes('/');
}

function versionRefusal(version: string | undefined): Error | undefined {
  if (version === undefined || A2A_VERSIONS.includes(version)) return undefined;
  return new VersionNotSupportedError(`This agent speaks A2A ${A2A_VERSIONS.join(' and ')}.`);
}

/** The SDK would report such a part as a failure of its own. */
function partsRefusal(params: unknown): Error | undefined {
  const parts = isJsonObject(params) && isJsonObject(params.message) && params.message.parts;
  if (!Array.isArray(parts) || parts.every(isJsonObject)) return undefined;
  return new RequestMalformedError('Each part of a message must be an object.');
}
