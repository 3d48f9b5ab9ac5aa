import { upstreamKey, UpstreamOwners } from './upstream-owners';

const holder = (name, declared, more = {}) => ({
  name,
  owner: name,
  isPrivate: false,
  declared: [declared],
  dialled: [],
  ...more,
});

it.each([
  'http://HOST./hr/a2a/',
  'https://host//hr/./a2a?x=1',
  'http://host/%68r%2Fa2a',
  'http://host/.well-known/oauth-protected-resource/hr/a2a',
  'http://host/ads/%252e%252e/hr/a2a',
  'http://host/ads/..;x/hr;y/a2a',
  'http://host/ads%5c..%5chr/a2a/.well-known/agent-card.json',
])('knows %s by its plain spelling', (address) => {
  expect(upstreamKey(address)).toBe(upstreamKey('http://host/hr/a2a'));
});

it.each([
  ['http://[::ffff:10.1.2.3]:81/', 'http://10.1.2.3:81/'],
  ['http://127.0.0.2:81/', 'http://localhost:81/'],
  ['http://[::ffff:0.0.0.0]:81/', 'http://[::1]:81/'],
])('knows %s as %s', (address, plain) => {
  expect(upstreamKey(address)).toBe(upstreamKey(plain));
});

it.each([true, false])(
  'lets an admin nest two paths, with the inner one private: %s',
  (isPrivate) => {
    const hr = holder('hr', 'http://host/hr', { isPrivate });
    const owners = new UpstreamOwners([holder('ads', 'http://host/'), hr]);
    const paths = ['/tasks', '/hr/a2a', '/hrx'].map((path) => `http://host${path}`);
    expect(paths.map((url) => owners.mayRequest('ads', url))).toEqual([true, !isPrivate, true]);
    expect(paths.map((url) => owners.mayRequest('hr', url))).toEqual([false, true, false]);
    owners.delete('hr');
    expect(owners.mayRequest('ads', 'http://host/hr/a2a')).toBe(true);
  },
);

it("takes a private service's upstream from a team's file that shares it", () => {
  const shared = { dialled: ['http://host/mcp'] };
  const hr = holder('hr', 'http://host/mcp', { ...shared, isPrivate: true });
  const conflicting = (fromTeamFile) =>
    new UpstreamOwners([
      hr,
      holder('ads', 'http://host/mcp', { ...shared, fromTeamFile }),
    ]).conflicting();
  expect([conflicting(true), conflicting(false)]).toEqual([['ads'], []]);
});

it('leaves an endpoint that only cards name with the first', () => {
  const [endpoint, dialled] = ['http://host/rpc', ['http://host/rpc']];
  const owners = new UpstreamOwners([holder('ads', 'http://host/ads', { dialled })]);
  expect(owners.mayServe(holder('hr', 'http://host/hr'), endpoint)).toBe(false);
  expect(owners.mayServe(holder('hr', 'http://host/hr', { isPrivate: true }), endpoint)).toBe(
    false,
  );
  expect(owners.mayServe(holder('hr', 'http://host/hr', { byOperator: true }), endpoint)).toBe(
    true,
  );
  expect(owners.isTaken(endpoint, new Set(['hr']))).toBe(true);
  expect(owners.conflicting()).toEqual([]);

  // The first release let both have it.
  owners.set(holder('hr', 'http://host/hr', { dialled, isPrivate: true }));
  expect(owners.conflicting()).toEqual(['ads']);
});
