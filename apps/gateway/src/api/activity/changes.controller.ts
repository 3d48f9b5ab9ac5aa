import { Controller, Inject } from '@nestjs/common';
import { ChangesRepository, feedCursor, readFeedCursor } from '@waypost/store';
import { HttpError } from '../../platform/http/http-error';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';

@Controller()
export class ChangesController {
  constructor(@Inject(ChangesRepository) private readonly changes: ChangesRepository) {}

  @Handles('listChanges')
  async list({ caller, order, limit, cursor }: Input<'listChanges'>): Output<'listChanges'> {
    const { changes } = this;
    if (order === 'newest') return changes.history(caller, { limit, cursor });

    const position = await changes.position();
    const given = cursor === 'now' ? position.head : readFeedCursor(cursor ?? '0', position);
    if (given === undefined) throw cursorExpired();
    const after = cursor === undefined ? undefined : given;
    const feed = await changes.feed(caller, { after, limit, epoch: position.epoch });
    if (feed.kind === 'expired') throw cursorExpired();
    const nextCursor = feedCursor(feed.cursor, position);
    return { items: feed.changes, total: feed.total, nextCursor };
  }
}

function cursorExpired(): HttpError {
  return new HttpError(
    410,
    'cursor-expired',
    'This cursor has expired: the changes after it were pruned, or a backup was restored. List the services again, then follow the changes with the cursor "now".',
  );
}
