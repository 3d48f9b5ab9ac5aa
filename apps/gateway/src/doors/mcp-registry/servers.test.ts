import { ANONYMOUS } from '@waypost/model';
import { OFFICIAL } from './schemas';
import { pageOfVersions } from './server-items';
import { Servers } from './servers';

function known(name: string, version: string, more = {}): any {
  const createdAt = '2026-01-01T00:00:00Z';
  return {
    id: `${name}@${version}`,
    sourceId: 'registry',
    hosted: false,
    trust: 'unverified',
    visibility: 'public',
    createdAt,
    changedAt: createdAt,
    identifierKey: name,
    version,
    server: { name, version },
    ...more,
  };
}

function serversOf(services: any[]): Servers {
  const servers = new Servers();
  servers.setDomain('example.com');
  for (const service of services) servers.put(service);
  return servers;
}

const serverItems = (services, caller) => serversOf(services).page(caller, { limit: 100 }).servers;
const latest = (items: any[]) => places(items.filter((item) => item._meta[OFFICIAL].isLatest));
const places = (items: any[]) => items.map(({ server }) => `${server.name}@${server.version}`);

it('orders versions by SemVer, and marks the latest', () => {
  const items = serverItems(
    ['1.10.0', '1.10.0-rc.1', '1.9.0'].map((version) => known('a/b', version)),
    ANONYMOUS,
  );
  expect(places(items)).toEqual(['a/b@1.9.0', 'a/b@1.10.0-rc.1', 'a/b@1.10.0']);
  expect(items.map((item) => item._meta[OFFICIAL].isLatest)).toEqual([false, false, true]);
});

it('lets no other source take the name of a hosted server, for those who may see it', () => {
  const hosted = {
    id: 'hr',
    hosted: true,
    sourceId: 'hr',
    identifierKey: 'hr',
    visibility: 'private',
    owner: 'people',
  };
  const services = [known('com.example/hr', '9.0.0'), known('com.example/hr', '1.0.0', hosted)];
  const insider = { name: 'ada', role: 'reader' as const, teams: ['people'] };
  expect(places(serverItems(services, insider))).toEqual(['com.example/hr@1.0.0']);
  expect(places(serverItems(services, ANONYMOUS))).toEqual(['com.example/hr@9.0.0']);
});

it('goes on after the cursor although its item has been removed', () => {
  const all = serversOf(['a/a', 'a/b', 'a/c'].map((name) => known(name, '1.0.0')));
  const cursor = all.page(ANONYMOUS, { limit: 1 }).metadata.nextCursor;
  all.remove('a/a@1.0.0');
  const { servers, metadata } = all.page(ANONYMOUS, { limit: 2, cursor });
  expect(places(servers)).toEqual(['a/b@1.0.0', 'a/c@1.0.0']);
  expect(metadata).toEqual({ count: 2 });
});

it('calls no version the latest while that one is quarantined', () => {
  const items = serverItems(
    [known('a/b', '1.0.0'), known('a/b', '2.0.0', { quarantine: true })],
    ANONYMOUS,
  );
  expect([places(items), latest(items)]).toEqual([['a/b@1.0.0'], []]);
});

it("follows the source's own mark, and lists that version first", () => {
  const items = serverItems(
    [known('a/b', '1.0.0', { isLatest: true }), known('a/b', '2.0.0', { isLatest: false })],
    ANONYMOUS,
  );
  expect(latest(items)).toEqual(['a/b@1.0.0']);
  expect(places(pageOfVersions(items).servers)).toEqual(['a/b@1.0.0', 'a/b@2.0.0']);
});

it("keeps outsiders from Waypost's name, and from that of a hosted service that lists no server", () => {
  const services = [
    known('com.example/waypost', '1.0.0'),
    known('com.example/HR', '1.0.0', { identifierKey: 'did:web:example.com:HR' }),
    known('com.example/payroll', '1.0.0', { identifierKey: 'urn:air:example.com:payroll' }),
    known('hr', '1.0.0', { id: 'hr', hosted: true, sourceId: 'hr', server: undefined }),
  ];
  expect(serverItems(services, ANONYMOUS)).toEqual([]);
});

it('ends a page of large items early, and goes on', () => {
  const packages = [{ notes: 'x'.repeat(1_500_000) }];
  const all = serversOf(
    ['1.0.0', '2.0.0', '3.0.0'].map((version) =>
      known('a/b', version, { server: { name: 'a/b', version, packages } }),
    ),
  );
  const first = all.page(ANONYMOUS, { limit: 30 });
  const second = all.page(ANONYMOUS, { limit: 30, cursor: first.metadata.nextCursor });
  expect([first, second].map(({ servers }) => places(servers))).toEqual([
    ['a/b@1.0.0', 'a/b@2.0.0'],
    ['a/b@3.0.0'],
  ]);
  const { nextCursor } = pageOfVersions(all.named(ANONYMOUS, 'a/b')).metadata;
  expect(places(pageOfVersions(all.named(ANONYMOUS, 'a/b'), nextCursor).servers)).toEqual([
    'a/b@1.0.0',
  ]);
});
