import type { Visibility } from '@waypost/model';
import type { ColumnType, Generated } from 'kysely';

/** Read parsed, and written as text. */
export type Json<T> = ColumnType<T, string, string>;
export type DefaultJson<T> = ColumnType<T, string | undefined, string>;
export type NullableJson<T> = ColumnType<T | null, string | null | undefined, string | null>;

export interface Owned {
  owner: string | null;
  visibility: Visibility;
}

/** Of a service, or of a part of its history. */
export interface Shared extends Owned {
  /** The teams of `access.share` that see this row. */
  share: Generated<string[]>;
}
