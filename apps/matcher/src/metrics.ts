import { Inject, Injectable } from '@nestjs/common';
import { Counter, Gauge, Histogram } from '@waypost/runtime';
import { OPTIONS } from './options';
import type { MatcherOptions } from './options';

@Injectable()
export class MatcherMetrics {
  readonly duration: Histogram<'operation'>;
  readonly shed: Counter;
  readonly embedded: Counter;
  readonly services: Gauge;
  readonly unembedded: Gauge;
  readonly ranking: Gauge<'ranking'>;

  constructor(@Inject(OPTIONS) { metrics }: MatcherOptions) {
    const described = (name: string, help: string) => ({
      name: `waypost_matcher_${name}`,
      help,
      registers: [metrics],
    });
    this.duration = new Histogram({
      ...described('duration_seconds', 'Time to answer, embedding the need included'),
      labelNames: ['operation'],
      buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5],
    });
    this.shed = new Counter(
      described('shed_total', 'Requests refused because too many were waiting'),
    );
    this.embedded = new Counter(
      described('embedded_texts_total', 'Texts of services that this matcher embedded itself'),
    );
    this.services = new Gauge(described('services', 'Services in the index'));
    this.unembedded = new Gauge(
      described('unembedded_services', 'Services that wait for their vectors'),
    );
    this.ranking = new Gauge({
      ...described('ranking', '1 for the ranking in use'),
      labelNames: ['ranking'],
    });
  }
}
