import { createHash } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { choicesOf, chooseTools, maySee } from '@waypost/catalog';
import type { ChosenTool, Member } from '@waypost/catalog';
import { takeWithinBytes } from '@waypost/model';
import type { Caller, JsonObject, Problem, Settings, ToolsetDeclaration } from '@waypost/model';
import { LRUCache } from 'lru-cache';
import { StoreMirror } from '../../platform/store-mirror';
import type { HostedService } from '../../platform/store-mirror';
import { isListed, refuseCall, toolRulesOf } from '../call-rules';
import { mcpInterfaceOf, reasonNotToOffer } from './call-tool-rules';
import { definitionOf } from './tool-definition';

/** Lists share their definitions with the mirror, so each tool costs only its name and a few references. */
const MAX_CACHED_TOOLS = 200_000;

/** What one caller gets of a toolset. */
export class ToolList {
  #definitions?: JsonObject[];
  #digest?: string;

  constructor(
    readonly tools: Map<string, ChosenTool>,
    readonly problems: Problem[],
    private readonly maxBytes: number,
  ) {}

  /** As `tools/list` gives them. */
  get definitions(): JsonObject[] {
    return (this.#definitions ??= takeWithinBytes(
      this.tools.values(),
      ({ name, tool }) => ({ name, ...definitionOf(tool) }),
      this.maxBytes,
    ));
  }

  get digest(): string {
    return (this.#digest ??= createHash('sha256')
      .update(JSON.stringify(this.definitions))
      .digest('base64'));
  }
}

/** What a list of toolsets says of each. */
export interface ToolCount {
  toolCount: number;
  problems: Problem[];
}

interface Cached<T> {
  value: T;
  /** The mirror replaces each of these when it changes. */
  declaration: ToolsetDeclaration;
  settings: Settings;
  members: [name: string, hosted: HostedService | undefined][];
}

/** Works out each caller's list from the approved definitions in memory, and asks no service. */
@Injectable()
export class ToolsetTools {
  private readonly lists = new LRUCache<string, Cached<ToolList>>({
    maxSize: MAX_CACHED_TOOLS,
    sizeCalculation: ({ value, members }) => value.tools.size + members.length + 20,
  });
  /** Kept apart, since the lists of all toolsets may not fit. */
  private readonly counts = new LRUCache<string, Cached<ToolCount>>({
    maxSize: MAX_CACHED_TOOLS,
    sizeCalculation: ({ value, members }) => value.problems.length + members.length + 2,
  });

  constructor(@Inject(StoreMirror) private readonly mirror: StoreMirror) {}

  for(declaration: ToolsetDeclaration, caller: Caller): ToolList {
    return this.through(this.lists, declaration, caller, (list) => list);
  }

  count(declaration: ToolsetDeclaration, caller: Caller): ToolCount {
    return this.through(this.counts, declaration, caller, ({ tools, problems }) => ({
      toolCount: tools.size,
      problems,
    }));
  }

  private through<T>(
    cache: LRUCache<string, Cached<T>>,
    declaration: ToolsetDeclaration,
    caller: Caller,
    valueOf: (list: ToolList) => T,
  ): T {
    const { settings } = this.mirror;
    const key = JSON.stringify([declaration.name, caller.role, caller.teams]);
    const cached = cache.get(key);
    if (
      cached?.declaration === declaration &&
      cached.settings === settings &&
      cached.members.every(([name, hosted]) => this.mirror.hosted(name) === hosted)
    )
      return cached.value;

    const value = valueOf(this.uncached(declaration, caller));
    const members = [...choicesOf(declaration).keys()].map((name): Cached<T>['members'][number] => [
      name,
      this.mirror.hosted(name),
    ]);
    cache.set(key, { value, declaration, settings, members });
    return value;
  }

  uncached(declaration: ToolsetDeclaration, caller: Caller): ToolList {
    const { tools, problems } = chooseTools(declaration, (name) => this.member(name, caller));
    return new ToolList(tools, problems, this.mirror.settings.limits.documentBytes);
  }

  /** Nothing for a service that is missing or hidden from the caller, alike. */
  member(name: string, caller: Caller): Member | undefined {
    const { settings } = this.mirror;
    const hosted = this.mirror.hosted(name);
    if (!hosted || !maySee(caller, hosted.record) || hosted.record.quarantine) return undefined;
    const rules = toolRulesOf(hosted, settings);
    const refusal = refuseCall({ caller, hosted, protocol: 'mcp' }, settings);
    const tools = (mcpInterfaceOf(hosted)?.capabilities ?? []).filter(
      (tool) => tool.kind === 'tool' && (!rules || isListed(rules, tool.name)),
    );
    return {
      tools,
      refusal: (tool) => refusal?.message ?? reasonNotToOffer(hosted, tool, settings),
    };
  }
}
