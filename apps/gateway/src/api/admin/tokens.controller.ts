import { setTimeout as sleep } from 'node:timers/promises';
import { Controller, Inject } from '@nestjs/common';
import { TokensRepository } from '@waypost/store';
import { hashToken, makeApiToken } from '../../platform/auth/api-token';
import { CALLER_KEPT_MS } from '../../platform/auth/authenticator';
import { notFound } from '../../platform/http/http-error';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';

@Controller()
export class TokensController {
  constructor(@Inject(TokensRepository) private readonly tokens: TokensRepository) {}

  @Handles('listTokens', { audit: 'token.listed' })
  list(page: Input<'listTokens'>): Output<'listTokens'> {
    return this.tokens.list(page);
  }

  @Handles('createToken')
  async create({ caller, body }: Input<'createToken'>): Output<'createToken'> {
    const token = makeApiToken();
    return {
      ...(await this.tokens.create(caller, body, hashToken(token).toString('hex'))),
      token,
    };
  }

  @Handles('revokeToken')
  async revoke({ caller, id }: Input<'revokeToken'>): Output<'revokeToken'> {
    if (!(await this.tokens.revoke(caller, id))) throw notFound('token');
    await sleep(CALLER_KEPT_MS);
  }
}
