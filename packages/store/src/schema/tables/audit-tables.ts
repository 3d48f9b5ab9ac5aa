import type { AuditEvent } from '@waypost/model';
import type { Generated } from 'kysely';
import type { Json } from './columns';

export interface AuditTables {
  audit_events: {
    id: string;
    at: Date;
    actor: string;
    actor_id: string | null;
    action: string;
    subject: string;
    owner: string | null;
    /** The members by which nothing filters. */
    facts: Json<
      Pick<AuditEvent, 'role' | 'teams' | 'address' | 'requestId' | 'changes' | 'details'>
    >;
    restored: Generated<boolean>;
  };
}
