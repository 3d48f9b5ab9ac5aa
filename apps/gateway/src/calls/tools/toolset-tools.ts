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
      definitionOf,
      this.maxBytes,
    ));
  }

  get digest(): string {
    return (this.#digest ??= createHash('sha256')
      .update(JSON.stringify(this.definitions))
      .digest('base64'));
  }
}

interface Cached {
  list: ToolList;
  /** The mirror replaces each of these when it changes. */
  declaration: ToolsetDeclaration;
  settings: Settings;
  members: [name: string, hosted: HostedService | undefined][];
}

/** Works out each caller's list from the approved definitions in memory, and asks no service. */
@Injectable()
export class ToolsetTools {
  private readonly cache = new LRUCache<string, Cached>({
    maxSize: MAX_CACHED_TOOLS,
    sizeCalculation: ({ list, members }) => list.tools.size + members.length + 20,
  });

  constructor(@Inject(StoreMirror) private readonly mirror: StoreMirror) {}

  for(declaration: ToolsetDeclaration, caller: Caller): ToolList {
    const { settings } = this.mirror;
    const key = JSON.stringify([declaration.name, caller.role, caller.teams]);
    const cached = this.cache.get(key);
    if (
      cached?.declaration === declaration &&
      cached.settings === settings &&
      cached.members.every(([name, hosted]) => this.mirror.hosted(name) === hosted)
    )
      return cached.list;

    const list = this.uncached(declaration, caller);
    const members = [...choicesOf(declaration).keys()].map((name): Cached['members'][number] => [
      name,
      this.mirror.hosted(name),
    ]);
    this.cache.set(key, { list, declaration, settings, members });
    return list;
  }

  /** For a declaration that is not the mirror's. */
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

/** A stock client refuses a whole list for one tool whose schemas are not those of an object. */
function definitionOf({ name, tool }: ChosenTool): JsonObject {
  const { title, description, inputSchema, outputSchema, annotations } = tool;
  return {
    name,
    title,
    description,
    inputSchema: { ...inputSchema, type: 'object' },
    outputSchema: outputSchema?.type === 'object' ? outputSchema : undefined,
    annotations,
  };
}
