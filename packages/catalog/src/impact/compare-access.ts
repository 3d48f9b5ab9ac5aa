import { ANONYMOUS, ANYONE_SIGNED_IN } from '@waypost/model';
import type { Caller } from '@waypost/model';
import { mayCall, maySee } from '../authorize/access';
import type { Owned } from '../authorize/access';
import { quoteSome } from './quote';

export interface LostAccess {
  messages: string[];
  hurts: (caller: Caller) => boolean;
}

/** Whom a change of owner, visibility or `access` cuts off. Nothing when it is nobody. */
export function compareAccess(before: Owned, after: Owned): LostAccess | undefined {
  const losesCalls = (caller: Caller): boolean =>
    mayCall(caller, before) && !mayCall(caller, after);
  // Routing, `call_tool` and toolsets all leave out an unlisted service.
  const losesSight = (caller: Caller): boolean =>
    mayCall(caller, before) &&
    mayCall(caller, after) &&
    maySee(caller, before) &&
    !maySee(caller, after);
  const teams = new Set(
    [before, after]
      .flatMap(({ owner = [], access }) => [owner, access?.share ?? [], access?.call ?? []])
      .flat(),
  );
  teams.delete(ANYONE_SIGNED_IN);

  const sentence = (loses: (caller: Caller) => boolean, what: string): string[] => {
    const named = [...teams].filter((team) => loses(memberOf([team])));
    const whom = [
      loses(ANONYMOUS) ? 'anonymous callers' : [],
      loses(memberOf([])) ? 'teams that it does not name' : [],
      named.length > 0 ? `the ${named.length > 1 ? 'teams' : 'team'} ${quoteSome(named)}` : [],
    ].flat();
    return whom.length > 0 ? [`${what} ${whom.join(', and ')}`] : [];
  };
  const messages = [
    ...sentence(losesCalls, 'It is closed to'),
    ...sentence(losesSight, 'It keeps its address, but can no longer be found by'),
  ];
  if (messages.length === 0) return undefined;
  return { messages, hurts: (caller) => losesCalls(caller) || losesSight(caller) };
}

function memberOf(teams: string[]): Caller {
  return { name: '', role: 'reader', teams };
}
