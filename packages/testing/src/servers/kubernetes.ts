import { generateKeyPairSync } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { Agent, request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { JsonObject } from '@waypost/model';
import { freePort } from '../free-port';
import { createTempFolder } from '../temp-folder';
import { Child } from './child';
import { findProgram } from './programs';

const ADMIN_TOKEN = 'cluster-admin-for-tests';

export interface ServiceFields {
  annotations?: Record<string, string>;
  labels?: Record<string, string>;
  spec?: JsonObject;
}

export function hasKubernetes(): boolean {
  return ['kube-apiserver', 'etcd'].every((name) => findProgram(name) !== undefined);
}

export async function startKubernetes(): Promise<TestKubernetes> {
  const cluster = new TestKubernetes(await freePort(), await freePort());
  try {
    await cluster.start();
  } catch (error) {
    await cluster.close();
    throw error;
  }
  return cluster;
}

/** A real API server and etcd, with RBAC. No pod runs, and no name of the cluster resolves. */
export class TestKubernetes {
  readonly url: string;
  readonly caFile: string;
  /** Contains the token of the cluster's admin. */
  readonly tokenFile: string;
  private readonly folder = createTempFolder();
  private readonly agent = new Agent({ keepAlive: true });
  private readonly namespaces = new Map<string, Promise<unknown>>();
  private etcd?: Child;
  private apiServer?: Child;

  constructor(
    readonly port: number,
    private readonly etcdPort: number,
  ) {
    this.url = `https://127.0.0.1:${port}`;
    this.caFile = this.path('certs/apiserver.crt');
    this.tokenFile = this.path('token');
  }

  async start(): Promise<void> {
    const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
    writeFileSync(this.path('accounts.key'), privateKey.export({ type: 'sec1', format: 'pem' }));
    writeFileSync(this.path('tokens.csv'), `${ADMIN_TOKEN},admin,1,system:masters\n`);
    writeFileSync(this.tokenFile, ADMIN_TOKEN);
    const [clients, peers] = [this.etcdPort, await freePort()].map(
      (port) => `http://127.0.0.1:${port}`,
    );
    this.etcd = new Child('etcd', [
      `--data-dir=${this.path('etcd')}`,
      `--listen-client-urls=${clients}`,
      `--advertise-client-urls=${clients}`,
      `--listen-peer-urls=${peers}`,
      `--initial-advertise-peer-urls=${peers}`,
      `--initial-cluster=default=${peers}`,
    ]);
    await this.startApiServer();
  }

  async startApiServer(): Promise<void> {
    this.apiServer = new Child('kube-apiserver', [
      `--etcd-servers=http://127.0.0.1:${this.etcdPort}`,
      '--bind-address=127.0.0.1',
      '--advertise-address=127.0.0.1',
      `--secure-port=${this.port}`,
      '--endpoint-reconciler-type=none',
      `--cert-dir=${this.path('certs')}`,
      `--token-auth-file=${this.path('tokens.csv')}`,
      '--authorization-mode=RBAC',
      '--service-account-issuer=https://kubernetes.default.svc',
      `--service-account-key-file=${this.path('accounts.key')}`,
      `--service-account-signing-key-file=${this.path('accounts.key')}`,
      '--service-cluster-ip-range=10.96.0.0/16',
    ]);
    await this.apiServer.started(
      () =>
        existsSync(this.caFile) &&
        this.ask('GET', '/readyz').then(
          () => true,
          () => false,
        ),
    );
  }

  async stopApiServer(): Promise<void> {
    await this.apiServer?.end('SIGKILL');
  }

  /** Throws unless the answer is a success. A PATCH is a JSON merge patch. */
  async ask(
    method: string,
    path: string,
    body?: unknown,
    token = ADMIN_TOKEN,
  ): Promise<JsonObject> {
    const headers = {
      authorization: `Bearer ${token}`,
      'content-type': method === 'PATCH' ? 'application/merge-patch+json' : 'application/json',
    };
    const options = { method, headers, agent: this.agent, ca: readFileSync(this.caFile) };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request(this.url + path, options, resolve)
        .on('error', reject)
        .end(JSON.stringify(body));
    });
    const answer = await text(response);
    const { statusCode = 500 } = response;
    if (statusCode >= 300) throw new Error(`${method} ${path} answered ${statusCode}: ${answer}`);
    return answer.startsWith('{') ? (JSON.parse(answer) as JsonObject) : {};
  }

  async createNamespace(name: string): Promise<void> {
    const created =
      this.namespaces.get(name) ?? this.ask('POST', '/api/v1/namespaces', { metadata: { name } });
    this.namespaces.set(name, created);
    await created;
  }

  /** `id` is `<namespace>/<name>`. It has the one port 8080, unless `spec` says otherwise. */
  async createService(id: string, { spec, ...metadata }: ServiceFields = {}): Promise<void> {
    const [namespace = '', name] = id.split('/');
    await this.createNamespace(namespace);
    await this.ask('POST', `/api/v1/namespaces/${namespace}/services`, {
      metadata: { name, ...metadata },
      spec: { selector: { app: name }, ports: [{ port: 8080 }], ...spec },
    });
  }

  /** `null` removes an annotation. */
  async annotate(id: string, annotations: Record<string, string | null>): Promise<void> {
    await this.ask('PATCH', servicePath(id), { metadata: { annotations } });
  }

  async deleteService(id: string): Promise<void> {
    await this.ask('DELETE', servicePath(id));
  }

  async close(): Promise<void> {
    this.agent.destroy();
    await this.stopApiServer();
    await this.etcd?.end('SIGKILL');
    this.folder.remove();
  }

  private path(name: string): string {
    return join(this.folder.path, name);
  }
}

function servicePath(id: string): string {
  return `/api/v1/namespaces/${id.replace('/', '/services/')}`;
}
