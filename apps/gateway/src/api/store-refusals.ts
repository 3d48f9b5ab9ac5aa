import type { Refusal as StoreRefusal } from '@waypost/catalog';
import { HttpError } from '../platform/http/http-error';

const STATUSES: Record<StoreRefusal['code'], number> = {
  'masked-secret': 400,
  'secret-reference': 400,
  'secret-in-use': 409,
  'over-limit': 400,
  'precondition-failed': 412,
  forbidden: 403,
  'upstream-taken': 403,
  'managed-by-file': 409,
  'managed-by-provider': 409,
  'no-ttl': 409,
};

/** The outcome of a write, unless the store refused it. */
export function accepted<T extends { kind: string }>(
  outcome: T | StoreRefusal,
): Exclude<T, StoreRefusal> {
  if (outcome.kind !== 'refused') return outcome as Exclude<T, StoreRefusal>;
  const { code, message } = outcome as StoreRefusal;
  throw new HttpError(STATUSES[code], code, message);
}
