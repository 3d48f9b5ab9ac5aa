import { allItems } from '@waypost/client';
import type { Client } from '@waypost/client';
import { MAX_PAGE_SIZE, MINUTE_MS } from '@waypost/model';
import { formatCount } from '../../lib/format';
import type { AuditFilter } from './audit-filters';

/** The file is put together in the tab's memory. */
const MOST_EVENTS = 100_000;

/** Saves every match as JSON Lines, the oldest first, and gives their number. */
export async function exportEvents(client: Client, filter: AuditFilter): Promise<number> {
  const lines: string[] = [];
  const events = allItems(async (cursor) => {
    const page = await client.listAudit({
      ...filter,
      order: 'oldest',
      limit: MAX_PAGE_SIZE,
      cursor,
    });
    if (page.total <= MOST_EVENTS) return page;
    throw new Error(
      `The console exports up to ${formatCount(MOST_EVENTS)} events. Narrow the filters, or run "waypost audit --jsonl".`,
    );
  });
  for await (const event of events) lines.push(`${JSON.stringify(event)}\n`);

  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob(lines, { type: 'application/jsonl' }));
  link.download = `waypost-audit-${new Date().toISOString().slice(0, 10)}.jsonl`;
  link.click();
  // The browser reads it after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), MINUTE_MS);
  return lines.length;
}
