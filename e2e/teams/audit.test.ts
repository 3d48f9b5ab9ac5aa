import { operations } from '@waypost/model';
import { ADMIN_TOKEN, staticService, useEstate } from '../gateway/estate';

const CANARY = 'canary7Qx9Lm2Zp4Rt6Vb8';
const estate = useEstate(() => {
  estate.publisher.serve('/SKILL.md', skill('One'));
  estate.publisher.serveAgents('partner.example', agents(12));
  return { settings: { trustedProxies: ['127.0.0.1'] } };
});

function skill(text) {
  return `---\nname: notes\ndescription: Writes notes\n---\n${text}`;
}
function agents(count) {
  return Array.from({ length: count }, (_, at) => `agent-${at}`);
}
const events = async (query = {}) =>
  (await estate.admin.listAudit({ limit: 1000, ...query })).items;
const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
const download = async () =>
  (await fetch(`${estate.gateway.url}/api/v1/backup`, { headers })).blob();
const restore = (body) =>
  fetch(`${estate.gateway.url}/api/v1/restore?replace=true`, { method: 'POST', headers, body });

const billing = (more = {}) => ({
  id: 'billing',
  body: { ...staticService('billing'), owner: 'payments', ...more },
});
const made: any = {};

/** A decision is its own record, and the others only read. */
const WRITES_NOTHING = [
  // The team's week finds the events of signing in and out.
  'startSignIn',
  'finishSignIn',
  'renewSignIn',
  'signOut',
  'route',
  // A call is in the record of calls.
  'tryTool',
  'tryMessage',
  'suggestLessons',
  'getProgress',
  'preview',
  'suggestTools',
  'previewBlock',
  'plan',
  'inspect',
  'validate',
];

/** In order: an operation, the action that it must record, and its input. */
const WRITES: [string, string, () => any][] = [
  ['declareService', 'service.declared', () => billing()],
  ['declareService', 'service.changed', () => billing({ ttl: '1h', tags: ['money'] })],
  ['renewService', 'service.renewed', () => ({ id: 'billing' })],
  ['declareService', 'service.renewed', () => billing({ tags: ['money'] })],
  ['refreshService', 'service.refreshed', () => ({ id: 'billing' })],
  ['pinService', 'service.pinned', () => ({ id: 'billing', body: { revision: 1 } })],
  ['unpinService', 'service.unpinned', () => ({ id: 'billing' })],
  [
    'quarantineService',
    'service.quarantined',
    () => ({ id: 'billing', body: { reason: 'Leaks' } }),
  ],
  ['releaseService', 'service.released', () => ({ id: 'billing' })],
  [
    'approveDrift',
    'drift.approved',
    async () => {
      await estate.declare({
        name: 'notes',
        drift: 'review',
        skill: { url: 'https://git.example/SKILL.md' },
      });
      await estate.settled();
      estate.publisher.serve('/SKILL.md', skill('Two'));
      await estate.admin.refreshService({ id: 'notes' });
      await estate.settled();
      return { id: 'notes', body: {} };
    },
  ],
  [
    'giveFeedback',
    'lesson.taught',
    () => ({ body: { need: `refund ${CANARY}`, service: 'billing' } }),
  ],
  ['removeLesson', 'lesson.removed', () => made.giveFeedback],
  [
    'addLessons',
    'lesson.taught',
    () => ({ body: { lessons: [{ need: 'fly me', noMatch: true }] } }),
  ],
  [
    'confirmLesson',
    'lesson.confirmed',
    async () =>
      estate
        .as(await estate.token('reader'))
        .giveFeedback({ body: { need: 'money back', service: 'billing' } }),
  ],
  ['declareToolset', 'toolset.declared', () => ({ id: 'desk', body: { tools: ['billing/*'] } })],
  ['declareToolset', 'toolset.changed', () => ({ id: 'desk', body: { tools: [] } })],
  ['removeToolset', 'toolset.removed', () => ({ id: 'desk' })],
  ['removeService', 'service.removed', () => ({ id: 'notes' })],
  [
    'addSource',
    'source.added',
    () => ({ body: { url: 'partner.example', headers: { 'X-Key': CANARY } } }),
  ],
  ['editSource', 'source.changed', () => ({ id: made.addSource.id, body: { every: '2h' } })],
  [
    'refreshSource',
    'source.refreshed',
    () => {
      estate.publisher.serveAgents('partner.example', agents(1));
      return { id: made.addSource.id };
    },
  ],
  ['acceptRemoval', 'source.removal-accepted', () => ({ id: made.addSource.id })],
  ['removeSource', 'source.removed', () => ({ id: made.addSource.id })],
  [
    'addSources',
    'source.added',
    () => ({ body: { sources: [`https://other.example/catalog.json?key=${CANARY}`] } }),
  ],
  [
    'acceptProviderRemoval',
    'provider.removal-accepted',
    async () => {
      await estate.declare(staticService('gone'));
      await estate.db
        .updateTable('sources')
        .set({
          managed_by: 'docker',
          workload: 'shop/gone',
          removal_held: true,
          missing_since: new Date(),
        })
        .where('address', '=', 'gone')
        .execute();
      return { id: 'docker' };
    },
  ],
  ['addBlock', 'block.added', () => ({ body: { kind: 'domain', value: 'bad.example' } })],
  ['removeBlock', 'block.removed', () => ({ id: made.addBlock.id })],
  [
    'createWebhook',
    'webhook.created',
    () => ({ body: { url: `https://hooks.example/T1/${CANARY.slice(0, 9)}` } }),
  ],
  ['testWebhook', 'webhook.tested', () => ({ id: made.createWebhook.id })],
  [
    'retryWebhook',
    'webhook.retried',
    async () => {
      await estate.db.updateTable('webhooks').set({ failures: 1, claim: null }).execute();
      return { id: made.createWebhook.id };
    },
  ],
  ['removeWebhook', 'webhook.removed', () => ({ id: made.createWebhook.id })],
  ['setSecret', 'secret.set', () => ({ name: 'key', team: 'payments', body: { value: CANARY } })],
  ['removeSecret', 'secret.removed', () => ({ name: 'key', team: 'payments' })],
  ['createToken', 'token.created', () => ({ body: { name: 'brief', role: 'reader' } })],
  ['revokeToken', 'token.revoked', () => ({ id: made.createToken.id })],
  [
    'apply',
    'settings.changed',
    () => {
      const judge = { url: 'https://llm.example/v1', model: 'small', apiKey: CANARY };
      return { body: { services: [], settings: { ...estate.settings, routing: { judge } } } };
    },
  ],
];

it('knows of every operation whether it writes', () => {
  const mayWrite = Object.entries(operations).filter(([, { method }]) => method !== 'GET');
  expect(new Set([...WRITES.map(([name]) => name), ...WRITES_NOTHING])).toEqual(
    new Set(mayWrite.map(([name]) => name)),
  );
});

it.each(WRITES)('%s records %s, with who and from where', async (name, action, input) => {
  const given = await input();
  const [last] = await events({ action });
  made[name] = await estate.admin[name](
    name === 'removeLesson' || name === 'confirmLesson' ? { id: given.id } : given,
  );
  await estate.settled();
  const [event] = await events({ action });
  expect(event).toMatchObject({
    actor: 'admin',
    actorId: 'first-admin',
    role: 'admin',
    address: '127.0.0.1',
    requestId: expect.any(String),
  });
  expect(event.id).not.toBe(last?.id);
});

it('says what changed, and of a secret only that it did', async () => {
  const mcp = (key) => ({
    url: `https://billing.example/s/${key}/mcp?apiKey=${key}`,
    tools: [],
    proxy: true,
    readWith: { oauth: { issuer: 'https://auth.example', clientId: 'waypost', clientSecret: key } },
    callWith: { headers: { 'X-Key': key } },
  });
  await estate.admin.declareService(billing({ mcp: mcp(CANARY) }));
  await estate.admin.declareService(billing({ mcp: mcp(`${CANARY}2`), visibility: 'private' }));
  const [{ changes, owner }] = await events({ subject: 'billing', action: 'service.changed' });
  expect(owner).toBe('payments');
  expect(changes).toEqual(
    expect.arrayContaining([
      { field: 'visibility', after: 'private' },
      { field: 'mcp.callWith.headers', before: '[redacted]', after: '[redacted]' },
    ]),
  );
  await estate.ask('DELETE', `/api/v1/tokens/${made.createToken.token}`, { token: ADMIN_TOKEN });
  const trail = JSON.stringify(await events());
  for (const secret of [CANARY.slice(0, 9), made.createToken.token, made.createWebhook.secret])
    expect(trail).not.toContain(secret);
});

it('records sensitive reads, and a repeated one once', async () => {
  const client = estate.as(await estate.token('admin', ['security']));
  for (let poll = 0; poll < 3; poll++)
    await Promise.all([client.listTokens(), client.listServices()]);
  await client.getDeclaration({ id: 'billing' });
  await client.listAudit();
  expect(
    (await events({ actor: 'admin-security', order: 'oldest' })).map(
      ({ action, subject }) => `${action} ${subject}`,
    ),
  ).toEqual(['token.listed all', 'declaration.read billing', 'audit.read all']);
});

it('records refused attempts, up to a bound for each caller', async () => {
  const token = await estate.token('owner', ['sales']);
  for (let attempt = 0; attempt < 40; attempt++)
    await estate.ask('GET', '/api/v1/backup', {
      token: 'wpt_guess',
      headers: { 'x-forwarded-for': '203.0.113.9' },
    });
  await estate.ask('DELETE', '/api/v1/services/billing', { token });
  await estate.ask('GET', '/api/v1/audit', { token });

  const refused = await events({ action: 'request.refused' });
  expect(refused.filter(({ address }) => address === '203.0.113.9').length).toBe(20);
  expect(refused.filter(({ actor }) => actor === 'owner-sales')).toMatchObject([
    { subject: 'GET /api/v1/audit', details: { status: 403 } },
    { subject: 'DELETE /api/v1/services/billing', details: { status: 404 }, teams: ['sales'] },
  ]);
});

it('keeps its trail through a restore, and adds what only the backup has', async () => {
  const backup = await download();
  await estate.admin.addBlock({ body: { kind: 'domain', value: 'later.example' } });
  await estate.db.deleteFrom('audit_events').where('action', '=', 'toolset.removed').execute();
  const before = await events();
  expect((await restore(backup)).status).toBe(200);

  const after = await events();
  expect(after).toEqual(expect.arrayContaining(before));
  expect(after.filter(({ id }) => !before.some((known) => known.id === id))).toMatchObject([
    { action: 'backup.restored', actor: 'admin', address: '127.0.0.1' },
    { action: 'toolset.removed', restored: true },
  ]);
  expect(await events({ action: 'backup.downloaded' })).toMatchObject([
    { actor: 'admin', address: '127.0.0.1' },
  ]);
});

it('filters by time, pages in both orders, and names a bad filter', async () => {
  const all = await events({ action: 'service' });
  for (const order of ['newest', 'oldest']) {
    const paged = [];
    let cursor;
    do {
      const page = await estate.admin.listAudit({ action: 'service', order, limit: 4, cursor });
      paged.push(...page.items);
      cursor = page.nextCursor;
    } while (cursor);
    expect(paged).toEqual(order === 'newest' ? all : all.toReversed());
  }
  expect(await events({ action: 'service', since: '999999d' })).toEqual(all);
  expect(await events({ until: '2020-01-01' })).toEqual([]);
  expect(await events({ action: 'service', since: all[0].at })).toContainEqual(all[0]);
  for (const query of [
    { action: 'tokens' },
    { since: 'yesterday' },
    { cursor: 'x' },
    { actor: '\0' },
  ])
    await expect(events(query)).rejects.toMatchObject({ status: 400 });
});
