import { Controller, Inject } from '@nestjs/common';
import { WebhooksRepository } from '@waypost/store';
import { notFound } from '../../platform/http/http-error';
import { pageFrom } from '../../platform/http/pages';
import { AddressCheck } from '../address-check';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';

@Controller()
export class WebhooksController {
  constructor(
    @Inject(WebhooksRepository) private readonly webhooks: WebhooksRepository,
    @Inject(AddressCheck) private readonly addresses: AddressCheck,
  ) {}

  @Handles('listWebhooks')
  async list(page: Input<'listWebhooks'>): Output<'listWebhooks'> {
    return pageFrom(await this.webhooks.list(), page);
  }

  @Handles('createWebhook')
  async create({ caller, body }: Input<'createWebhook'>): Output<'createWebhook'> {
    await this.addresses.require([body.url]);
    return this.webhooks.create(caller, body);
  }

  @Handles('removeWebhook')
  async remove({ id }: Input<'removeWebhook'>): Output<'removeWebhook'> {
    if (!(await this.webhooks.remove(id))) throw notFound('webhook');
  }
}
