import { createParamDecorator } from '@nestjs/common';
import type { ExecutionContext } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ANONYMOUS } from '@waypost/model';
import type { AuditAction, Caller } from '@waypost/model';
import type { FastifyRequest } from 'fastify';

export interface AccessRule {
  /** The lowest role that is admitted. With `anonymous`, a token that is sent must still be valid. */
  role: Caller['role'];
  /** Search and routing: rate-limited for anonymous callers, and shed under overload. */
  costly?: boolean;
  /** On a costly route, the requests that lack this query parameter count as reads, not searches. */
  searchParameter?: string;
  /** Takes a body of up to `limits.applyBytes`, in place of `limits.requestBytes`. */
  largeBody?: boolean;
  /** Its handler reads the body itself, as a stream of any size. */
  rawBody?: boolean;
  /** Still answers signed-in callers while the store is down. */
  needsNoStore?: boolean;
  /** An OAuth resource: it also takes a JWT whose audience is its own URL, and says where to get one. */
  isResource?: boolean;
  /** An API route that answers from memory, and so has no rate limit. */
  fromMemory?: boolean;
  /** An API route that waits for a service's answer, and ends when its token does. */
  callsService?: boolean;
  /** A sensitive read, which the audit trail records as this action. */
  audit?: AuditAction;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: AccessRule;
  }
  interface FastifyRequest {
    /** Set on routes that have an access rule. */
    caller?: Caller;
    /** The key of the limits for each caller: the caller's id, or an anonymous caller's address. */
    callerKey?: string;
  }
}

/** Identifies and admits the caller before the body is read. A route without it ignores tokens. */
export function Access(role: Caller['role'], rule: Omit<AccessRule, 'role'> = {}): MethodDecorator {
  return RouteConfig({ access: { role, ...rule } });
}

export const CurrentCaller = createParamDecorator(
  (_: unknown, context: ExecutionContext): Caller =>
    context.switchToHttp().getRequest<FastifyRequest>().caller ?? ANONYMOUS,
);
