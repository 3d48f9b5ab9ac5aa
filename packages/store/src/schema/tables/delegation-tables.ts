import type { DelegationNote } from '@waypost/model';
import type { Generated } from 'kysely';
import type { NullableJson } from './columns';

/** The agent that has a context or a task. */
export interface DelegatedAgent {
  service: string;
  /** Its team at the time. A service of that name in other hands is another agent. */
  owner?: string;
  capability?: string;
  decision?: string;
  /** The agent's own id for the context. */
  contextId?: string;
}

export interface DelegationTables {
  /** `key` is a hash of `caller_key` and `id`, since callers may choose their ids. */
  delegated_contexts: {
    key: string;
    caller_key: string;
    id: string;
    signed_in: boolean;
    agent: NullableJson<DelegatedAgent>;
    used_at: Generated<Date>;
  };
  delegated_tasks: {
    id: string;
    context_key: string;
    agent: NullableJson<DelegatedAgent>;
    /** Null while no agent has made a task for it. */
    upstream_id: string | null;
    /** A2A's number for the last state that was seen. */
    state: number;
    note: NullableJson<DelegationNote>;
    /** The message that waits for its caller's choice, encrypted. */
    held: string | null;
    /** That caller's id or address. */
    held_for: string | null;
    updated_at: Generated<Date>;
  };
  /** `key` is a hash of a caller and a `messageId`, and `digest` one of the message. */
  delegated_messages: {
    key: string;
    digest: string;
    signed_in: boolean;
    /** Null until the message has had an answer. */
    context_id: string | null;
    task_id: string | null;
    note: NullableJson<DelegationNote>;
    sent_at: Generated<Date>;
  };
}
