import type { Evidence, JsonObject, Limits } from '@waypost/model';
import { useTestResources } from '@waypost/outbound/testing';
import { startPublisher } from '@waypost/testing';
import type { Publisher } from '@waypost/testing';
import { MemoryCache } from '../documents/response-cache';
import type { Resolution, ResolvableSource, ResolveOptions } from './resolution';
import { resolveSource } from './resolve-source';

declare const beforeEach: (setUp: () => Promise<void>) => void;

export const CATALOG = 'https://a.example/.well-known/ai-catalog.json';

type SuccessfulResolution = Extract<Resolution, { outcome: 'read' }>;

/** For tests: a publisher, and a crawler's part in reading it, which is to commit the memory. */
export class TestCrawler {
  readonly resources = useTestResources();
  site!: Publisher;
  cache = new MemoryCache();
  memory?: JsonObject;
  source!: ResolvableSource;
  limits: Partial<Limits> = {};
  /** Further hosts for `network.connectTo`. */
  hosts: Record<string, string> = {};
  private clock = 0;

  constructor() {
    beforeEach(async () => {
      this.site = await this.resources.started(startPublisher());
      this.source = { url: 'a.example', namedBy: 'caller' };
      Object.assign(this, { cache: new MemoryCache(), memory: undefined, limits: {}, hosts: {} });
    });
  }

  /** A start time that no earlier crawl has had. */
  nextStart(): Date {
    return new Date((this.clock = Math.max(this.clock + 1, Date.now())));
  }

  async crawl(options: Partial<ResolveOptions> = {}): Promise<Resolution> {
    const { cache, memory, limits } = this;
    const network = { connectTo: { ...this.site.network().connectTo, ...this.hosts } };
    const outbound = this.resources.outbound({ network, limits });
    const all = { outbound, cache, memory, startedAt: this.nextStart(), ...options };
    this.site.takeRequests();
    const resolution = await resolveSource(this.source, all);
    if ('memory' in resolution) this.memory = JSON.parse(JSON.stringify(resolution.memory));
    return resolution;
  }

  /** Crawls, and throws unless the source was read. */
  async read(
    options: Partial<ResolveOptions> = {},
  ): Promise<SuccessfulResolution & Evidence & { names: string[] }> {
    const resolution = await this.crawl(options);
    if (resolution.outcome !== 'read') throw new Error(`Not read: ${JSON.stringify(resolution)}`);
    const names = resolution.evidence.listings.map(({ service }) => service.name);
    return { ...resolution, ...resolution.evidence, names };
  }

  /** The paths that the last crawl asked for, but for robots.txt. */
  get paths(): string[] {
    return this.site.requests.map(({ path }) => path).filter((path) => path !== '/robots.txt');
  }
}

export function codesOf(resolution: Resolution): string[] {
  return 'problems' in resolution ? resolution.problems.map(({ code }) => code) : [];
}
