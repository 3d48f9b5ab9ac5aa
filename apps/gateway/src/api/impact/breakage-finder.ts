import { setImmediate as nextTurn } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { isProxied } from '@waypost/cards';
import { breakingChanges, heldTools, hurtCalls, maySee, toolsetChanges } from '@waypost/catalog';
import type { Broken, Offered } from '@waypost/catalog';
import {
  DAY_MS,
  HOSTED_PROTOCOLS,
  isCallProtocol,
  SECOND_MS,
  takeWithinBytes,
} from '@waypost/model';
import type { Breakage, Caller, Impact, ServiceRecord, Settings } from '@waypost/model';
import { ImpactRepository } from '@waypost/store';
import { UsageWriter } from '../../calls/record/usage-writer';
import { StoreMirror } from '../../platform/store-mirror';
import { accessOf } from '../../platform/toolset-access';
import type { Changes, ServiceState } from './service-change';

export const RECENT_MS = 7 * DAY_MS;
const MAX_LISTED = 200;
const MAX_LISTED_BYTES = 1024 * 1024;
const MAX_TOOLSETS_NAMED = 20;
/** No service or toolset is compared after this long. */
const COMPARING_MS = 20 * SECOND_MS;

type Found = Omit<Breakage, 'toolsets' | 'otherToolsets'> & {
  /** The tools through which a toolset would feel it. */
  tools: string[];
};

interface Holder {
  name: string;
  isVisible: boolean;
  holds: (tool: string) => boolean;
}

/** Finds what would break, who called it lately, and which toolsets hold it. */
@Injectable()
export class BreakageFinder {
  constructor(
    @Inject(ImpactRepository) private readonly impact: ImpactRepository,
    @Inject(UsageWriter) private readonly usage: UsageWriter,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
  ) {}

  async find(
    reader: Caller,
    changes: Changes,
  ): Promise<Pick<Impact, 'breaking' | 'breakingTotal' | 'unchecked'>> {
    const gaps: string[] = [];
    const comparisons = [
      ...changes.services.flatMap(({ before, after }) =>
        before ? () => this.ofService(reader, { before, after }, changes.settings, gaps) : [],
      ),
      ...changes.toolsets.map((toolset) => () => this.ofToolset(toolset, changes.settings)),
    ];
    // A store that refuses writes can still be read, and the writer reports that by itself.
    if (comparisons.length > 0) await this.usage.save().catch(() => {});

    const deadline = performance.now() + COMPARING_MS;
    let found: Found[] = [];
    let total = 0;
    for (const [done, compare] of comparisons.entries()) {
      if (performance.now() > deadline) {
        gaps.unshift(`There was no time to compare ${comparisons.length - done} of the changes`);
        break;
      }
      await nextTurn();
      const more = await compare();
      total += more.length;
      found = [...found, ...more].sort(mostCalledFirst).slice(0, MAX_LISTED);
    }
    return {
      breaking: await this.withToolsets(reader, found),
      breakingTotal: total,
      unchecked: gaps.slice(0, MAX_LISTED).map((message) => ({ check: 'breaking', message })),
    };
  }

  private async ofService(
    reader: Caller,
    { before, after }: { before: ServiceState; after?: ServiceState },
    settings: Settings,
    gaps: string[],
  ): Promise<Found[]> {
    const { record } = before;
    const { broken, uncompared } = breakingChanges(
      offered(before, this.mirror.settings),
      after && offered(after, settings),
    );
    if (uncompared > 0)
      gaps.push(`In "${record.id}", ${uncompared} of the schemas are too complex to compare`);
    if (broken.length === 0) return [];
    const callsOf = hurtCalls(
      record.interfaces,
      await this.impact.calls(reader, record.id, RECENT_MS),
    );
    return broken.map((one) => ({
      subject: 'service',
      name: record.id,
      protocol: one.protocol,
      capability: one.capability?.name,
      changes: one.changes,
      calls: callsOf(one),
      tools: toolsIn(one, record),
    }));
  }

  private ofToolset({ before, after }: Changes['toolsets'][number], settings: Settings): Found[] {
    const broken = toolsetChanges(
      { declaration: before, ...accessOf(before, this.mirror.settings) },
      after && { declaration: after, ...accessOf(after, settings) },
      (service) => {
        const record = this.mirror.hosted(service)?.record;
        // As its own team has it, so that no hidden service's tool is named.
        const teams = before.owner === undefined ? [] : [before.owner];
        const viewer: Caller = { name: '', role: teams.length > 0 ? 'owner' : 'admin', teams };
        return record && maySee(viewer, record) ? toolsOf(record) : undefined;
      },
    );
    return broken.map(({ changes }) => ({
      subject: 'toolset',
      name: before.name,
      changes,
      tools: [],
    }));
  }

  private async withToolsets(reader: Caller, found: Found[]): Promise<Breakage[]> {
    const holders = new Map<string, Holder[]>(
      found.flatMap(({ name, tools }) => (tools.length > 0 ? [[name, []]] : [])),
    );
    for (const [name, { declaration }] of holders.size > 0 ? this.mirror.toolsets : []) {
      await nextTurn();
      const isVisible = maySee(reader, accessOf(declaration, this.mirror.settings));
      for (const [service, holds] of heldTools(declaration))
        holders.get(service)?.push({ name, isVisible, holds });
    }
    const listed: Breakage[] = [];
    for (const { tools, ...breakage } of found) {
      const holding: Holder[] = [];
      for (const holder of holders.get(breakage.name) ?? []) {
        if (tools.length > 1) await nextTurn();
        if (tools.some(holder.holds)) holding.push(holder);
      }
      const named = holding.flatMap(({ name, isVisible }) => (isVisible ? name : []));
      const toolsets = named.sort().slice(0, MAX_TOOLSETS_NAMED);
      listed.push({ ...breakage, toolsets, otherToolsets: holding.length - toolsets.length });
    }
    return takeWithinBytes(listed, (breakage) => breakage, MAX_LISTED_BYTES);
  }
}

function offered({ record, declaration }: ServiceState, settings: Settings): Offered {
  const { owner, visibility, access, interfaces } = record;
  const proxied = HOSTED_PROTOCOLS.filter(isCallProtocol).filter((protocol) => {
    const declared = declaration[protocol];
    return declared && isProxied({ declared, settings });
  });
  const call = settings.mcp.call ? (declaration.mcp?.call ?? 'read-only') : 'none';
  return { owner, visibility, access, interfaces, proxied, call };
}

function toolsOf({ interfaces }: ServiceRecord): ServiceRecord['interfaces'][0]['capabilities'] {
  return interfaces
    .flatMap(({ protocol, capabilities }) => (protocol === 'mcp' ? capabilities : []))
    .filter(({ kind }) => kind === 'tool');
}

function toolsIn({ protocol = 'mcp', capability }: Broken, record: ServiceRecord): string[] {
  if (protocol !== 'mcp') return [];
  return (capability ? [capability] : toolsOf(record)).flatMap(({ kind, name }) =>
    kind === 'tool' ? name : [],
  );
}

function mostCalledFirst(a: Found, b: Found): number {
  return (b.calls?.total ?? 0) - (a.calls?.total ?? 0);
}
