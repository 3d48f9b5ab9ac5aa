import type { ServerResponse } from 'node:http';
import { Inject, Injectable } from '@nestjs/common';
import type { OnModuleDestroy } from '@nestjs/common';
import { ANONYMOUS } from '@waypost/model';
import type { Caller, Settings } from '@waypost/model';
import { decodeJwt } from 'jose';
import { HttpError } from '../http/http-error';
import { whenClosed } from '../http/when-closed';
import { STORE_REACHABLE } from '../injection-tokens';
import { StoreMirror } from '../store-mirror';
import { Authenticator, tokenKey } from './authenticator';

const CHECK_EVERY_MS = 1000;
/**
 * Verifying a JWT costs more than a query. Expiry and settings are checked each second, so this
 * only catches a withdrawn key.
 */
const VERIFY_JWT_EVERY_MS = 30_000;
/** After this many checks in a row with the store down, the caller is treated as anonymous. */
const MAX_UNANSWERED = 3;

type IsAllowed = (caller: Caller) => boolean;

interface Watched {
  token: string;
  resource?: string;
  responses: Map<ServerResponse, IsAllowed>;
  /** Only a JWT has it. */
  expiresAt?: number;
  checkedAt: number;
  checkedWith: Settings;
  unanswered: number;
  checking: boolean;
}

/** Aborts the open responses of a token that has been revoked, has expired or has lost its rights. */
@Injectable()
export class TokenWatch implements OnModuleDestroy {
  private readonly tokens = new Map<string, Watched>();
  private readonly timer = setInterval(() => this.checkAll(), CHECK_EVERY_MS).unref();

  constructor(
    @Inject(Authenticator) private readonly authenticator: Authenticator,
    @Inject(STORE_REACHABLE) private readonly storeReachable: () => boolean,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
  ) {}

  onModuleDestroy(): void {
    clearInterval(this.timer);
  }

  /** For a token that was accepted a moment ago. */
  add(token: string, response: ServerResponse, isAllowed: IsAllowed, resource?: string): void {
    const key = tokenKey(token, resource);
    const watched = this.tokens.get(key) ?? {
      token,
      resource,
      responses: new Map(),
      expiresAt: this.authenticator.isOwnToken(token) ? undefined : expiryOf(token),
      checkedAt: Date.now(),
      checkedWith: this.mirror.settings,
      unanswered: 0,
      checking: false,
    };
    this.tokens.set(key, watched);
    watched.responses.set(response, isAllowed);
    whenClosed(response, () => {
      watched.responses.delete(response);
      if (watched.responses.size === 0) this.tokens.delete(key);
    });
  }

  private checkAll(): void {
    const now = Date.now();
    for (const watched of this.tokens.values()) {
      const { expiresAt, checkedAt, checkedWith, checking } = watched;
      if (now - checkedAt < CHECK_EVERY_MS / 2) continue;
      if (expiresAt !== undefined && now > expiresAt + CHECK_EVERY_MS) {
        abortAll(watched);
        continue;
      }
      const isDue =
        expiresAt === undefined ||
        now - checkedAt > VERIFY_JWT_EVERY_MS ||
        checkedWith !== this.mirror.settings ||
        !this.storeReachable();
      if (isDue && !checking) void this.check(watched);
      // A store that is only busy, as during an embedded backup, cannot record a revocation either,
      // so it does not count as down.
      if (this.storeReachable()) watched.unanswered = 0;
      else if (++watched.unanswered >= MAX_UNANSWERED) abortUnlessAllowed(watched, ANONYMOUS);
    }
  }

  private async check(watched: Watched): Promise<void> {
    const { token, resource } = watched;
    const { settings } = this.mirror;
    watched.checking = true;
    try {
      abortUnlessAllowed(watched, await this.authenticator.callerOf(token, { resource }));
      watched.checkedAt = Date.now();
      watched.checkedWith = settings;
    } catch (error) {
      if (error instanceof HttpError && error.status === 401) abortAll(watched);
    } finally {
      watched.checking = false;
    }
  }
}

/** A JWT that was let in just after its `exp`, as clocks differ, is left to the next verification. */
function expiryOf(jwt: string): number {
  const expiresAt = (decodeJwt(jwt).exp ?? 0) * 1000;
  return expiresAt > Date.now() ? expiresAt : Infinity;
}

function abortAll({ responses }: Watched): void {
  for (const response of responses.keys()) response.destroy();
}

function abortUnlessAllowed({ responses }: Watched, caller: Caller): void {
  for (const [response, isAllowed] of responses) if (!isAllowed(caller)) response.destroy();
}
