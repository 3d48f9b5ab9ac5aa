import { API_PREFIX, operations, publicLink } from '@waypost/model';
import type {
  Operation,
  OperationInput,
  OperationName,
  OperationOutput,
  Page,
} from '@waypost/model';
import { ApiError, errorFrom, unexpectedAnswer } from './api-error';

export interface ClientOptions {
  /** Where Waypost is, without `/api/v1`. It may have a path. */
  baseUrl: string;
  token?: string;
  /** In place of `token`, for one that is renewed. It is told which token the server has refused. */
  getToken?: (refused?: string) => Promise<string | undefined>;
}

export interface CallOptions {
  signal?: AbortSignal;
  /** A declaration's `etag`. If that has changed since, the edit fails with the status 412. */
  ifMatch?: string;
}

type Input = Record<string, unknown>;

const SECRET_BODIES = new Set<Operation>([
  operations.finishSignIn,
  operations.renewSignIn,
  operations.signOut,
]);

/** One method for each operation of the API. Each throws an `ApiError` unless it succeeds. */
export type Client = {
  [N in OperationName]: {} extends OperationInput<N>
    ? (input?: OperationInput<N>, options?: CallOptions) => Promise<OperationOutput<N>>
    : (input: OperationInput<N>, options?: CallOptions) => Promise<OperationOutput<N>>;
};

export function createClient(client: ClientOptions): Client {
  const methods = Object.entries<Operation>(operations).map(([name, operation]) => [
    name,
    (input: Input = {}, options: CallOptions = {}) => call(client, operation, input, options),
  ]);
  return Object.fromEntries(methods) as Client;
}

/** Every item of a list, page after page. */
export async function* allItems<T>(
  readPage: (cursor: string | undefined) => Promise<Page<T>>,
): AsyncGenerator<T> {
  let page = await readPage(undefined);
  yield* page.items;
  while (page.nextCursor !== undefined && page.items.length > 0) {
    page = await readPage(page.nextCursor);
    yield* page.items;
  }
}

async function call(
  client: ClientOptions,
  operation: Operation,
  input: Input,
  { signal, ifMatch }: CallOptions,
): Promise<unknown> {
  const response = await send(client, pathAndQuery(operation, input), {
    method: operation.method,
    headers: {
      accept: 'application/json',
      ...(ifMatch !== undefined && { 'if-match': ifMatch }),
      ...(input.body !== undefined && { 'content-type': 'application/json' }),
    },
    body: JSON.stringify(input.body),
    // A redirect drops the Authorization header, but would take a secret in the body along.
    redirect: SECRET_BODIES.has(operation) ? 'manual' : 'follow',
    signal,
  });
  if (!operation.response) return undefined;
  return response.json().catch((cause: unknown) => {
    throw signal?.aborted ? cause : unexpectedAnswer(response);
  });
}

/** Returns a 2xx response, or throws an `ApiError`. */
export async function send(
  { baseUrl, token, getToken }: ClientOptions,
  path: string,
  request: RequestInit,
): Promise<Response> {
  const first = getToken ? await getToken() : token;
  try {
    return await sendOnce({ baseUrl, token: first }, path, request);
  } catch (error) {
    // A token is refused before anything is done, so even a write can be sent again.
    const isRefused = first && error instanceof ApiError && error.status === 401;
    const second = isRefused ? await getToken?.(first) : undefined;
    if (!second || second === first) throw error;
    return sendOnce({ baseUrl, token: second }, path, request);
  }
}

async function sendOnce(
  { baseUrl, token }: ClientOptions,
  path: string,
  request: RequestInit,
): Promise<Response> {
  const headers = new Headers(request.headers);
  if (token) headers.set('authorization', `Bearer ${token}`);

  const response = await fetch(publicLink(baseUrl, path), { ...request, headers }).catch(
    (cause: unknown) => {
      if (request.signal?.aborted) throw cause;
      const detail = `Waypost does not answer at ${baseUrl}`;
      throw new ApiError({ status: 0, code: 'unreachable', detail }, { cause });
    },
  );
  if (!response.ok) throw await errorFrom(response);
  return response;
}

function pathAndQuery({ path, query }: Operation, input: Input): string {
  const search = new URLSearchParams();
  for (const key of Object.keys(query?.shape ?? {})) {
    const value = input[key] as string | number | boolean | undefined;
    if (value !== undefined) search.set(key, String(value));
  }
  const filled = path.replace(/\{(\w+)\}/g, (_, key: string) =>
    encodeURIComponent(String(input[key])),
  );
  return `${API_PREFIX}${filled}${search.size > 0 ? `?${search.toString()}` : ''}`;
}
