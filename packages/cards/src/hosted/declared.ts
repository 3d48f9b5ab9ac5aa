import type { Auth, HostedProtocol, Service, ServiceDeclaration } from '@waypost/model';
import { readA2aInterface } from '../formats/a2a/interface';
import { readMcpInterface } from '../formats/mcp/interface';
import { compact, nonEmpty, unique } from '../json/objects';
import { Field } from '../read/field';
import { cardService } from '../read/identity';

/** An agent that is not asked may speak either, and most that speak 1.0 take 0.3 too. */
const ASSUMED_A2A_VERSIONS = ['1.0', '0.3'];

/** An interface that is not read live, as if its declaration were its card. */
export function declaredReading(
  { name, a2a, mcp }: ServiceDeclaration,
  protocol: HostedProtocol,
): Service {
  const card = Field.root(
    protocol === 'a2a'
      ? {
          url: a2a?.url,
          protocolVersions: nonEmpty(a2a?.protocolVersions) ?? ASSUMED_A2A_VERSIONS,
          capabilities: { streaming: a2a?.streaming },
          skills: a2a?.skills,
        }
      : {
          remotes: mcp?.url ? [{ url: mcp.url, protocolVersions: mcp.protocolVersions }] : [],
          packages: mcp?.packages,
          tools: mcp?.tools,
        },
  );
  const iface = protocol === 'a2a' ? readA2aInterface(card) : readMcpInterface(card);
  return cardService(card, { name, interfaces: [iface] });
}

/** Declared auth decides the schemes. What was read live fills in the same issuer's details. */
export function declaredAuth(
  declared: NonNullable<ServiceDeclaration['mcp']>['auth'],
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
