import type { TeamApply } from '@waypost/catalog';
import type { Generated } from 'kysely';
import type { Json } from './columns';

export interface TeamTables {
  secrets: {
    team: string;
    name: string;
    /** The value, encrypted together with the team and the name, so that it fits no other row. */
    sealed: string;
    /** Who set it last. */
    actor: string;
    updated_at: Generated<Date>;
  };
  /** It refers to no source or toolset, since it also records their removal. */
  team_applies: Pick<TeamApply, 'subject' | 'name'> & {
    terms: Json<Omit<TeamApply, 'subject' | 'name'>>;
  };
}
