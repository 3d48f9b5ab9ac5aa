import { spawn } from 'node:child_process';
import type { ChildProcess, SpawnOptions } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { ifAbandoned } from '../if-abandoned';

const KEPT_CHARACTERS = 1_000_000;
const START_LIMIT_MS = 120_000;

/** A process that a test started, with what it has printed. It never outlives the tests. */
export class Child {
  /** Its exit status, or null if a signal ended it. */
  readonly exited: Promise<number | null>;
  private readonly child: ChildProcess;
  private printed = '';
  private ended = false;

  constructor(command: string, args: string[], options: SpawnOptions = {}) {
    const child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    this.child = child;
    if (child.pid) child.once('exit', ifAbandoned('kill -KILL "$1"', `${child.pid}`));
    const keep = (text: string): void => {
      this.printed += text;
      if (this.printed.length > 2 * KEPT_CHARACTERS)
        this.printed = this.printed.slice(-KEPT_CHARACTERS);
    };
    child.stdout.setEncoding('utf8').on('data', keep);
    child.stderr.setEncoding('utf8').on('data', keep);
    child.on('error', (error) => keep(error.message));
    this.exited = new Promise((resolve) => {
      child.on('close', (status) => {
        this.ended = true;
        resolve(status);
      });
    });
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  get running(): boolean {
    return !this.ended;
  }

  /** The end of its standard output and standard error, interleaved. */
  get output(): string {
    return this.printed;
  }

  signal(signal: NodeJS.Signals): void {
    this.child.kill(signal);
  }

  /** Sends the signal, wakes the process if it is paused, and waits for its end. */
  end(signal: NodeJS.Signals): Promise<number | null> {
    this.signal(signal);
    this.signal('SIGCONT');
    return this.exited;
  }

  /** Waits until `isUp`. Throws, with the output, if the process ends or never gets there. */
  async started(isUp: () => boolean | Promise<boolean>): Promise<void> {
    const deadline = Date.now() + START_LIMIT_MS;
    while (!(await isUp())) {
      if (this.ended || Date.now() > deadline) {
        await this.end('SIGKILL');
        throw new Error(`${this.child.spawnargs.join(' ')} did not start:\n${this.printed}`);
      }
      await sleep(50);
    }
  }
}
