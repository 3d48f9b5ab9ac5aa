import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND_MS } from '@waypost/model';
import type { KubernetesSettings, Workload } from '@waypost/model';
import { z } from 'zod';
import { ApiStatusError, within } from '../api-request';
import type { Watch, WorkloadSink } from '../watch';
import { askCluster } from './cluster-api';
import { idOf, serviceSchema } from './service';
import { workloadOf } from './service-workload';

const PAGE_SIZE = 250;
const PAGE_DEADLINE_MS = 20 * SECOND_MS;
/** The server ends each watch after this long. One that lasts longer has died silently. */
const WATCH_SECONDS = 15;
const WATCH_DEADLINE_MS = (WATCH_SECONDS + 5) * SECOND_MS;
/** So that a proxy that ends every watch at once causes no busy loop. */
const PAUSE_MS = 100;
const GONE = 410;

const versioned = z.object({ resourceVersion: z.string(), continue: z.string().optional() });
const pageSchema = z.object({ metadata: versioned, items: z.array(serviceSchema) });
const eventSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('ERROR'),
    object: z.object({ code: z.number(), message: z.string().default('') }),
  }),
  z.object({
    type: z.enum(['ADDED', 'MODIFIED', 'DELETED', 'BOOKMARK']),
    object: z.looseObject({ metadata: versioned.loose() }),
  }),
]);

/** One for each namespace, so that a Role there is enough, and one that fails leaves the others alone. */
export function kubernetesWatches(settings: KubernetesSettings): Watch[] {
  const namespaces = settings.namespaces ? [...new Set(settings.namespaces)] : [undefined];
  return namespaces.map((namespace) => new ServiceWatch(settings, namespace));
}

class ServiceWatch implements Watch {
  readonly scope: string;
  readonly subject: string;
  readonly #path: string;

  constructor(
    private readonly settings: KubernetesSettings,
    namespace?: string,
  ) {
    this.scope = namespace ? `${namespace}/` : '';
    this.subject = `the Services of ${namespace ? `the namespace ${namespace}` : 'the cluster'}`;
    this.#path = `/api/v1${namespace ? `/namespaces/${namespace}` : ''}/services`;
  }

  async run(sink: WorkloadSink, signal: AbortSignal): Promise<void> {
    try {
      let version: string | undefined = await this.#list(sink, signal);
      while (version !== undefined) {
        const from: string = version;
        version = await within(WATCH_DEADLINE_MS, signal, (limited) =>
          this.#watch(from, sink, limited),
        );
        await sleep(PAUSE_MS, undefined, { signal });
      }
    } catch (error) {
      // The version, or the token of a page, is too old.
      if (!(error instanceof ApiStatusError && error.status === GONE)) throw error;
    }
  }

  /** Gives the version to watch from. */
  async #list(sink: WorkloadSink, signal: AbortSignal): Promise<string> {
    const found: { workload: Workload; created: string }[] = [];
    const existing: string[] = [];
    const query = new URLSearchParams({ limit: String(PAGE_SIZE) });
    for (;;) {
      const body = await within(PAGE_DEADLINE_MS, signal, async (limited) =>
        json(await askCluster(this.settings, `${this.#path}?${query.toString()}`, limited)),
      );
      if (body === undefined)
        throw new Error(`It did not answer in ${PAGE_DEADLINE_MS / SECOND_MS} s`);
      const { metadata, items } = pageSchema.parse(body);
      for (const service of items) {
        existing.push(idOf(service));
        const workload = workloadOf(service, this.settings);
        if (workload) found.push({ workload, created: service.metadata.creationTimestamp ?? '' });
      }
      if (metadata.continue) {
        query.set('continue', metadata.continue);
        continue;
      }
      found.sort((a, b) => a.created.localeCompare(b.created));
      sink.replace(
        found.map(({ workload }) => workload),
        existing,
      );
      return metadata.resourceVersion;
    }
  }

  /** Gives the version to go on from. */
  async #watch(from: string, sink: WorkloadSink, signal: AbortSignal): Promise<string> {
    const query = new URLSearchParams({
      watch: '1',
      resourceVersion: from,
      allowWatchBookmarks: 'true',
      timeoutSeconds: String(WATCH_SECONDS),
    });
    const input = await askCluster(this.settings, `${this.#path}?${query.toString()}`, signal);
    sink.connected();
    const lines = createInterface({ input });
    let version = from;
    try {
      for await (const line of lines) if (line !== '') version = this.#take(line, sink);
    } finally {
      // While it is open, it would throw the error with which the request is ended.
      lines.close();
    }
    return version;
  }

  /** Gives the event's version. */
  #take(line: string, sink: WorkloadSink): string {
    const { type, object } = eventSchema.parse(JSON.parse(line));
    if (type === 'ERROR') throw new ApiStatusError(object.code, object.message);
    if (type !== 'BOOKMARK') {
      const service = serviceSchema.parse(object);
      if (type === 'DELETED') sink.delete(idOf(service));
      else sink.update(idOf(service), workloadOf(service, this.settings));
    }
    return object.metadata.resourceVersion;
  }
}
