import { OPERATOR, rightsOf } from '../authorize/rights';
import { addressOf } from '../source';
import { toPlan } from './plan';
import { prepare } from './prepare';

const EMPTY_STORE = {
  sources: [],
  upstreams: [],
  teamFiles: new Map(),
  toolsets: [],
  byAdmin: new Set(),
  history: { applies: [], served: {}, digestOf: () => '' },
  tokenTeams: [],
  defaultVisibility: 'public',
  changedSettings: [],
  idOf: addressOf,
};
const desired = (more = {}) => ({
  services: [
    { declaration: { name: 'one', mcp: { url: 'http://one/mcp' }, ...more }, namedBy: 'operator' },
  ],
});

describe("the operator's rights", () => {
  const sameNameAndRole = rightsOf(OPERATOR.caller);

  it('record an address as named by the operator, which no caller can do', () => {
    const namedBy = (rights) => prepare(rights, desired(), EMPTY_STORE).edits.added[0].namedBy;
    expect(namedBy(OPERATOR)).toBe('operator');
    expect(namedBy(sameNameAndRole)).toBe('caller');
  });

  it('show in a plan under the released name', () => {
    const [before] = prepare(OPERATOR, desired(), EMPTY_STORE).edits.added;
    const changed = [{ before, after: { ...before, namedBy: 'caller' } }];
    expect(toPlan({ added: [], removed: [], changed } as any, []).steps[0].fields).toEqual([
      { path: 'namedBy', before: 'operator', after: 'caller' },
    ]);
  });

  it("lift the limits on a declaration's size", () => {
    const large = desired({ tags: Array.from({ length: 1001 }, String) });
    expect(prepare(OPERATOR, large, EMPTY_STORE).kind).toBe('prepared');
    expect(prepare(sameNameAndRole, large, EMPTY_STORE).code).toBe('over-limit');
  });
});
