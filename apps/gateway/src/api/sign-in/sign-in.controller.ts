import { Controller, Get, Inject, Query, Res } from '@nestjs/common';
import { API_PREFIX, issuerAnswerSchema, SIGN_IN_CALLBACK_PATH } from '@waypost/model';
import type { AuditAction, Caller, OperationOutput } from '@waypost/model';
import type { CountCall } from '@waypost/queues';
import { withOriginOf } from '@waypost/store';
import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import { AuditRecorder } from '../../platform/audit/audit-recorder';
import { Access } from '../../platform/auth/access';
import { callerKeyOf } from '../../platform/auth/caller-key';
import { tryLater } from '../../platform/http/http-error';
import { parseInput } from '../../platform/http/parse-input';
import { COUNT_CALL } from '../../platform/injection-tokens';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';
import { SignIns } from './sign-ins';

const STEPS_PER_SECOND = 10;

@Controller()
export class SignInController {
  /** A sealed session can be sent again after its end, which is no new event. */
  private readonly ended = new LRUCache<string, true>({ max: 10_000 });

  constructor(
    @Inject(SignIns) private readonly signIns: SignIns,
    @Inject(COUNT_CALL) private readonly countCall: CountCall,
    @Inject(AuditRecorder) private readonly audit: AuditRecorder,
  ) {}

  @Handles('getSignIn')
  describe(): OperationOutput<'getSignIn'> {
    return { enabled: this.signIns.enabled };
  }

  @Handles('startSignIn')
  async start({ caller, body }: Input<'startSignIn'>): Output<'startSignIn'> {
    await this.count(caller);
    return this.signIns.start(body.returnTo);
  }

  @Get(API_PREFIX + SIGN_IN_CALLBACK_PATH)
  @Access('anonymous')
  callback(@Query() query: unknown, @Res() reply: FastifyReply): void {
    const location = this.signIns.returnAddress(parseInput(issuerAnswerSchema, query));
    void reply
      .code(303)
      .headers({ location, 'cache-control': 'no-store', 'referrer-policy': 'no-referrer' })
      .send();
  }

  @Handles('finishSignIn')
  async finish({ caller, body }: Input<'finishSignIn'>): Output<'finishSignIn'> {
    await this.count(caller);
    const { person, signedIn } = await this.signIns.finish(body.ticket, body.answer);
    this.record('session.started', person, caller);
    return signedIn;
  }

  @Handles('renewSignIn')
  async renew({ caller, body }: Input<'renewSignIn'>): Output<'renewSignIn'> {
    await this.count(caller);
    return this.signIns.renew(body.session);
  }

  @Handles('signOut')
  async signOut({ caller, body }: Input<'signOut'>): Output<'signOut'> {
    await this.count(caller);
    const { id, person, revoked } = await this.signIns.end(body.session);
    if (!this.ended.has(id)) this.record('session.ended', { ...person, teams: [] }, caller);
    this.ended.set(id, true);
    return { revoked };
  }

  private record(action: AuditAction, person: Caller, requester: Caller): void {
    const event = { actor: withOriginOf(person, requester), action, subject: person.name };
    this.audit.record(event, callerKeyOf(person));
  }

  /** Each step may cost the issuer a request, so callers with a token are counted too. */
  private async count(caller: Caller): Promise<void> {
    const key = `sign-in:${callerKeyOf(caller)}`;
    const { allowed, retryAfterMs } = await this.countCall(key, STEPS_PER_SECOND);
    if (allowed) return;
    const message = `More than ${STEPS_PER_SECOND} requests a second to sign in or out; try again shortly`;
    throw tryLater(429, 'rate-limited', message, retryAfterMs);
  }
}
