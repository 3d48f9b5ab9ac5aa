import { CALL_PROTOCOLS } from '@waypost/model';
import type { CallWith, CallProtocol, NamedBy, ServiceDeclaration } from '@waypost/model';

/** What a declaration says of calls. A gateway takes it from the edit, and does not wait for a crawl. */
export interface CallRules {
  namedBy: NamedBy;
  expose?: string[];
  urls: Partial<Record<CallProtocol, string>>;
  /** With its secrets, and the address that they were declared for. */
  credentials: Partial<Record<CallProtocol, { callWith: CallWith; url: string }>>;
}

export function callRulesOf(declaration: ServiceDeclaration, namedBy: NamedBy): CallRules {
  const credentials: CallRules['credentials'] = {};
  const urls: CallRules['urls'] = {};
  for (const protocol of CALL_PROTOCOLS) {
    const { callWith, url } = declaration[protocol] ?? {};
    urls[protocol] = url;
    if (callWith && url) credentials[protocol] = { callWith, url };
  }
  return { namedBy, expose: declaration.mcp?.expose, urls, credentials };
}

export function hasCallRules(declaration: ServiceDeclaration): boolean {
  return (
    declaration.mcp?.expose !== undefined ||
    CALL_PROTOCOLS.some((protocol) => declaration[protocol]?.callWith)
  );
}
