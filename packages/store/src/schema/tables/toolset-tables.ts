import type { Provider, Publication, ToolsetDeclaration } from '@waypost/model';
import type { Generated } from 'kysely';
import type { Json, NullableJson } from './columns';

export interface ToolsetTables {
  toolsets: {
    name: string;
    declaration: Json<ToolsetDeclaration>;
    owner: string | null;
    managed_by: Provider;
    team_file: string | null;
    created_at: Generated<Date>;
    /** Its cards, as the first gateway to need them rendered them. */
    publication: NullableJson<Publication>;
    /** A hash of what they were rendered from. */
    inputs: string | null;
    /** The version of the settings at that time. */
    rendered_version: Generated<number>;
  };
}
