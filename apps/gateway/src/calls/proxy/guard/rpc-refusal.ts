import { HttpError } from '../../../platform/http/http-error';
import type { Outline } from '../bodies/json-outline';

/** The refusals that a server would give in JSON-RPC, each with its HTTP status and its code there. */
const AS_JSON_RPC = new Map([
  ['unknown-tool', { status: 200, code: -32602 }],
  ['awaits-review', { status: 200, code: -32602 }],
  ['invalid-json', { status: 400, code: -32700 }],
  ['ambiguous-request', { status: 400, code: -32600 }],
  ['header-mismatch', { status: 400, code: -32020 }],
]);

/** A batch is refused whole, so each of its requests gets the error. Nothing for any other error. */
export function rpcRefusal(
  error: unknown,
  outline: Outline | undefined,
): { status: number; body: string } | undefined {
  const known = error instanceof HttpError && AS_JSON_RPC.get(error.code);
  if (!known) return undefined;
  const answers = (outline?.messages ?? [])
    .filter(
      ({ id, method }) =>
        method !== undefined && (typeof id === 'string' || typeof id === 'number'),
    )
    .map(({ id }) => id);
  const answerTo = (id: unknown = null): object => ({
    jsonrpc: '2.0',
    id,
    error: { code: known.code, message: error.message },
  });
  const isBatch = outline?.isBatch && known.status === 200 && answers.length > 0;
  return {
    status: answers.length > 0 ? known.status : 400,
    body: JSON.stringify(isBatch ? answers.map(answerTo) : answerTo(answers[0])),
  };
}
