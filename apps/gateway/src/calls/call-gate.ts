import { Inject, Injectable } from '@nestjs/common';
import type { CountCall } from '@waypost/queues';
import { callerKeyOf } from '../platform/auth/caller-key';
import { tryLater } from '../platform/http/http-error';
import { COUNT_CALL } from '../platform/injection-tokens';
import { StoreMirror } from '../platform/store-mirror';
import { CallCredentials } from './call-credentials';
import type { Credentials, CredentialsRequest } from './call-credentials';
import { refuseCall } from './call-rules';
import type { CallRequest } from './call-rules';

/** One request to a service, which may make several calls or none. */
export interface GateRequest extends Omit<CallRequest, 'tool'>, CredentialsRequest {
  /** The tools that it calls. */
  tools: string[];
  /** How many calls it makes, of tools or of anything else. */
  calls: number;
}

/** The checks before a request is sent to a service: the rules, the rate, and then its credentials. */
@Injectable()
export class CallGate {
  constructor(
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(COUNT_CALL) private readonly countCall: CountCall,
    @Inject(CallCredentials) private readonly credentials: CallCredentials,
  ) {}

  /** Gives the credentials to send, if there are any. It rejects with an `HttpError`. */
  async admit(request: GateRequest): Promise<Credentials | undefined> {
    const { caller, hosted, protocol, tools, calls } = request;
    for (const tool of tools.length > 0 ? tools : [undefined]) {
      const refusal = refuseCall({ caller, hosted, protocol, tool }, this.mirror.settings);
      if (refusal) throw refusal;
    }
    const { id, access } = hosted.record;
    if (access?.callsPerMinute && calls > 0) {
      const key = `call:${id}:${callerKeyOf(caller)}`;
      const { allowed, retryAfterMs } = await this.countCall(key, access.callsPerMinute, {
        seconds: 60,
        calls,
      });
      const message = `${id} takes ${access.callsPerMinute} calls a minute from each caller`;
      if (!allowed) throw tryLater(429, 'rate-limited', message, retryAfterMs);
    }
    return this.credentials.for(request);
  }

  /** Whether a request that is under way would still be admitted. A change under review does not end it. */
  stillAdmits({ caller, hosted: before, protocol, tools }: GateRequest): boolean {
    const hosted = this.mirror.hosted(before.record.id);
    if (!hosted) return false;
    if (protocol in before.callRules.credentials && !(protocol in hosted.callRules.credentials))
      return false;
    return [undefined, ...tools].every((tool) => {
      const refusal = refuseCall({ caller, hosted, protocol, tool }, this.mirror.settings);
      return !refusal || refusal.code === 'awaits-review';
    });
  }
}
