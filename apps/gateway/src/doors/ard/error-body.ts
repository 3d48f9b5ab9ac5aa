import type { ErrorFormat } from '../../platform/http/error-formats';

const ERROR_CODES: Record<number, string> = {
  401: 'UNAUTHENTICATED',
  403: 'PERMISSION_DENIED',
  404: 'NOT_FOUND',
  429: 'RATE_LIMIT_EXCEEDED',
  503: 'UNAVAILABLE',
};

export const ardErrorFormat: ErrorFormat = ({ status, message }) => {
  const errorCode = ERROR_CODES[status] ?? (status < 500 ? 'INVALID_ARGUMENT' : 'INTERNAL_ERROR');
  return { status, body: { errorCode, message } };
};
