import { isUtf8 } from 'node:buffer';
import { CONNECTORS } from '@waypost/connectors';
import { markFailed } from '../exit';
import { note, safe } from '../terminal';
import { show } from '../views/show';
import type { Format } from '../views/show';
import type { ChosenCall } from './choose-call';
import type { Connection } from './open-connection';
import { jsonOrText } from './tool-arguments';

/** Makes an API's request, and prints the body of its answer. */
export async function callOperation(
  { operation, input }: Extract<ChosenCall, { protocol: 'openapi' }>,
  { endpoint, fetch }: Connection,
  signal: AbortSignal,
  format: Format,
): Promise<void> {
  const response = await CONNECTORS.openapi.call(
    { endpoint },
    { operation, input },
    { fetch, signal },
  );
  const { status, ok } = response;
  const contentType = response.headers.get('content-type') ?? undefined;
  const bytes = Buffer.from(await response.arrayBuffer());
  const isText = bytes.length === 0 || (isUtf8(bytes) && !bytes.includes(0));
  const text = isText ? bytes.toString() : undefined;
  const body = text && /json/i.test(contentType ?? '') ? jsonOrText(text) : text;
  const base64 = isText ? undefined : bytes.toString('base64');

  if (!format.json && (!ok || bytes.length === 0)) {
    const hint = status === 401 ? ' Give credentials with --header.' : '';
    note(`${safe(operation.method)} ${safe(operation.path)} answered ${status}.${hint}`);
  }
  show({ status, contentType, body, base64 }, format, () => {
    if (!isText) return `[${contentType ?? 'binary data'}; --json gives its bytes]`;
    return typeof body === 'string' ? body : JSON.stringify(body, undefined, 2);
  });
  if (!ok) markFailed();
}
