import type { LessonConflict } from '@waypost/catalog';
import type { Json, NullableJson } from './columns';

export interface LessonTables {
  lessons: {
    id: string;
    /** Rises with each new lesson. It orders lists, and serves as their cursor. */
    position: number;
    need: Json<string>;
    /** Of its `needKey`. */
    need_hash: string;
    /** Null when nothing here meets the need. */
    service_id: string | null;
    capability: string | null;
    team: string | null;
    conflict: LessonConflict | null;
    rejected: NullableJson<string[]>;
    author_id: string | null;
    author_name: string;
    created_at: Date;
    confirmed_by: string | null;
    /** Null while it is proposed. */
    active_since: Date | null;
  };
  /** Names each lesson that came into effect, changed or ended. Only matchers read it. */
  lesson_changes: { sequence: number; lesson_id: string };
}
