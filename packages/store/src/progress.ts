import { sourceUrl } from '@waypost/model';
import type { Caller, ProgressRequest, WriteProgress } from '@waypost/model';
import { sql } from 'kysely';
import { z } from 'zod';
import { LESSON_HEAD } from './lessons/lesson-log';
import { SILENCE_MS } from './log/followers';
import { BadCursorError } from './page';
import { among, fromNow } from './schema/sql';
import type { Db } from './schema/tables';

/** A write is followed through its crawls, and then through the log as far as they brought it. */
const positionSchema = z.union([
  z.strictObject({ since: z.iso.datetime() }),
  z.strictObject({
    head: z.int(),
    settingsVersion: z.int32(),
    epoch: z.string(),
    lessonHead: z.int().default(0),
  }),
]);
type Position = z.infer<typeof positionSchema>;
type LogTarget = Extract<Position, { head: number }>;

/** Says how far one write has come. Work that others ask for afterwards never counts. */
export class ProgressRepository {
  constructor(private readonly db: Db) {}

  async of(caller: Caller, request: ProgressRequest): Promise<WriteProgress> {
    const position = request.cursor === undefined ? undefined : readPosition(request.cursor);
    if (position && 'head' in position) return this.#replicasBehind(position);
    const { crawls, since, ...target } = await this.#crawlsLeft(caller, request, position?.since);
    if (crawls === 0) return this.#replicasBehind(target);
    return { crawls, replicas: 0, nextCursor: cursorOf({ since: since.toISOString() }) };
  }

  /**
   * An edit ends any crawl that is under way, so one that ends later has read the edit.
   * One statement, so that the log's head includes the changes of every crawl that has ended.
   */
  async #crawlsLeft(
    caller: Caller,
    { services, sources, settings, lessons = false }: ProgressRequest,
    since: string | undefined,
  ): Promise<LogTarget & { crawls: number; since: Date }> {
    const urls = sources.flatMap((url) => sourceUrl(url) ?? []);
    const { rows } = await sql<LogTarget & { crawls: number; since: Date }>`
      select head, epoch, since, coalesce((select version from settings), 0) as "settingsVersion",
      case when ${lessons}::boolean then ${LESSON_HEAD} else 0 end as "lessonHead", (
        select count(*) from sources
        where (due_at <= now() or started_at is not null)
          and (crawled_at is null or crawled_at <= since + interval '1 millisecond')
          and case when hosted then ${settings} or ${among('address', services)} else ${among('address', urls)} end
          and (${caller.role === 'admin'} or hosted and ${among('owner', caller.teams)})
      ) as crawls
      from log, coalesce(${since ?? null}::timestamptz, now()) as since`.execute(this.db);
    return rows[0] as LogTarget & { crawls: number; since: Date };
  }

  /** A restore replaces the write, and leaves nothing of it to wait for. */
  async #replicasBehind(target: LogTarget): Promise<WriteProgress> {
    const { rows } = await sql<{ replicas: number }>`
      select count(*) as replicas from followers, log
      where epoch = ${target.epoch} and seen_at > ${fromNow(-SILENCE_MS)}
        and (coalesce(done_through, cursor) < ${target.head} or settings_version < ${target.settingsVersion}
          or lesson_cursor < ${target.lessonHead})`.execute(this.db);
    const replicas = rows[0]?.replicas ?? 0;
    return { crawls: 0, replicas, nextCursor: replicas > 0 ? cursorOf(target) : undefined };
  }
}

function cursorOf(position: Position): string {
  return Buffer.from(JSON.stringify(position)).toString('base64url');
}

function readPosition(cursor: string): Position {
  try {
    return positionSchema.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw new BadCursorError();
  }
}
