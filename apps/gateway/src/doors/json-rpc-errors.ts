import type { ErrorFormat } from '../platform/http/error-formats';

const PARSE_ERROR = -32700;
const INVALID_REQUEST = -32600;
const INTERNAL_ERROR = -32603;

/** For what is refused before its JSON-RPC request is read. The HTTP status stays. */
export const jsonRpcErrorFormat: ErrorFormat = ({ status, code: reason, message }) => {
  const fault = status < 500 ? INVALID_REQUEST : INTERNAL_ERROR;
  const code = reason === 'invalid-json' ? PARSE_ERROR : fault;
  return {
    status,
    body: { jsonrpc: '2.0', id: null, error: { code, message, data: { code: reason } } },
  };
};
