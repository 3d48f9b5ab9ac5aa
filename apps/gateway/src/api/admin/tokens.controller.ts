import { Controller, Inject } from '@nestjs/common';
import { hashToken, makeApiToken } from '../../platform/auth/api-token';
import { Backends } from '../../platform/backends';
import { notFound } from '../../platform/http/refusal';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';

@Controller()
export class TokensController {
  constructor(@Inject(Backends) private readonly backends: Backends) {}

  @Handles('listTokens')
  list(page: Input<'listTokens'>): Output<'listTokens'> {
    return this.backends.store.tokens.list(page);
  }

  @Handles('createToken')
  async create({ caller, body }: Input<'createToken'>): Output<'createToken'> {
    const token = makeApiToken();
    return {
      ...(await this.backends.store.tokens.create(caller, body, hashToken(token).toString('hex'))),
      token,
    };
  }

  @Handles('revokeToken')
  async revoke({ id }: Input<'revokeToken'>): Output<'revokeToken'> {
    if (!(await this.backends.store.tokens.revoke(id))) throw notFound('token');
  }
}
