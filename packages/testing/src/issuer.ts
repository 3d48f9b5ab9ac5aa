import { generateKeyPairSync, randomUUID } from 'node:crypto';
import type { KeyPairKeyObjectResult } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import type { JsonObject } from '@waypost/model';
import { SignJWT } from 'jose';
import { LoopbackServer, sendJson } from './loopback-server';

export interface IssuerOptions {
  /** Secrets by client id, for the client-credentials grant. */
  clients?: Record<string, string>;
  /** Default: an hour. */
  tokenSeconds?: number;
  /** The one metadata document to serve. Default: both. */
  metadata?: 'oauth-authorization-server' | 'openid-configuration';
}

/** An OAuth and OpenID issuer whose name is its `origin`. */
export class Issuer extends LoopbackServer {
  /** The form of each token request that was granted. */
  readonly grants: Record<string, string>[] = [];
  private readonly expiries = new Map<string, number>();
  private key = newKey();

  constructor(readonly options: IssuerOptions) {
    super();
  }

  /** Whether it gave out this token, and the token is still good. */
  readonly accepts = (token: string): boolean => (this.expiries.get(token) ?? 0) > Date.now();

  /** A signed JWT. `claims` may replace `iss`, `sub` and `exp`. */
  async sign(claims: JsonObject = {}): Promise<string> {
    const expiry = Date.now() + (this.options.tokenSeconds ?? 3600) * 1000;
    const own = {
      iss: this.origin,
      sub: 'tester',
      jti: randomUUID(),
      exp: Math.ceil(expiry / 1000),
    };
    const token = await new SignJWT({ ...own, ...claims })
      .setProtectedHeader({ alg: 'ES256', kid: this.key.kid })
      .setIssuedAt()
      .sign(this.key.privateKey);
    this.expiries.set(token, expiry);
    return token;
  }

  revokeAll(): void {
    this.expiries.clear();
  }

  rotateKey(): void {
    this.key = newKey();
  }

  protected async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { metadata = 'oauth-authorization-server|openid-configuration' } = this.options;
    if (new RegExp(`^/\\.well-known/(?:${metadata})$`).test(request.url ?? '')) {
      return sendJson(response, 200, {
        issuer: this.origin,
        authorization_endpoint: `${this.origin}/authorize`,
        token_endpoint: `${this.origin}/token`,
        jwks_uri: `${this.origin}/jwks`,
        response_types_supported: ['code'],
        grant_types_supported: ['client_credentials'],
      });
    }
    if (request.url === '/token') return this.grant(request, response);
    if (request.url !== '/jwks') return sendJson(response, 404, { error: 'not_found' });
    const { publicKey, kid } = this.key;
    const jwk = { ...publicKey.export({ format: 'jwk' }), kid, alg: 'ES256', use: 'sig' };
    sendJson(response, 200, { keys: [jwk] });
  }

  private async grant(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const form = Object.fromEntries(new URLSearchParams(await text(request)));
    const basic = request.headers.authorization?.replace(/^Basic /, '');
    const [id = '', secret] = basic
      ? atob(basic).split(':').map(decodeURIComponent)
      : [form.client_id, form.client_secret];
    if (!secret || this.options.clients?.[id] !== secret) {
      return sendJson(response, 401, { error: 'invalid_client' });
    }
    this.grants.push(form);
    sendJson(response, 200, {
      access_token: await this.sign({ sub: id, scope: form.scope, aud: form.resource }),
      token_type: 'Bearer',
      expires_in: this.options.tokenSeconds ?? 3600,
    });
  }
}

export function startIssuer(options: IssuerOptions = {}): Promise<Issuer> {
  return new Issuer(options).start();
}

function newKey(): KeyPairKeyObjectResult & { kid: string } {
  return { ...generateKeyPairSync('ec', { namedCurve: 'P-256' }), kid: randomUUID() };
}
