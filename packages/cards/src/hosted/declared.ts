import type { Auth, CallProtocol, Service, ServiceDeclaration } from '@waypost/model';
import { Field } from '../fields/field';
import { cardService } from '../fields/identity';
import { compact, nonEmpty, unique } from '../json/objects';
import { PROTOCOLS } from '../protocols';

/** An interface that is not read live, as if its declaration were its card. */
export function declaredReading(declaration: ServiceDeclaration, protocol: CallProtocol): Service {
  const cards = PROTOCOLS[protocol];
  const card = Field.root(cards.declaredCard(declaration));
  return cardService(card, { name: declaration.name, interfaces: [cards.readInterface(card)] });
}

/** Declared auth decides the schemes. What was read live fills in the same issuer's details. */
export function declaredAuth(
  declared: NonNullable<ServiceDeclaration[CallProtocol]>['auth'],
  read: Auth,
): Auth {
  if (!declared) return read;
  if (declared.schemes.length === 0) return { schemes: [] };
  const schemes = unique(declared.schemes);
  const sameIssuer = declared.issuer === undefined || declared.issuer === read.issuer;
  const { issuer, scopes, authorizationUrl, tokenUrl } = read;
  return compact({
    ...(schemes.includes('oauth2') && sameIssuer && { issuer, scopes, authorizationUrl, tokenUrl }),
    resource: read.resource,
    apiKey: schemes.includes('apiKey') ? read.apiKey : undefined,
    ...compact({ ...declared, scopes: nonEmpty(declared.scopes) }),
    schemes,
  });
}
