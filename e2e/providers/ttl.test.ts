import { eventually, runWaypost } from '@waypost/testing';
import { staticService, useEstate } from '../gateway/estate';

const estate = useEstate(() => ({}));
const declare = (name, more = {}, client = estate.admin) =>
  client.declareService({ id: name, body: { ...staticService(name), owner: 'ads', ...more } });
const isDeclared = async (name) =>
  (await estate.admin.listDeclarations()).items.some(({ id }) => id === name);

it('removes a service when its ttl ends, and leaves the others', async () => {
  await declare('lasting', { ttl: '2h' });
  await declare('preview', { ttl: '1s' });
  await eventually(async () => !(await isDeclared('preview')));
  await estate.settled();
  expect((await estate.ask('GET', '/agents/preview/ai-card.json')).status).toBe(404);
  expect(await isDeclared('lasting')).toBe(true);
  await expect(estate.admin.renewService({ id: 'preview' })).rejects.toMatchObject({ status: 404 });
});

it('starts the ttl again on a renewal or a repeated declaration, without a change', async () => {
  const token = await estate.token('owner', ['ads']);
  const first = await declare('agent', { ttl: '1h' }, estate.as(token));
  await estate.settled();
  const env = { WAYPOST_URL: estate.gateway.url, WAYPOST_TOKEN: token };
  expect((await runWaypost(['services', 'renew', 'agent'], { env })).stdout).toContain(
    'another 1h',
  );
  const renewed = await estate.admin.getDeclaration({ id: 'agent' });
  const repeated = await declare('agent', { ttl: '1h' }, estate.as(token));

  expect(renewed.expiresAt > first.expiresAt && repeated.expiresAt > renewed.expiresAt).toBe(true);
  expect([renewed.etag, repeated.etag]).toEqual([first.etag, first.etag]);
  expect((await estate.admin.listHistory({ id: 'agent' })).items).toMatchObject([
    { kind: 'added' },
  ]);
});

it('keeps the ttl through an edit of what was read, and ends it with a declaration that has none', async () => {
  const { declaration } = await declare('edited', { ttl: '1h' });
  const edited = await estate.admin.declareService({
    id: 'edited',
    body: { ...declaration, title: 'Edited' },
  });
  expect(edited.declaration.ttl).toBe('1h');
  expect((await declare('edited')).expiresAt).toBeUndefined();
  await expect(estate.admin.renewService({ id: 'edited' })).rejects.toMatchObject({
    status: 409,
    code: 'no-ttl',
  });
});

it('ends the ttl of a service that a file takes over', async () => {
  const { declaration } = await declare('adopted', { ttl: '1h' });
  await estate.admin.apply({ body: { services: [{ ...declaration, ttl: undefined }] } });
  expect((await estate.admin.getDeclaration({ id: 'adopted' })).expiresAt).toBeUndefined();
});

it('lets no other team renew it, and refuses a ttl that is no duration or out of range', async () => {
  await declare('guarded', { ttl: '1h', visibility: 'private' });
  const other = estate.as(await estate.token('owner', ['hr']));
  await expect(other.renewService({ id: 'guarded' })).rejects.toMatchObject({ status: 404 });
  for (const ttl of ['soon', '500ms', '366d', 60])
    await expect(declare('guarded', { ttl })).rejects.toMatchObject({ status: 400 });
});
