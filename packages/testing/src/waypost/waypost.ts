import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { ConfigInput } from '@waypost/model';
import { eventually } from '../eventually';
import type { WaitOptions } from '../eventually';
import { freePort } from '../free-port';
import { startPostgres } from '../servers/postgres';
import type { TestPostgres } from '../servers/postgres';
import { startRedis } from '../servers/redis';
import type { TestRedis } from '../servers/redis';
import { createTempFolder } from '../temp-folder';
import { runWaypost } from './command';
import type { CommandOptions, CommandResult } from './command';
import { WaypostProcess } from './process';

export type Mode = 'embedded' | 'cluster';
/** `host` may be left out, in whole or in part. `network.internet` is false unless it is given. */
export type TestConfig = Omit<ConfigInput, 'host'> & { host?: Partial<ConfigInput['host']> };

export interface WaypostOptions {
  mode?: Mode;
  /** The function gets the first gateway's URL. */
  config?: TestConfig | ((url: string) => TestConfig);
  /** Written beside the configuration, by relative path: text as it is, anything else as JSON. */
  files?: Record<string, unknown>;
  /** The `--roles` of each process. Default: one process embedded, one for each role in a cluster. */
  processes?: string[];
  /** More arguments for the gateways, such as `--watch`. */
  args?: string[];
  env?: NodeJS.ProcessEnv;
  /** Leaves PostgreSQL's fsync on, as a benchmark should. */
  durable?: boolean;
}

export interface ApiAnswer<Body> {
  status: number;
  headers: Headers;
  body: Body;
}

const ADMIN_TOKEN = 'admin-token-for-tests';
const SECRET_KEY = 'a-secret-key-that-is-only-for-tests';
const PROCESSES = {
  embedded: ['gateway,crawler,matcher'],
  cluster: ['gateway', 'crawler', 'matcher'],
};

/** Starts the built command, and resolves when every process is ready. Crawls may still be due. */
export async function startWaypost(options: WaypostOptions = {}): Promise<Waypost> {
  const waypost = new Waypost(await freePort(), options);
  try {
    await waypost.start();
  } catch (error) {
    await waypost.close();
    throw error;
  }
  return waypost;
}

export class Waypost {
  readonly url: string;
  readonly adminToken: string;
  /** The processes' working folder, which contains `configFile` and `dataDir`. */
  readonly folder: string;
  readonly configFile: string;
  readonly dataDir: string;
  /** What the processes are started with. */
  readonly env: NodeJS.ProcessEnv;
  readonly processes: WaypostProcess[] = [];
  postgres?: TestPostgres;
  redis?: TestRedis;
  private readonly temp = createTempFolder();
  private isPortTaken = false;

  constructor(
    private readonly port: number,
    private readonly options: WaypostOptions,
  ) {
    this.url = `http://127.0.0.1:${port}`;
    this.folder = this.temp.path;
    this.configFile = join(this.folder, 'waypost.yaml');
    this.dataDir = join(this.folder, '.waypost');
    this.env = { WAYPOST_ADMIN_TOKEN: ADMIN_TOKEN, WAYPOST_SECRET_KEY: SECRET_KEY, ...options.env };
    this.adminToken = this.env.WAYPOST_ADMIN_TOKEN ?? '';
  }

  async start(): Promise<void> {
    const {
      mode = 'embedded',
      config = {},
      files = {},
      processes = PROCESSES[mode],
    } = this.options;
    await this.writeConfig(typeof config === 'function' ? config(this.url) : config);
    for (const [path, content] of Object.entries(files)) await this.writeFile(path, content);
    if (mode === 'cluster') await this.startBackends();
    for (const roles of processes) await this.define(roles);
    await Promise.all(this.processes.map((one) => one.start()));
  }

  /** The first process that runs the role, or a later one. */
  process(role: 'gateway' | 'crawler' | 'matcher', index = 0): WaypostProcess {
    const found = this.processes.filter(({ roles }) => roles.includes(role))[index];
    if (!found) throw new Error(`There is no ${role} number ${index}`);
    return found;
  }

  /** Another process, not yet started. Its `args` replace the usual ones. */
  async define(
    roles: string,
    { args, env, checkout }: { args?: string[] } & Pick<CommandOptions, 'env' | 'checkout'> = {},
  ): Promise<WaypostProcess> {
    const isGateway = roles.includes('gateway');
    const port = isGateway && !this.isPortTaken ? this.port : await freePort();
    this.isPortTaken ||= isGateway;
    const words = args ?? (isGateway ? this.options.args : undefined) ?? [];
    const defined = new WaypostProcess(roles, port, words, {
      env: { ...this.env, ...env },
      cwd: this.folder,
      checkout,
    });
    this.processes.push(defined);
    return defined;
  }

  writeConfig({ host, network, ...rest }: TestConfig): Promise<void> {
    return this.writeFile('waypost.yaml', {
      host: { name: 'Example Corp', domain: 'example.com', publicUrl: this.url, ...host },
      network: { internet: false, ...network },
      ...rest,
    });
  }

  async writeFile(relativePath: string, content: unknown): Promise<void> {
    const [path, draft] = [join(this.folder, relativePath), join(this.folder, 'draft')];
    await mkdir(dirname(path), { recursive: true });
    await writeFile(
      draft,
      typeof content === 'string' ? content : JSON.stringify(content, null, 2),
    );
    await rename(draft, path);
  }

  /** Calls `/api/v1` + `path` as the admin, with another token, or anonymously with `token: null`. */
  async api<Body = unknown>(
    method: string,
    path: string,
    { body, token = this.adminToken }: { body?: unknown; token?: string | null } = {},
  ): Promise<ApiAnswer<Body>> {
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method,
      headers: {
        ...(token !== null && { authorization: `Bearer ${token}` }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
      },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    return {
      status: response.status,
      headers: response.headers,
      body: (text ? JSON.parse(text) : undefined) as Body,
    };
  }

  /** Waits until nothing is pending. If that never comes, the error has the logs. */
  async settled(waitOptions?: WaitOptions): Promise<void> {
    await eventually(async () => {
      const { body } = await this.api<{ pending?: number }>('GET', '/status');
      if (body.pending !== 0) throw new Error(`Status is ${JSON.stringify(body)}`);
    }, waitOptions).catch((error: Error) => {
      throw new Error(`Waypost did not settle. ${error.message}\n${this.logs(30)}`);
    });
  }

  /** Runs a command against this server, as the admin, in its folder. */
  run(args: string[], { env, ...options }: CommandOptions = {}): Promise<CommandResult> {
    const target = { WAYPOST_URL: this.url, WAYPOST_TOKEN: this.adminToken };
    return runWaypost(args, { cwd: this.folder, ...options, env: { ...target, ...env } });
  }

  logs(lastLines = Infinity): string {
    const tail = (text: string): string => text.trimEnd().split('\n').slice(-lastLines).join('\n');
    return this.processes
      .map(({ roles, url, logs }) => `--- ${roles} at ${url}\n${tail(logs)}\n`)
      .join('');
  }

  /** Ends everything, and removes its files. With `WAYPOST_TEST_LOGS=1`, prints the logs. */
  async close(): Promise<void> {
    await Promise.all(this.processes.map((one) => one.kill()));
    if (process.env.WAYPOST_TEST_LOGS === '1') process.stderr.write(this.logs());
    await Promise.all([this.postgres?.close(), this.redis?.close()]);
    this.temp.remove();
  }

  private async startBackends(): Promise<void> {
    this.redis = await startRedis();
    this.postgres = await startPostgres(this.options);
    this.env.WAYPOST_DATABASE_URL = this.postgres.url;
    this.env.WAYPOST_REDIS_URL = this.redis.url;
  }
}
