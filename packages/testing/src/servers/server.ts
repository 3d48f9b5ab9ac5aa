import type { TempFolder } from '../temp-folder';
import type { Child } from './child';

/** A throwaway server on loopback. It keeps its port and its files until `close`. */
export interface TestServer {
  url: string;
  stop(): Promise<void>;
  start(): Promise<void>;
  restart(): Promise<void>;
  /** Keeps its connections open and answers nothing, until `resume`. */
  pause(): void;
  resume(): void;
  close(): Promise<void>;
}

interface ServerOptions {
  url: string;
  folder: TempFolder;
  spawn(): Child;
  /** What it prints once it takes connections. */
  readyLine: RegExp;
  stopSignal: NodeJS.Signals;
  /** Sends a signal to the processes that it has forked. */
  signalForks?(parent: Child, signal: NodeJS.Signals): void;
}

export async function startServer(options: ServerOptions): Promise<TestServer> {
  let child: Child;

  async function start(): Promise<void> {
    child = options.spawn();
    await child.started(() => options.readyLine.test(child.output));
  }

  function signalAll(signal: NodeJS.Signals): void {
    if (!child.running) return;
    child.signal(signal);
    options.signalForks?.(child, signal);
  }

  async function stop(): Promise<void> {
    signalAll('SIGCONT');
    await child.end(options.stopSignal);
  }

  await start().catch((error: unknown) => {
    options.folder.remove();
    throw error;
  });
  return {
    url: options.url,
    start,
    stop,
    restart: () => stop().then(start),
    pause: () => signalAll('SIGSTOP'),
    resume: () => signalAll('SIGCONT'),
    close: () => stop().then(() => options.folder.remove()),
  };
}
