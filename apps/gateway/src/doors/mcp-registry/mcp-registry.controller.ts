import { Controller, Get, Inject, Param, Query } from '@nestjs/common';
import type { Caller } from '@waypost/model';
import { CurrentCaller } from '../../platform/auth/access';
import { notFound } from '../../platform/http/http-error';
import { parseUrlInput } from '../../platform/http/parse-input';
import { Door } from '../door';
import { MAX_LIMIT, serverQuerySchema } from './schemas';
import type { ServerItem, ServerList } from './schemas';
import { ServerIndex } from './server-index';
import { isVersion, pageOfVersions } from './server-items';

/** The read-only part of the MCP Registry API, which editors browse. */
@Controller('v0.1/servers')
export class McpRegistryController {
  constructor(@Inject(ServerIndex) private readonly index: ServerIndex) {}

  @Get()
  @Door()
  async list(@Query() query: unknown, @CurrentCaller() caller: Caller): Promise<ServerList> {
    const asked = parseUrlInput(serverQuerySchema, query);
    const limit = Math.min(asked.limit, MAX_LIMIT);
    return (await this.index.current()).page(caller, { ...asked, limit });
  }

  // An ingress that rewrites paths turns the name's %2F into a slash, hence the second form.
  @Get([':name/versions', ':namespace/:name/versions'])
  @Door()
  async versions(
    @Param() params: ServerName,
    @Query() query: unknown,
    @CurrentCaller() caller: Caller,
  ): Promise<ServerList> {
    const servers = await this.named(params, caller);
    if (servers.length === 0) throw notFound('server');
    const { cursor } = parseUrlInput(serverQuerySchema.pick({ cursor: true }), query);
    return pageOfVersions(servers, cursor);
  }

  @Get([':name/versions/:version', ':namespace/:name/versions/:version'])
  @Door()
  async version(
    @Param() params: ServerName & { version: string },
    @CurrentCaller() caller: Caller,
  ): Promise<ServerItem> {
    const item = (await this.named(params, caller)).find((each) => isVersion(each, params.version));
    if (!item) throw notFound('server');
    return item;
  }

  private async named({ namespace, name }: ServerName, caller: Caller): Promise<ServerItem[]> {
    const whole = namespace === undefined ? name : `${namespace}/${name}`;
    return (await this.index.current()).named(caller, whole);
  }
}

interface ServerName {
  namespace?: string;
  name: string;
}
