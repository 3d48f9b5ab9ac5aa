import { Body, Controller, Headers, Inject, Options, Post } from '@nestjs/common';
import type { Caller } from '@waypost/model';
import { CurrentCaller } from '../../platform/auth/access';
import { ErrorFormats } from '../../platform/http/error-formats';
import { Door, DoorPreflight } from '../door';
import { DoorQueriesFactory } from '../door-queries';
import { jsonRpcErrorFormat } from '../error-formats';
import { answerJsonRpc } from './json-rpc';
import { searchAgent } from './search-agent';

@Controller('a2a')
export class A2aController {
  constructor(
    @Inject(DoorQueriesFactory) private readonly queries: DoorQueriesFactory,
    @Inject(ErrorFormats) errorFormats: ErrorFormats,
  ) {
    errorFormats.register('/a2a', jsonRpcErrorFormat);
  }

  @Post()
  @Door()
  call(
    @Body() body: unknown,
    @Headers('a2a-version') version: string | undefined,
    @CurrentCaller() caller: Caller,
  ): Promise<unknown> {
    return answerJsonRpc(body, version, searchAgent(this.queries.for(caller)));
  }

  @Options()
  @DoorPreflight('POST')
  preflight(): void {}
}
