import { Inject, Injectable } from '@nestjs/common';
import type { OnModuleInit } from '@nestjs/common';
import { publishService } from '@waypost/cards';
import { hostedIdentifier, toolsetUrls } from '@waypost/model';
import type { Auth, Publication, Service, Settings, ToolsetDeclaration } from '@waypost/model';
import { ToolsetsRepository } from '@waypost/store';
import type { StoredToolset } from '@waypost/store';
import { StoreMirror } from '../../platform/store-mirror';
import { accessOf } from '../../platform/toolset-access';
import { Catalog } from '../../publishing/catalog';
import { MCP_VERSIONS } from '../mcp/revisions';

/** Each toolset's cards and catalog entries, kept in step with its declaration. */
@Injectable()
export class ToolsetCards implements OnModuleInit {
  private readonly rendered = new WeakMap<StoredToolset, Publication>();
  private renderedWith?: Settings;
  private rendering = Promise.resolve();

  constructor(
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(Catalog) private readonly catalog: Catalog,
    @Inject(ToolsetsRepository) private readonly toolsets: ToolsetsRepository,
  ) {}

  onModuleInit(): Promise<void> {
    const renderAll = (): Promise<void> => this.renderAll();
    const render = (): Promise<void> =>
      (this.rendering = this.rendering.then(renderAll, renderAll));
    this.mirror.renderWithSettings(render);
    return render();
  }

  publicationOf(name: string): Publication | undefined {
    const toolset = this.mirror.toolsets.get(name);
    return toolset && this.rendered.get(toolset);
  }

  private async renderAll(): Promise<void> {
    const { settings, signingKeys, settingsVersion, toolsets } = this.mirror;
    for (const toolset of toolsets.values()) {
      if (settings === this.renderedWith && this.rendered.has(toolset)) continue;
      const { declaration, createdAt } = toolset;
      const service = toolsetService(declaration, settings);
      const inputs = { service, host: settings.host, signingKeys };
      const publication = await this.toolsets.renderOnce(
        declaration.name,
        { inputs, settingsVersion },
        () =>
          publishService(service, {
            settings,
            signingKeys,
            createdAt,
            updatedAt: new Date().toISOString(),
          }),
      );
      this.rendered.set(toolset, publication);
    }
    this.renderedWith = settings;
    this.catalog.setToolsets((toolset) => this.rendered.get(toolset));
  }
}

/** Its cards list no tools, since those depend on who asks. No service's name has a dot. */
function toolsetService(declaration: ToolsetDeclaration, settings: Settings): Service {
  const { name, title, description } = declaration;
  const { host, oidc } = settings;
  const urls = toolsetUrls(host.publicUrl, name);
  const auth: Auth = {
    schemes: oidc ? ['oauth2', 'bearer'] : ['bearer'],
    ...(oidc && { issuer: oidc.issuer, resource: urls.mcp }),
    ...(accessOf(declaration, settings).visibility !== 'private' && { optional: true }),
    waypostToken: true,
  };
  return {
    identifier: hostedIdentifier(host.domain, `toolset.${name}`),
    name,
    title: title ?? `${name} toolset`,
    description: description ?? `Tools from several services of ${host.name}, at one address.`,
    tags: ['toolset'],
    examples: [],
    publisher: { name: host.name, identifier: `did:web:${host.domain}` },
    cardUrl: urls.aiCard,
    interfaces: [
      {
        protocol: 'mcp',
        endpoint: urls.mcp,
        cardUrl: urls.mcpCard,
        transport: 'streamable-http',
        protocolVersions: MCP_VERSIONS,
        auth,
        features: {},
        capabilities: [],
      },
    ],
    entries: [],
  };
}
