import { OPERATOR, rightsOf } from '@waypost/catalog';
import { REDACTED } from '@waypost/model';
import { sql } from 'kysely';
import { openStore } from '../store';
import {
  addSource,
  ADMIN,
  beginCrawl,
  configuredStore,
  describeOnBothDatabases,
  GOOD_CRAWL,
  SECRET_KEY,
  SETTINGS,
} from '../testing';

const owner = (team) => ({ name: team, role: 'owner', teams: [team] });
const service = (name, more = {}, mcp = {}) => ({
  name,
  ...more,
  mcp: { url: `http://${name}:8080/mcp`, ...mcp },
});
const inFile = (...declarations) => ({
  settings: SETTINGS,
  services: declarations.map((declaration) => ({ declaration, namedBy: 'operator' })),
});

describeOnBothDatabases('declaring', (open) => {
  let database, store;
  const apply = (rights, wanted, allowMassRemoval = true) =>
    store.configuration.apply(rights, wanted, { allowMassRemoval });
  const crawled = async (id) => {
    const crawl = await beginCrawl(store, id);
    await store.crawls.commitUntouched(crawl, GOOD_CRAWL);
    return crawl;
  };

  beforeAll(async () => {
    database = await open();
    store = await configuredStore(database);
  });

  it("keeps a source's secret through an edit, and never in the clear", async () => {
    const headers = { Authorization: 'Bearer hunter2' };
    const id = await addSource(store, 'Partner.example', { headers });
    expect(await addSource(store, 'https://partner.example/', { every: '5m' })).toBe(id);
    await addSource(store, 'partner.example', {
      headers: { Authorization: REDACTED },
      routable: false,
    });

    expect((await crawled(id)).declaration).toEqual({
      url: 'https://partner.example/',
      headers,
      every: '5m',
      routable: false,
    });
    expect(await store.sources.getExternal(ADMIN, id)).toMatchObject({
      visibility: 'private',
      declaration: { headers: { Authorization: REDACTED } },
    });
    expect(JSON.stringify(await sql`select * from sources`.execute(database.kysely))).not.toContain(
      'hunter2',
    );
  });

  it("keeps a service's credentials through an edit, but not for another origin", async () => {
    const readWith = { headers: { 'X-Key': 'secret' } };
    const { sourceId } = await store.declarations.putService(
      ADMIN,
      service('keyed', {}, { readWith }),
    );
    await store.declarations.putService(ADMIN, service('keyed', { title: 'Keyed' }));
    expect((await crawled(sourceId)).declaration.mcp.readWith).toEqual(readWith);

    const url = 'http://elsewhere/mcp';
    const masked = service('keyed', {}, { url, readWith: { headers: { 'X-Key': REDACTED } } });
    expect(await store.declarations.putService(ADMIN, masked)).toMatchObject({
      code: 'masked-secret',
    });
    await store.declarations.putService(ADMIN, service('keyed', {}, { url }));
    expect((await crawled(sourceId)).declaration.mcp.readWith).toBeUndefined();
  });

  it('takes the claim from a crawl that is reading an outdated declaration', async () => {
    const { sourceId } = await store.declarations.putService(ADMIN, service('edited'));
    const crawl = await beginCrawl(store, sourceId);
    await store.declarations.putService(ADMIN, service('edited', { title: 'New' }));
    expect(await store.crawls.commitUntouched(crawl, GOOD_CRAWL)).toBe(false);
  });

  it('crawls again for a refresh that arrives in mid-crawl', async () => {
    const id = await addSource(store, 'twice.example');
    const crawl = await beginCrawl(store, id);
    await store.sources.refresh(ADMIN, id);
    expect(await store.crawls.commitUntouched(crawl, GOOD_CRAWL)).toBe(true);
    expect(await store.sources.getExternal(ADMIN, id)).toMatchObject({ crawls: 1, crawling: true });
  });

  it("keeps an owner to their own team's names and upstreams", async () => {
    const put = (team, declaration) => store.declarations.putService(owner(team), declaration);
    expect(
      await put('hr', service('payroll', { owner: 'hr', visibility: 'private' })),
    ).toMatchObject({ kind: 'created' });
    expect(await put('ads', service('other', { owner: 'hr' }))).toMatchObject({
      code: 'forbidden',
    });
    expect(await put('ads', service('payroll', { owner: 'ads' }))).toMatchObject({
      code: 'forbidden',
    });
    expect(
      await put('ads', { name: 'copy', owner: 'ads', a2a: { url: 'http://PAYROLL:8080' } }),
    ).toMatchObject({ code: 'upstream-taken' });
    expect(
      await put('ads', service('beside', { owner: 'ads' }, { url: 'http://payroll:8080/mcp2' })),
    ).toMatchObject({ kind: 'created' });
    expect(await store.declarations.removeService(owner('ads'), 'payroll')).toEqual({
      kind: 'not-found',
    });
  });

  it('applies a file once, guards its services, and leaves those of the API alone', async () => {
    await store.declarations.putService(ADMIN, service('by-api'));
    await apply(OPERATOR, inFile(service('one'), service('two')));
    expect((await apply(OPERATOR, inFile(service('one'), service('two')))).plan).toEqual({
      steps: [],
      settings: [],
      massRemoval: false,
    });
    expect(await store.declarations.putService(ADMIN, service('one'))).toMatchObject({
      code: 'managed-by-file',
    });
    expect(await store.declarations.removeService(ADMIN, 'one')).toMatchObject({
      code: 'managed-by-file',
    });

    expect(await apply(rightsOf(ADMIN), inFile(), false)).toMatchObject({ kind: 'unconfirmed' });
    expect(
      (await apply(rightsOf(ADMIN), inFile(service('one', { title: 'One' })), false)).plan.steps,
    ).toMatchObject([
      { action: 'change', name: 'one', fields: [{ path: 'title', after: 'One' }] },
      { action: 'remove', name: 'two' },
    ]);
    expect(await store.sources.getHosted(ADMIN, 'by-api')).toBeDefined();
  });

  it("does not give the operator's rights to an address that `apply` names", async () => {
    await apply(OPERATOR, inFile(service('one')));
    const { id } = await store.sources.getHosted(ADMIN, 'one');
    await apply(rightsOf(ADMIN), inFile(service('one', { title: 'Same address' })));
    expect((await crawled(id)).namedBy).toBe('operator');
    await apply(rightsOf(ADMIN), inFile(service('one', {}, { url: 'http://moved/mcp' })));
    expect((await crawled(id)).namedBy).toBe('caller');
  });

  it('applies nothing when one service is refused', async () => {
    const { services } = inFile(
      service('mine', { owner: 'ads' }),
      service('theirs', { owner: 'hr' }),
    );
    expect(await apply(rightsOf(owner('ads')), { services })).toMatchObject({ code: 'forbidden' });
    expect(await store.sources.getHosted(ADMIN, 'mine')).toBeUndefined();
  });

  it('refuses a database from a newer version', async () => {
    await sql`insert into migrations (number) values (999)`.execute(database.kysely);
    await expect(openStore(database, { secretKey: SECRET_KEY })).rejects.toThrow(
      /schema 999, from a newer Waypost/,
    );
  });
});
