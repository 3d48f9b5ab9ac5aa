import type { Kysely, Selectable } from 'kysely';
import type { ActivityTables } from './activity-tables';
import type { AuditTables } from './audit-tables';
import type { CallTables } from './call-tables';
import type { DelegationTables } from './delegation-tables';
import type { LessonTables } from './lesson-tables';
import type { ServiceTables } from './service-tables';
import type { SourceTables } from './source-tables';
import type { TeamTables } from './team-tables';
import type { ToolsetTables } from './toolset-tables';

export type Tables = SourceTables &
  ServiceTables &
  ActivityTables &
  AuditTables &
  LessonTables &
  CallTables &
  TeamTables &
  ToolsetTables &
  DelegationTables;

/** The database, or a transaction on it. */
export type Db = Kysely<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
