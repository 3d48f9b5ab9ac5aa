import { Controller, Inject } from '@nestjs/common';
import { mayManage } from '@waypost/catalog';
import { durationMs } from '@waypost/model';
import { UsageRepository } from '@waypost/store';
import { UsageWriter } from '../../calls/record/usage-writer';
import { forbidden, found } from '../../platform/http/http-error';
import { StoreMirror } from '../../platform/store-mirror';
import { ServiceReader } from '../../routing/service-reader';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';

@Controller()
export class UsageController {
  constructor(
    @Inject(UsageRepository) private readonly usage: UsageRepository,
    @Inject(UsageWriter) private readonly writer: UsageWriter,
    @Inject(ServiceReader) private readonly reader: ServiceReader,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
  ) {}

  @Handles('listUsage', { audit: 'usage.read' })
  async list({ caller, since, limit, cursor }: Input<'listUsage'>): Output<'listUsage'> {
    await this.saveRecent();
    const usage = await this.usage.byService(caller, { sinceMs: durationMs(since), limit, cursor });
    const items = usage.items.map((item) => {
      const record = this.mirror.hosted(item.id)?.record;
      // The copy in memory may still be that of an earlier owner.
      return { ...item, title: record && mayManage(caller, record) ? record.title : undefined };
    });
    return { ...usage, items };
  }

  @Handles('getUsage', { audit: 'usage.read' })
  async get({ caller, id, since, limit, cursor }: Input<'getUsage'>): Output<'getUsage'> {
    const service = found(await this.reader.byId(id, caller), 'service');
    if (!mayManage(caller, service))
      throw forbidden("Only the service's own team, or an admin, may read its usage");
    await this.saveRecent();
    return this.usage.ofService(caller, id, { sinceMs: durationMs(since), limit, cursor });
  }

  /** A store that refuses writes can still be read, and the writer reports that by itself. */
  private async saveRecent(): Promise<void> {
    await this.writer.save().catch(() => {});
  }
}
