import { Inject, Injectable } from '@nestjs/common';
import type { OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { auditPath } from '@waypost/catalog';
import { ANONYMOUS, API_PREFIX, MINUTE_MS } from '@waypost/model';
import { setOrigin } from '@waypost/store';
import type { NewAuditEvent } from '@waypost/store';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { tokenOf } from '../auth/authenticator';
import { CallerAddresses } from '../auth/caller-addresses';
import { ErrorFormats } from '../http/error-formats';
import type { HttpError } from '../http/http-error';
import { AuditRecorder } from './audit-recorder';

/** The console polls, so a read that is repeated within this time is recorded once. */
const SAME_READ_MS = 10 * MINUTE_MS;

/** Records the requests that were refused, and the reads whose route has an `audit` action. */
@Injectable()
export class RequestAudit implements OnModuleInit {
  private readonly recentReads = new LRUCache<string, true>({ max: 10_000, ttl: SAME_READ_MS });

  constructor(
    @Inject(HttpAdapterHost) private readonly host: HttpAdapterHost,
    @Inject(ErrorFormats) private readonly errors: ErrorFormats,
    @Inject(CallerAddresses) private readonly addresses: CallerAddresses,
    @Inject(AuditRecorder) private readonly recorder: AuditRecorder,
  ) {}

  onModuleInit(): void {
    this.errors.onSent((request, error) => {
      if (!isRefusal(request, error)) return;
      const { status, code } = error;
      const subject = `${request.method} ${pathOf(request)}`;
      this.record(request, { action: 'request.refused', subject, details: { status, code } });
    });

    const fastify = this.host.httpAdapter.getInstance<FastifyInstance>();
    // Before the answer is sent, since a caller may read most of it and hang up.
    fastify.addHook('preSerialization', (request, reply, payload, done) => {
      const action = request.routeOptions.config.access?.audit;
      if (action && reply.statusCode === 200) {
        const { id: subject = 'all' } = request.params as { id?: string };
        const key = [request.callerKey, this.addresses.of(request), action, subject].join(' ');
        if (!this.recentReads.has(key)) this.record(request, { action, subject });
        this.recentReads.set(key, true, { noUpdateTTL: true });
      }
      done(null, payload);
    });
  }

  private record(request: FastifyRequest, event: Omit<NewAuditEvent, 'actor'>): void {
    const origin = { address: this.addresses.of(request), requestId: request.id };
    const actor = setOrigin({ ...(request.caller ?? ANONYMOUS) }, origin);
    this.recorder.record({ ...event, actor }, this.addresses.keyOf(request));
  }
}

/** A hidden service answers 404, and a taken name 409, so any failed write of a caller counts. */
function isRefusal(request: FastifyRequest, { status }: HttpError): boolean {
  const rule = request.routeOptions.config.access;
  if (!rule) return false;
  const isApi = request.routeOptions.url?.startsWith(API_PREFIX) === true;
  // Clients of the other doors ask without a token first, to learn where to get one.
  if (status === 401) return isApi || tokenOf(request) !== undefined;
  if (status === 403) return true;
  const isWrite = request.method !== 'GET' && rule.role !== 'anonymous';
  return isApi && isWrite && status < 500 && status !== 429;
}

function pathOf({ url }: FastifyRequest): string {
  return auditPath(url.split('?', 1)[0] ?? '');
}
