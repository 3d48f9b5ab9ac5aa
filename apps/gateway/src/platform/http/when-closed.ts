import type { ServerResponse } from 'node:http';

/** Calls back once the answer has been sent or the caller has left, which may be so already. */
export function whenClosed(response: ServerResponse, listener: () => void): void {
  if (response.closed) listener();
  else response.once('close', listener);
}
