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

interface Recipe {
  url: string;
  folder: TempFolder;
  spawn(): Child;
  /** What it prints once it takes connections. */
  readyLine: RegExp;
  stopSignal: NodeJS.Signals;
  /** Sends a signal to the processes that it has forked. */
  signalForks?(parent: Child, signal: NodeJS.Signals): void;
}

export async function startServer(recipe: Recipe): Promise<TestServer> {
  let child: Child;

  async function start(): Promise<void> {
    child = recipe.spawn();
    await child.started(() => recipe.readyLine.test(child.output));
  }

  function signalAll(signal: NodeJS.Signals): void {
    if (!child.running) return;
    child.signal(signal);
    recipe.signalForks?.(child, signal);
  }

  async function stop(): Promise<void> {
    signalAll('SIGCONT');
    await child.end(recipe.stopSignal);
  }

  await start().catch((error: unknown) => {
    recipe.folder.remove();
    throw error;
  });
  return {
    url: recipe.url,
    start,
    stop,
    restart: () => stop().then(start),
    pause: () => signalAll('SIGSTOP'),
    resume: () => signalAll('SIGCONT'),
    close: () => stop().then(() => recipe.folder.remove()),
  };
}
