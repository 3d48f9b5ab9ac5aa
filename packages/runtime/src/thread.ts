import { extname } from 'node:path';
import { parentPort, Worker } from 'node:worker_threads';
import type { Transferable } from 'node:worker_threads';

type Methods<Api> = Record<keyof Api, (...args: never[]) => unknown>;
type Remote<Api> = {
  [Name in keyof Api]: Api[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

export interface Thread<Api> {
  /** Arguments and results are copied by the structured clone algorithm. */
  call: Remote<Api>;
  /** Ends the thread at once. Calls that are under way reject. */
  close(): Promise<void>;
}

export interface ThreadOptions<Event> {
  /** Gets what the thread passes to `emitFromThread`. */
  onEvent?: (event: Event) => void;
  /** Called if the thread ends before `close`. */
  onCrash?: (error: Error) => void;
}

interface Request {
  id: number;
  method: string;
  args: unknown[];
}
type Reply = { id: number; result: unknown } | { id: number; error: object };
type Message = Reply | { event: unknown };

/**
 * Starts `<name>.worker.ts`, which lies beside the caller and calls `serveThread`:
 * `startThread<Api>('embedder', import.meta.url)`. The bundle keeps all its files in one folder,
 * so the same name works there.
 */
export function startThread<Api extends Methods<Api>, Event = never>(
  name: string,
  callerUrl: string,
  { onEvent, onCrash }: ThreadOptions<Event> = {},
): Thread<Api> {
  const worker = spawn(new URL(`./${name}.worker${extname(callerUrl)}`, callerUrl));
  const pending = new Map<
    number,
    { resolve(result: unknown): void; reject(error: unknown): void }
  >();
  let lastId = 0;
  let ended: Error | undefined;

  function end(reason: Error): void {
    ended ??= reason;
    for (const caller of pending.values()) caller.reject(ended);
    pending.clear();
  }

  function crash(cause: unknown): void {
    if (ended) return;
    const error = new Error(`The ${name} thread stopped`, { cause });
    end(error);
    onCrash?.(error);
  }

  function request(method: string, args: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (ended) return reject(ended);
      const id = ++lastId;
      worker.postMessage({ id, method, args } satisfies Request);
      pending.set(id, { resolve, reject });
    });
  }

  worker.on('error', crash).on('exit', (code) => crash(`exit code ${code}`));
  worker.on('message', (message: Message) => {
    if ('event' in message) return onEvent?.(message.event as Event);
    const caller = pending.get(message.id);
    pending.delete(message.id);
    if ('result' in message) caller?.resolve(message.result);
    else caller?.reject(Object.assign(new Error(), message.error));
  });

  return {
    call: new Proxy({} as Remote<Api>, {
      // Without a `then`, an async function can return the proxy.
      get: (_, method: string) =>
        method === 'then' ? undefined : (...args: unknown[]) => request(method, args),
    }),
    async close() {
      end(new Error(`The ${name} thread is closed`));
      await worker.terminate();
    },
  };
}

function spawn(url: URL): Worker {
  if (!url.pathname.endsWith('.ts')) return new Worker(url);
  const loader = new URL('./source-thread.mjs', import.meta.url);
  return new Worker(loader, { workerData: url.href, execArgv: [] });
}

const transfers = new WeakMap<object, Transferable[]>();

/** Marks a method's result, so that these buffers of it are moved instead of copied. */
export function transferring<Result extends object>(
  result: Result,
  buffers: Transferable[],
): Result {
  transfers.set(result, buffers);
  return result;
}

/** In a worker thread: answers calls to these methods. */
export function serveThread<Api extends Methods<Api>>(api: Api): void {
  const port = parentPort;
  if (!port) throw new Error('serveThread belongs in a worker thread');

  const answer = async ({ id, method, args }: Request): Promise<void> => {
    try {
      const result = await api[method as keyof Api](...(args as never[]));
      port.postMessage({ id, result } satisfies Reply, transfers.get(result as object));
    } catch (error) {
      port.postMessage({ id, error: plainError(error) } satisfies Reply);
    }
  };
  port.on('message', (request: Request) => void answer(request));
}

/** In a worker thread: sends an event to the thread that started it. */
export function emitFromThread(event: unknown): void {
  parentPort?.postMessage({ event } satisfies Message);
}

/** Cloning an error would drop its own members, such as `code`. */
function plainError(thrown: unknown): object {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  const own = Object.entries(error).filter(([, value]) => value !== Object(value));
  return {
    ...Object.fromEntries(own),
    name: error.name,
    message: error.message,
    stack: error.stack,
  };
}
