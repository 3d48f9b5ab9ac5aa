import { Inject, Injectable } from '@nestjs/common';
import { OPERATOR } from '@waypost/catalog';
import { keepsOutOfRouting } from '@waypost/model';
import type { ServiceRecord } from '@waypost/model';
import { Counter, Gauge, Histogram, Registry } from '@waypost/runtime';
import { Batch } from '../../platform/batch';
import { StoreMirror } from '../../platform/store-mirror';
import { CALL_OUTCOMES, hasDuration } from './call';
import type { EndedCall } from './call';

/** Past this many of one service, further capabilities are counted without their label. */
const MAX_CAPABILITY_LABELS = 100;
const MAX_LABEL_CHARACTERS = 200;
const BUCKETS_SECONDS = [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300];

type ServiceLabels = Record<'service' | 'owner', string>;

/** Metrics by service. Their labels are names from the catalog, and go when the service does. */
@Injectable()
export class CallMetrics {
  private readonly calls: Counter<keyof ServiceLabels | 'capability' | 'outcome'>;
  private readonly durations: Histogram<keyof ServiceLabels>;
  /** By service: the labels that its series have. */
  private readonly series = new Map<string, { labels: ServiceLabels; capabilities: Set<string> }>();
  private readonly batch = new Batch<EndedCall>((calls) =>
    calls.forEach((call) => this.count(call)),
  );

  constructor(
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(Registry) metrics: Registry,
  ) {
    const registers = [metrics];
    this.calls = new Counter({
      name: 'waypost_calls_total',
      help: 'Calls to hosted services through Waypost',
      labelNames: ['service', 'owner', 'capability', 'outcome'],
      registers,
      collect: () => {
        this.batch.flush();
        this.dropGoneSeries();
      },
    });
    this.durations = new Histogram({
      name: 'waypost_call_duration_seconds',
      help: 'Time from the start of a call to the end of its answer',
      labelNames: ['service', 'owner'],
      buckets: BUCKETS_SECONDS,
      registers,
    });
    const up: Gauge = new Gauge({
      name: 'waypost_service_up',
      help: 'Whether all interfaces of a hosted service answer; absent until it is probed',
      labelNames: ['service', 'owner'],
      registers,
      collect: () => {
        up.reset();
        for (const record of this.listed()) {
          if (record.health !== 'unknown')
            up.set(labelsOf(record), Number(!keepsOutOfRouting(record.health)));
        }
      },
    });
    const info: Gauge = new Gauge({
      name: 'waypost_service_info',
      help: 'One for each hosted service, with its contact',
      labelNames: ['service', 'owner', 'contact'],
      registers,
      collect: () => {
        info.reset();
        for (const record of this.listed())
          info.set({ ...labelsOf(record), contact: record.contact ?? '' }, 1);
      },
    });
  }

  add(call: EndedCall): void {
    this.batch.add(call);
  }

  private count({ service, capability: name = '', outcome, ms }: EndedCall): void {
    let known = this.series.get(service.id);
    if (known?.labels.owner !== (service.owner ?? '')) {
      this.drop(service.id);
      this.series.set(
        service.id,
        (known = { labels: labelsOf(service), capabilities: new Set(['']) }),
      );
    }
    const { labels, capabilities } = known;
    const label = name.slice(0, MAX_LABEL_CHARACTERS);
    if (capabilities.size <= MAX_CAPABILITY_LABELS) capabilities.add(label);
    this.calls.inc({
      service: labels.service,
      owner: labels.owner,
      capability: capabilities.has(label) ? label : '',
      outcome,
    });
    if (hasDuration(outcome)) this.durations.observe(labels, ms / 1000);
  }

  private listed(): ServiceRecord[] {
    return this.mirror.listed(OPERATOR.caller).map(({ record }) => record);
  }

  private dropGoneSeries(): void {
    for (const id of this.series.keys()) if (!this.mirror.hosted(id)) this.drop(id);
  }

  private drop(id: string): void {
    const known = this.series.get(id);
    if (!known) return;
    this.series.delete(id);
    this.durations.remove(known.labels);
    for (const capability of known.capabilities)
      for (const outcome of CALL_OUTCOMES)
        this.calls.remove({ ...known.labels, capability, outcome });
  }
}

function labelsOf({ id, owner = '' }: ServiceRecord): ServiceLabels {
  return { service: id, owner };
}
