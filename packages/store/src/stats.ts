import { MINUTE_MS } from '@waypost/model';
import { sql } from 'kysely';
import { among } from './schema/sql';
import type { Db, Row } from './schema/tables';

export interface StatPoint {
  name: string;
  /** The start of its bucket. */
  at: string;
  count: number;
  sum: number;
  max: number;
}

/**
 * Totals by the minute, for the console's plots. Crawlers record `crawl.read`, `crawl.unchanged`
 * and `crawl.failed` (with their milliseconds), and samples of `crawls.waiting`.
 */
export class StatsRepository {
  #unsaved = new Map<string, Row<'stats'>>();

  constructor(private readonly db: Db) {}

  /** Only in memory until the next `flush`. */
  record(name: string, value: number): void {
    const minute = new Date(Math.floor(Date.now() / MINUTE_MS) * MINUTE_MS);
    const key = `${name} ${minute.getTime()}`;
    const { count = 0, sum = 0, max = value } = this.#unsaved.get(key) ?? {};
    this.#unsaved.set(key, {
      name,
      minute,
      count: count + 1,
      sum: sum + value,
      max: Math.max(max, value),
    });
  }

  /** A failed flush drops its figures, so that memory stays bounded while the store is down. */
  async flush(): Promise<void> {
    const rows = [...this.#unsaved].toSorted(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
    this.#unsaved = new Map();
    if (rows.length === 0) return;
    await this.db
      .insertInto('stats')
      .values(rows)
      .onConflict((conflict) =>
        conflict.columns(['name', 'minute']).doUpdateSet({
          count: sql`stats.count + excluded.count`,
          sum: sql`stats.sum + excluded.sum`,
          max: sql`greatest(stats.max, excluded.max)`,
        }),
      )
      .execute();
  }

  /** Oldest first. A bucket in which nothing was recorded is left out. */
  async series(names: string[], since: Date, bucketMinutes: number): Promise<StatPoint[]> {
    const { rows } = await sql<Omit<StatPoint, 'at'> & { at: Date }>`
      select name, date_bin(${bucketMinutes}::integer * interval '1 minute', minute, timestamptz 'epoch') as at,
        sum(count) as count, sum(sum) as sum, max(max) as max
      from stats where ${among('name', names)} and minute >= ${since}
      group by 1, 2 order by 2, 1`.execute(this.db);
    return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
  }
}
