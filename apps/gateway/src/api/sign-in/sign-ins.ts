import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import {
  API_PREFIX,
  MINUTE_MS,
  publicLink,
  sameJson,
  SIGN_IN_CALLBACK_PATH,
  SIGN_IN_MINUTES,
} from '@waypost/model';
import type { Caller, IssuerAnswer, OperationOutput, SignedIn } from '@waypost/model';
import { Outbound } from '@waypost/outbound';
import { SecretBox } from '@waypost/store';
import { sameIssuer } from '../../platform/auth/oidc-verifier';
import { HttpError, unauthenticated } from '../../platform/http/http-error';
import { StoreMirror } from '../../platform/store-mirror';
import { BearerTokens } from './bearer-tokens';
import type { Bearer } from './bearer-tokens';
import { IssuerClient, withAnswer } from './issuer-client';
import { checkReturnAddress } from './return-address';
import { SESSION, STATE, TICKET } from './sealed-values';
import type { ClientOfIssuer, SealedSession } from './sealed-values';

/** The steps of a sign-in. All that one step leaves for the next is sealed, and kept by the client. */
@Injectable()
export class SignIns {
  private client?: IssuerClient;

  constructor(
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(Outbound) private readonly outbound: Outbound,
    @Inject(SecretBox) private readonly box: SecretBox,
    @Inject(BearerTokens) private readonly bearers: BearerTokens,
  ) {}

  get enabled(): boolean {
    return this.mirror.settings.oidc?.clientId !== undefined;
  }

  async start(returnTo: string): Promise<OperationOutput<'startSignIn'>> {
    const client = this.currentClient();
    if (!client)
      throw new HttpError(
        403,
        'sign-in-off',
        'This server has no SSO, since oidc.clientId is not set',
      );
    const { publicUrl } = this.mirror.settings.host;
    const state = STATE.close(this.box, checkReturnAddress(returnTo, publicUrl));
    const redirectUri = publicLink(publicUrl, API_PREFIX + SIGN_IN_CALLBACK_PATH);
    const { url, attempt } = await client.begin(redirectUri, state);
    const { issuer, clientId } = client.oidc;
    const expiresAt = Date.now() + SIGN_IN_MINUTES * MINUTE_MS;
    return { url, state, ticket: TICKET.close(this.box, { issuer, clientId, attempt, expiresAt }) };
  }

  /** Where the browser takes the issuer's answer. */
  returnAddress(answer: IssuerAnswer): string {
    const returnTo = STATE.open(this.box, answer.state ?? '');
    if (!returnTo) throw badSignIn('This sign-in did not begin at this server');
    return withAnswer(returnTo, answer).href;
  }

  async finish(
    sealed: string,
    answer: IssuerAnswer,
  ): Promise<{ person: Caller; signedIn: SignedIn }> {
    const ticket = TICKET.open(this.box, sealed);
    if (!ticket || ticket.attempt.state !== answer.state)
      throw badSignIn('The answer belongs to another sign-in');
    if (ticket.expiresAt < Date.now())
      throw badSignIn(`The sign-in took more than ${SIGN_IN_MINUTES} minutes`);
    if (!answer.code && !answer.error) throw badSignIn('The answer has no code');
    const client = this.clientOf(ticket);
    if (!client) throw badSignIn('The oidc settings changed during the sign-in');

    const tokens = await client.redeem(ticket.attempt, answer);
    // With a nonce to check, the library insists on an ID token.
    const subject = tokens.claims()!.sub;
    const refreshToken = tokens.refresh_token;
    const renewable = refreshToken !== undefined;
    const bearer = await this.bearers.of(client, { tokens, subject, renewable });
    const { issuer, clientId } = ticket;
    const revocable = renewable ? { refreshToken } : { accessToken: tokens.access_token };
    const signedIn = this.signedIn(bearer, {
      id: randomUUID(),
      issuer,
      clientId,
      subject,
      ...revocable,
    });
    return { person: bearer.person, signedIn };
  }

  /** A 401 means that the session has ended, and a 503 that it may be tried again. */
  async renew(sealed: string): Promise<OperationOutput<'renewSignIn'>> {
    const session = this.openSession(sealed);
    const client = this.clientOf(session);
    if (!client) throw unauthenticated('The server no longer signs in through the same issuer');
    if (!session.refreshToken) throw unauthenticated('The OIDC issuer gave no refresh token');

    const tokens = await client.refresh(session.refreshToken).catch((error: unknown) => {
      throw asEnded(error);
    });
    const next = { ...session, refreshToken: tokens.refresh_token ?? session.refreshToken };
    try {
      const grant = { tokens, subject: session.subject, renewable: true };
      return this.signedIn(await this.bearers.of(client, grant), next);
    } catch (error) {
      if (!(error instanceof HttpError) || error.status !== 503) throw asEnded(error);
      return { session: SESSION.close(this.box, next), failure: error.message };
    }
  }

  async end(sealed: string): Promise<Pick<SealedSession, 'id' | 'person'> & { revoked: boolean }> {
    const session = this.openSession(sealed);
    const { person, refreshToken, accessToken = '' } = session;
    const revoked = await this.clientOf(session)?.revoke(
      refreshToken ?? accessToken,
      refreshToken ? 'refresh_token' : 'access_token',
    );
    return { id: session.id, person, revoked: revoked ?? false };
  }

  private signedIn(bearer: Bearer, session: Omit<SealedSession, 'person'>): SignedIn {
    const { id, name, role } = bearer.person;
    return {
      token: bearer.token,
      expiresIn: bearer.expiresIn,
      session: SESSION.close(this.box, { ...session, person: { id, name, role } }),
      renewable: session.refreshToken !== undefined,
    };
  }

  private openSession(sealed: string): SealedSession {
    const session = SESSION.open(this.box, sealed);
    if (!session) throw unauthenticated('The session is not from this server');
    return session;
  }

  private clientOf({ issuer, clientId }: ClientOfIssuer): IssuerClient | undefined {
    const client = this.currentClient();
    const isSame = client?.oidc.clientId === clientId && sameIssuer(client.oidc.issuer, issuer);
    return isSame ? client : undefined;
  }

  private currentClient(): IssuerClient | undefined {
    const { oidc } = this.mirror.settings;
    if (oidc?.clientId === undefined) return undefined;
    if (!this.client || !sameJson(this.client.oidc, oidc)) {
      const { fetch } = this.outbound.clientFor({ namedBy: 'operator', url: oidc.issuer });
      this.client = new IssuerClient({ ...oidc, clientId: oidc.clientId }, fetch);
    }
    return this.client;
  }
}

function badSignIn(reason: string): HttpError {
  return new HttpError(400, 'bad-sign-in', `${reason}. Sign in again.`);
}

/** A refusal to renew ends the session. */
function asEnded(error: unknown): unknown {
  return error instanceof HttpError && error.status === 403
    ? unauthenticated(error.message)
    : error;
}
