import type { Child } from '../servers/child';
import { spawnWaypost } from './command';
import type { CommandOptions } from './command';

/** One `waypost serve`, which keeps its port when it is started again. */
export class WaypostProcess {
  readonly url: string;
  private readonly runs: Child[] = [];

  constructor(
    readonly roles: string,
    private readonly port: number,
    private readonly args: string[],
    private readonly options: CommandOptions,
  ) {
    this.url = `http://127.0.0.1:${port}`;
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  get running(): boolean {
    return this.child?.running ?? false;
  }

  /** What it has logged, over all its runs. */
  get logs(): string {
    return this.runs.map((run) => run.output).join('');
  }

  /** Resolves once `/readyz` answers 200, or with `until: 'alive'`, once `/healthz` does. */
  async start({ until = 'ready' }: { until?: 'ready' | 'alive' } = {}): Promise<void> {
    const args = ['serve', '--roles', this.roles, '--port', `${this.port}`, ...this.args];
    const child = spawnWaypost(args, this.options);
    this.runs.push(child);
    const url = `${this.url}/${until === 'ready' ? 'readyz' : 'healthz'}`;
    await child.started(() => answersOk(url));
  }

  /** Sends SIGTERM, and gives the exit status. */
  async stop(): Promise<number | null | undefined> {
    return this.child?.end('SIGTERM');
  }

  async kill(): Promise<void> {
    await this.child?.end('SIGKILL');
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  pause(): void {
    this.child?.signal('SIGSTOP');
  }

  resume(): void {
    this.child?.signal('SIGCONT');
  }

  private get child(): Child | undefined {
    return this.runs.at(-1);
  }
}

function answersOk(url: string): Promise<boolean> {
  return fetch(url, { method: 'HEAD', signal: AbortSignal.timeout(10_000) }).then(
    (response) => response.ok,
    () => false,
  );
}
