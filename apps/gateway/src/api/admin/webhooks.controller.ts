import { Controller, Inject } from '@nestjs/common';
import { Backends } from '../../platform/backends';
import { notFound } from '../../platform/http/refusal';
import { AddressCheck } from '../address-check';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';
import { pageFrom } from '../pages';

@Controller()
export class WebhooksController {
  constructor(
    @Inject(Backends) private readonly backends: Backends,
    @Inject(AddressCheck) private readonly addresses: AddressCheck,
  ) {}

  @Handles('listWebhooks')
  async list(page: Input<'listWebhooks'>): Output<'listWebhooks'> {
    return pageFrom(await this.backends.store.webhooks.list(), page);
  }

  @Handles('createWebhook')
  async create({ caller, body }: Input<'createWebhook'>): Output<'createWebhook'> {
    await this.addresses.require([body.url]);
    return this.backends.store.webhooks.create(caller, body);
  }

  @Handles('removeWebhook')
  async remove({ id }: Input<'removeWebhook'>): Output<'removeWebhook'> {
    if (!(await this.backends.store.webhooks.remove(id))) throw notFound('webhook');
  }
}
