import { BadCursorError } from '../page';
import { hash } from '../schema/sql';

export interface Epochs {
  epoch: string;
  /** The epoch whose cursors are plain numbers, as all were in the first release. */
  untaggedEpoch: string;
}

/** After a restore the log gives out numbers again, so from then on a cursor names its epoch. */
export function feedCursor(sequence: number, { epoch, untaggedEpoch }: Epochs): string {
  return epoch === untaggedEpoch ? `${sequence}` : `${sequence}.${hash(epoch).slice(0, 12)}`;
}

/** Undefined for a cursor of another epoch. Cursor 0 is valid in every epoch. */
export function readFeedCursor(cursor: string, epochs: Epochs): number | undefined {
  const [, digits, tag] = /^(\d{1,15})(\.[\da-f]{12})?$/.exec(cursor) ?? [];
  if (digits === undefined) throw new BadCursorError();
  const sequence = Number(digits);
  const isCurrent = `${sequence}${tag ?? ''}` === feedCursor(sequence, epochs);
  return isCurrent || sequence === 0 ? sequence : undefined;
}
