import { setImmediate as nextTurn } from 'node:timers/promises';
import { Controller, Inject } from '@nestjs/common';
import { mayManage, mayReach, maySee } from '@waypost/catalog';
import { routeRequestSchema, toolsetUrls } from '@waypost/model';
import type {
  Caller,
  Candidate,
  Toolset,
  ToolsetDeclaration,
  ToolsetSummary,
  ToolSuggestion,
} from '@waypost/model';
import { ToolsetsRepository } from '@waypost/store';
import type { StoredToolset } from '@waypost/store';
import { ToolsetTools } from '../calls/tools/toolset-tools';
import { invalidInput, notFound } from '../platform/http/http-error';
import { pageFrom } from '../platform/http/pages';
import { StoreMirror } from '../platform/store-mirror';
import { accessOf } from '../platform/toolset-access';
import { Routing } from '../routing/routing';
import { Handles } from './operation';
import type { Input, Output } from './operation';
import { WriteRateLimit } from './services/write-rate-limit';
import { accepted } from './store-refusals';
import { soleTeam } from './teams';

const CANDIDATES_TRIED = 10;

@Controller()
export class ToolsetsController {
  private readonly writeLimit = new WriteRateLimit();

  constructor(
    @Inject(ToolsetsRepository) private readonly toolsets: ToolsetsRepository,
    @Inject(ToolsetTools) private readonly tools: ToolsetTools,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(Routing) private readonly routing: Routing,
  ) {}

  @Handles('listToolsets')
  async list({ caller, ...page }: Input<'listToolsets'>): Output<'listToolsets'> {
    // Anyone may ask as an anonymous caller, and so gets the gateway's copy.
    const all =
      caller.role === 'anonymous' ? [...this.mirror.toolsets.values()] : await this.toolsets.all();
    const visible = all.filter(({ declaration }) =>
      maySee(caller, accessOf(declaration, this.mirror.settings)),
    );
    const { items, ...rest } = pageFrom(visible, page);
    const summaries: ToolsetSummary[] = [];
    for (const toolset of items) {
      // A large toolset takes milliseconds to count, and a page may have a thousand.
      await nextTurn();
      summaries.push(this.summary(toolset, caller));
    }
    return { ...rest, items: summaries };
  }

  @Handles('getToolset')
  async get({ caller, id, setEtag }: Input<'getToolset'>): Output<'getToolset'> {
    const view = this.view(await this.reachable(id, caller), caller);
    if (view.etag) setEtag(view.etag);
    return view;
  }

  @Handles('declareToolset')
  async declare(input: Input<'declareToolset'>): Output<'declareToolset'> {
    const { caller, id, body, ifMatch, setCreated } = input;
    if (body.name !== undefined && body.name !== id)
      throw invalidInput([{ path: '/name', message: `Expected "${id}", as in the path` }]);
    // Every gateway reads all toolsets after each write, so a team's writes count together.
    this.writeLimit.count(caller, '');
    const declaration = { name: id, ...body, owner: body.owner ?? soleTeam(caller) };
    setCreated(accepted(await this.toolsets.put(caller, declaration, ifMatch)).kind === 'created');
    return this.get(input);
  }

  @Handles('removeToolset')
  async remove({ caller, id }: Input<'removeToolset'>): Output<'removeToolset'> {
    await this.reachable(id, caller);
    accepted(await this.toolsets.remove(caller, id));
  }

  @Handles('suggestTools')
  async suggest({ caller, body }: Input<'suggestTools'>): Output<'suggestTools'> {
    const items: ToolSuggestion[] = [];
    for (const need of body.needs) {
      const request = routeRequestSchema.parse({
        need,
        per: 'capability',
        limit: CANDIDATES_TRIED,
        require: { protocol: 'mcp', hosted: true },
      });
      const { candidates } = await this.routing.route(request, caller);
      const best = candidates.find((candidate) => this.canOffer(candidate, caller));
      items.push({
        need,
        tool: best && `${best.serviceId}/${best.call.tool}`,
        certainty: best?.certainty,
      });
    }
    return { items };
  }

  private canOffer({ serviceId, call }: Candidate, caller: Caller): boolean {
    const member = this.tools.member(serviceId, caller);
    const tool = member?.tools.find(({ name }) => name === call.tool);
    return tool !== undefined && member?.refusal(tool) === undefined;
  }

  private async reachable(name: string, caller: Caller): Promise<StoredToolset> {
    const toolset = await this.toolsets.get(name);
    if (toolset && mayReach(caller, accessOf(toolset.declaration, this.mirror.settings)))
      return toolset;
    throw notFound('toolset');
  }

  /** A declaration may name services that are hidden from the caller. */
  private view(toolset: StoredToolset, caller: Caller): Toolset {
    const { declaration, etag } = toolset;
    const { tools } = this.tools.for(this.mirrored(toolset), caller);
    return {
      ...this.summary(toolset, caller),
      tools: [...tools.values()].map(({ name, service, tool }) => ({
        name,
        service,
        tool: tool.name,
      })),
      ...(mayManage(caller, declaration) && { declaration, etag }),
    };
  }

  private summary(toolset: StoredToolset, caller: Caller): ToolsetSummary {
    const { settings } = this.mirror;
    const { declaration, provider } = toolset;
    const { name, title, description, owner } = declaration;
    const { toolCount, problems } = this.tools.count(this.mirrored(toolset), caller);
    const urls = toolsetUrls(settings.host.publicUrl, name);
    return {
      name,
      title,
      description,
      owner: caller.role === 'anonymous' ? undefined : owner,
      visibility: accessOf(declaration, settings).visibility,
      url: urls.mcp,
      cardUrl: urls.aiCard,
      toolCount,
      ...(mayManage(caller, declaration) && { managedBy: provider, problems }),
    };
  }

  /** Lists are cached for the mirror's copy of a declaration. */
  private mirrored({ declaration, etag }: StoredToolset): ToolsetDeclaration {
    const known = this.mirror.toolsets.get(declaration.name);
    return known?.etag === etag ? known.declaration : declaration;
  }
}
