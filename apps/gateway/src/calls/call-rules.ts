import { mayCall, mayReach, reviewerOf } from '@waypost/catalog';
import { awaitsReview, exposureTest, liveProtocols } from '@waypost/model';
import type { Caller, Capability, CallProtocol, ServiceAccess, Settings } from '@waypost/model';
import { forbidden, HttpError, notFound, unauthenticated } from '../platform/http/http-error';
import type { HostedService } from '../platform/store-mirror';

/** Which of an MCP server's tools its callers get. */
export interface ToolRules {
  isExposed(tool: string): boolean;
  /** Under `drift: review`: the only tools there are, by name. */
  approved?: Map<string, Capability>;
}

/** What a caller wants of a service. Without `tool`, it is any other request. */
export interface CallRequest {
  caller: Caller;
  hosted: HostedService;
  protocol: CallProtocol;
  tool?: string;
}

/** Why this caller may not use this capability now. Every way of calling a service asks this. */
export function refuseCall(
  { caller, hosted, protocol, tool }: CallRequest,
  settings: Settings,
): HttpError | undefined {
  const { record } = hosted;
  if (!mayReach(caller, record) || record.quarantine) return notFound('service');
  if (caller.role === 'anonymous' && needsWaypostToken(hosted, protocol))
    return unauthenticated(`Calls to ${record.id} need a token for Waypost`);
  const earlier = accessBeforeMove(hosted, protocol);
  if (
    !mayCall(caller, record) ||
    (earlier && !mayCall(caller, { visibility: 'public', access: earlier }))
  ) {
    const whom = record.contact ?? record.owner ?? 'an admin';
    return forbidden(`Your teams may not call ${record.id}; ask ${whom} to add one to access.call`);
  }
  const rules = tool === undefined ? undefined : toolRulesOf(hosted, settings);
  if (tool === undefined || !rules) return undefined;
  if (!isListed(rules, tool)) return new HttpError(404, 'unknown-tool', `Unknown tool: ${tool}`);
  if (!awaitsReview(record, { protocol }, { name: tool })) return undefined;
  return new HttpError(403, 'awaits-review', `A change to ${tool} is waiting for review`);
}

/** Whether only those who are signed in can call it, whatever its visibility. */
export function needsWaypostToken(hosted: HostedService, protocol: CallProtocol): boolean {
  const teams = hosted.record.access?.call ?? accessBeforeMove(hosted, protocol)?.call;
  return teams !== undefined || protocol in hosted.callRules.credentials;
}

/** Until a new address has been read, calls still go to the old one, and so its rules hold too. */
function accessBeforeMove(
  { declaration, callRules }: HostedService,
  protocol: CallProtocol,
): ServiceAccess | undefined {
  return declaration[protocol]?.url === callRules.urls[protocol] ? undefined : declaration.access;
}

export function isListed(rules: ToolRules, tool: string): boolean {
  return rules.isExposed(tool) && (rules.approved?.has(tool) ?? true);
}

const known = new WeakMap<HostedService, { settings: Settings; rules?: ToolRules }>();

/** Nothing for a service whose callers get all that its server has. */
export function toolRulesOf(hosted: HostedService, settings: Settings): ToolRules | undefined {
  let kept = known.get(hosted);
  if (kept?.settings !== settings)
    known.set(hosted, (kept = { settings, rules: readToolRules(hosted, settings) }));
  return kept.rules;
}

function readToolRules(hosted: HostedService, settings: Settings): ToolRules | undefined {
  const { record, declaration, callRules } = hosted;
  // Until an edit has been crawled, both the old list and the new one hold.
  const tests = [declaration.mcp?.expose, callRules.expose].flatMap((expose) =>
    expose ? exposureTest(expose) : [],
  );
  const isReviewed =
    reviewerOf(hosted, settings) !== undefined && liveProtocols(declaration).includes('mcp');
  if (tests.length === 0 && !isReviewed) return undefined;
  const tools = record.interfaces
    .flatMap(({ protocol, capabilities }) => (protocol === 'mcp' ? capabilities : []))
    .filter(({ kind }) => kind === 'tool');
  const passes = (tool: string): boolean => tests.every((test) => test(tool));
  const exposed = new Set(tools.map(({ name }) => name).filter(passes));
  return {
    isExposed: (tool) => exposed.has(tool) || passes(tool),
    approved: isReviewed ? new Map(tools.map((tool) => [tool.name, tool])) : undefined,
  };
}
