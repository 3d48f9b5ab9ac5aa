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

const ARD_ERROR_CODES: Record<number, string> = {
  401: 'UNAUTHENTICATED',
  403: 'PERMISSION_DENIED',
  404: 'NOT_FOUND',
  429: 'RATE_LIMIT_EXCEEDED',
  503: 'UNAVAILABLE',
};

export const ardErrorFormat: ErrorFormat = ({ status, message }) => {
  const errorCode =
    ARD_ERROR_CODES[status] ?? (status < 500 ? 'INVALID_ARGUMENT' : 'INTERNAL_ERROR');
  return { status, body: { errorCode, message } };
};
