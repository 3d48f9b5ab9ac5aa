import { Controller, Inject } from '@nestjs/common';
import { DeclarationsRepository, WebhooksRepository } from '@waypost/store';
import { found, HttpError, notFound } from '../../platform/http/http-error';
import { pageFrom } from '../../platform/http/pages';
import { AddressCheck } from '../address-check';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';
import { accepted } from '../store-refusals';
import { soleTeam } from '../teams';
import { WebhookTester } from './webhook-tester';

@Controller()
export class WebhooksController {
  constructor(
    @Inject(WebhooksRepository) private readonly webhooks: WebhooksRepository,
    @Inject(DeclarationsRepository) private readonly declarations: DeclarationsRepository,
    @Inject(AddressCheck) private readonly addresses: AddressCheck,
    @Inject(WebhookTester) private readonly tester: WebhookTester,
  ) {}

  @Handles('listWebhooks', { audit: 'webhook.listed' })
  async list({ caller, ...page }: Input<'listWebhooks'>): Output<'listWebhooks'> {
    return pageFrom(await this.webhooks.list(caller), page);
  }

  @Handles('createWebhook')
  async create({ caller, body }: Input<'createWebhook'>): Output<'createWebhook'> {
    await this.addresses.require([body.url]);
    const owner = body.owner ?? soleTeam(caller);
    const taken = (await this.declarations.previewRule(caller))(new URL(body.url));
    if (taken) throw new HttpError(403, 'upstream-taken', taken);
    return accepted(await this.webhooks.create(caller, { ...body, owner })).webhook;
  }

  @Handles('testWebhook')
  async test({ caller, id }: Input<'testWebhook'>): Output<'testWebhook'> {
    const error = await this.tester.test(caller, id);
    return { delivered: error === undefined, error };
  }

  @Handles('retryWebhook')
  async retry({ caller, id }: Input<'retryWebhook'>): Output<'retryWebhook'> {
    return found(await this.webhooks.retry(caller, id), 'webhook');
  }

  @Handles('removeWebhook')
  async remove({ caller, id }: Input<'removeWebhook'>): Output<'removeWebhook'> {
    if (!(await this.webhooks.remove(caller, id))) throw notFound('webhook');
  }
}
