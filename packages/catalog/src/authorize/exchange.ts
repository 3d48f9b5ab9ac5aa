import { CALL_PROTOCOLS } from '@waypost/model';
import type { NamedBy, OauthClient, Problem, ServiceDeclaration, Settings } from '@waypost/model';

/**
 * Why callers' JWTs may not be sent to this issuer. Whoever gets one can act as its caller, so only
 * the operator can name another than the one that issued it.
 */
export function refuseExchange(
  { issuer }: OauthClient,
  namedBy: NamedBy,
  { oidc }: Pick<Settings, 'oidc'>,
): string | undefined {
  if (!oidc)
    return 'callWith.exchange needs oidc, since only callers with a JWT have one to exchange';
  const isOwn = issuer.replace(/\/$/, '') === oidc.issuer.replace(/\/$/, '');
  if (isOwn || namedBy === 'operator') return undefined;
  return 'callWith.exchange.issuer must be oidc.issuer. Only waypost.yaml can name another';
}

export function exchangeProblems(
  declaration: ServiceDeclaration,
  namedBy: NamedBy,
  settings: Pick<Settings, 'oidc'>,
): Problem[] {
  return CALL_PROTOCOLS.flatMap((protocol): Problem[] => {
    const exchange = declaration[protocol]?.callWith?.exchange;
    const cause = exchange && refuseExchange(exchange, namedBy, settings);
    if (!cause) return [];
    const message = `${cause}. Until then, every call is refused.`;
    const path = `/${protocol}/callWith/exchange`;
    return [{ severity: 'error', code: 'exchange-refused', path, message }];
  });
}
