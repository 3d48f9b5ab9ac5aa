import type { Kysely, Selectable } from 'kysely';
import type { ActivityTables } from './activity-tables';
import type { CallTables } from './call-tables';
import type { LessonTables } from './lesson-tables';
import type { ServiceTables } from './service-tables';
import type { SourceTables } from './source-tables';

export type Tables = SourceTables & ServiceTables & ActivityTables & LessonTables & CallTables;

/** The database, or a transaction on it. */
export type Db = Kysely<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
