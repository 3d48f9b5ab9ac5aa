import type { CallProtocol, UsageCounts } from '@waypost/model';

export interface CallTables {
  /** The calls of one caller to one capability in one hour. `key` is a hash of the columns from `owner` to `capability`. */
  usage: UsageCounts & {
    service_id: string;
    hour: Date;
    key: string;
    /** The service's team at the time. No other team reads the row. */
    owner: string | null;
    /** Null for anonymous callers. */
    caller_id: string | null;
    caller_name: string;
    teams: string[];
    /** Null when the call named none that the catalog has. */
    capability: string | null;
    /** How many calls fell in each bucket of `durationBucket`. */
    durations: string[];
  };
  /** The last batch that each gateway saved, so that one which is sent again counts once. */
  usage_writers: { id: string; batch: number; seen_at: Date };
  /** Each caller's failed calls since an interface's last good one. */
  call_failures: {
    service_id: string;
    protocol: CallProtocol;
    caller_key: string;
    signed_in: boolean;
    failures: number;
    unavailable: number;
    at: Date;
  };
}
