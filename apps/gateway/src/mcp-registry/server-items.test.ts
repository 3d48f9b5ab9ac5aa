import { ANONYMOUS } from '@waypost/model';
import { OFFICIAL } from './schemas';
import { pageOfServers, serverItems } from './server-items';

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
    server: { name, version },
    ...more,
  };
}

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
  const items = serverItems(
    ['a/a', 'a/b', 'a/c'].map((name) => known(name, '1.0.0')),
    ANONYMOUS,
  );
  const cursor = pageOfServers(items, { limit: 1 }).metadata.nextCursor;
  const { servers, metadata } = pageOfServers(items.slice(1), { limit: 2, cursor });
  expect(places(servers)).toEqual(['a/b@1.0.0', 'a/c@1.0.0']);
  expect(metadata).toEqual({ count: 2 });
});
