import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND_MS } from '@waypost/model';
import type { DockerSettings } from '@waypost/model';
import { apiRequest, within } from '../api-request';
import type { Watch, WorkloadSink } from '../watch';
import { containerSchema, idsOf, workloadsOf } from './container-workloads';

const LIST_DEADLINE_MS = 20 * SECOND_MS;
/** The engine sends nothing while nothing happens, so a stream that has died looks like a quiet one. */
const STREAM_MS = 20 * SECOND_MS;
/** Events that arrive meanwhile share the next list. */
const PAUSE_MS = 250;
/** Health checks cause events of other kinds all the time. */
const EVENTS = JSON.stringify({
  type: ['container'],
  event: ['create', 'start', 'die', 'destroy', 'rename', 'unpause'],
});

export function dockerWatches(settings: DockerSettings): Watch[] {
  return [new ContainerWatch(settings)];
}

class ContainerWatch implements Watch {
  readonly scope = '';
  readonly subject = 'the containers of Docker';

  constructor(private readonly settings: DockerSettings) {}

  async run(sink: WorkloadSink, signal: AbortSignal): Promise<void> {
    await this.#list(sink, signal);
    await within(STREAM_MS, signal, async (limited) => {
      const events = await this.#ask(`/events?filters=${encodeURIComponent(EVENTS)}`, limited);
      sink.connected();
      // Something may have happened before the stream was open.
      await this.#list(sink, limited);
      for await (const _ of events) {
        await this.#list(sink, limited);
        await sleep(PAUSE_MS, undefined, { signal: limited });
      }
    });
  }

  /** Stopped containers are listed too, so that a restart is no removal. */
  async #list(sink: WorkloadSink, signal: AbortSignal): Promise<void> {
    const body = await within(LIST_DEADLINE_MS, signal, async (limited) =>
      json(await this.#ask('/containers/json?all=1', limited)),
    );
    if (body === undefined)
      throw new Error(`It did not answer in ${LIST_DEADLINE_MS / SECOND_MS} s`);
    const containers = containerSchema.array().parse(body);
    sink.replace(workloadsOf(containers, this.settings), idsOf(containers));
  }

  #ask(path: string, signal: AbortSignal): Promise<IncomingMessage> {
    const { url } = this.settings;
    return url.startsWith('unix://')
      ? apiRequest(`http://docker${path}`, { socketPath: url.slice('unix://'.length), signal })
      : apiRequest(url.replace(/\/+$/, '') + path, { signal });
  }
}
