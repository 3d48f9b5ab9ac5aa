import { Body, Controller, Get, Inject, Options, Param, Post, Query, Res } from '@nestjs/common';
import type { Caller } from '@waypost/model';
import type { FastifyReply } from 'fastify';
import { CurrentCaller } from '../../platform/auth/access';
import { ErrorFormats } from '../../platform/http/error-formats';
import { parseInput, parseUrlInput } from '../../platform/http/parse-input';
import { Door, DoorPreflight } from '../door';
import { ardErrorFormat } from '../error-formats';
import { ArdRegistry } from './ard-registry';
import { exploreRequestSchema, listQuerySchema, searchRequestSchema } from './schemas';
import type { ArdEntry, ArdExploreResponse, ArdListResponse, ArdSearchResponse } from './schemas';

const UNANSWERED_HEADER = 'waypost-unanswered-registries';

@Controller('ard')
export class ArdController {
  constructor(
    @Inject(ArdRegistry) private readonly registry: ArdRegistry,
    @Inject(ErrorFormats) errorFormats: ErrorFormats,
  ) {
    errorFormats.register('/ard', ardErrorFormat);
  }

  @Post('search')
  @Door()
  async search(
    @Body() body: unknown,
    @CurrentCaller() caller: Caller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<ArdSearchResponse> {
    const request = parseInput(searchRequestSchema, body);
    const { response, unanswered } = await this.registry.search(request, caller);
    // ARD's answer is a closed object, so a header says that it is partial.
    if (unanswered.length > 0) {
      void reply.headers({
        [UNANSWERED_HEADER]: unanswered.map((url) => `<${new URL(url).href}>`).join(', '),
        'access-control-expose-headers': UNANSWERED_HEADER,
      });
    }
    return response;
  }

  @Post('explore')
  @Door()
  explore(@Body() body: unknown, @CurrentCaller() caller: Caller): Promise<ArdExploreResponse> {
    return this.registry.explore(parseInput(exploreRequestSchema, body), caller);
  }

  @Get('agents')
  @Door()
  list(@Query() query: unknown, @CurrentCaller() caller: Caller): Promise<ArdListResponse> {
    return this.registry.list(parseUrlInput(listQuerySchema, query), caller);
  }

  @Get('agents/:identifier')
  @Door()
  entry(
    @Param('identifier') identifier: string,
    @CurrentCaller() caller: Caller,
  ): Promise<ArdEntry> {
    return this.registry.entry(identifier, caller);
  }

  @Options(['search', 'explore'])
  @DoorPreflight('POST')
  preflight(): void {}
}
