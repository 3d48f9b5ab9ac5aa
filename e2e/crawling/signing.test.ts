import { generateKeyPairSync } from 'node:crypto';
import { eventually, startPublisher, startWaypost } from '@waypost/testing';
import type { Publisher, Waypost } from '@waypost/testing';
import { sourcesOf } from './sources';

const SITE = 'https://signer.example';
const CATALOG = '/.well-known/ai-catalog.json';
const AGENT_CARD = '/agents/billing/.well-known/agent-card.json';
const AI_CARD = '/agents/billing/ai-card.json';
const DID = '/.well-known/did.json';

let signer: Waypost;
let reader: Waypost;
let ingress: Publisher;
/** What the ingress does to each document on its way. */
let alter: (text: string, path: string) => string;
const { crawl } = sourcesOf(() => reader);

const getJson = async (path: string): Promise<any> => (await fetch(signer.url + path)).json();
const billing = (services) => services.find(({ name }) => /billing/i.test(name));
const codes = ({ problems }) => problems.map(({ code }) => code);

/** It drops Cache-Control, so that each crawl has to ask. */
function forward(path: string) {
  ingress.handle(SITE + path, async ({ headers }, response) => {
    const condition = { 'if-none-match': headers['if-none-match'] ?? '' };
    const answer = await fetch(signer.url + path, { headers: condition });
    response.writeHead(answer.status, { etag: answer.headers.get('etag') ?? '' });
    response.end(alter(await answer.text(), path));
  });
}

beforeAll(async () => {
  ingress = await startPublisher();
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const a2a = {
    url: 'https://billing.signer.example/a2a',
    skills: [{ name: 'Refund', description: 'Refunds an order, in € too' }],
    auth: { schemes: ['bearer' as const] },
  };
  [signer, reader] = await Promise.all([
    startWaypost({
      args: ['--watch'],
      files: { 'signing-key.json': privateKey.export({ format: 'jwk' }) },
      config: {
        host: { domain: 'signer.example', publicUrl: SITE },
        signing: { keyFile: 'signing-key.json' },
        services: [{ name: 'billing', health: false, a2a }],
      },
    }),
    startWaypost({
      config: {
        crawl: { every: '1s' },
        network: ingress.network(),
        limits: { hostRequestsPerSecond: 1000 },
      },
    }),
  ]);
  await signer.settled();
  const cards = (await getJson(CATALOG)).entries.map(({ url }) => new URL(url).pathname);
  for (const path of [CATALOG, DID, '/.well-known/jwks.json', ...cards]) forward(path);
});
beforeEach(() => void (alter = (text) => text));
afterAll(() => Promise.all([signer?.close(), reader?.close(), ingress.stop()]));

it('takes a signed catalog as signed, and then asks once whether it has changed', async () => {
  const source = await crawl(SITE);
  expect([billing(source.services).trust, source.problems]).toEqual(['signed', []]);
  await eventually(async () =>
    expect(await source.trace()).toMatchObject({
      outcome: 'unchanged',
      steps: [{ purpose: 'robots' }, { url: SITE + CATALOG, via: 'revalidated' }],
    }),
  );
  await source.remove();
});

it('takes a signed A2A card as signed, without its catalog', async () => {
  const source = await crawl(SITE + AGENT_CARD);
  expect(source).toMatchObject({ services: [{ trust: 'signed' }], problems: [] });
  await source.remove();
});

it.each([
  ['a card under its catalog', SITE, AI_CARD, 'Refunds', 'digest-mismatch'],
  ['a manifest', SITE, CATALOG, '"issuedAt":"20', 'bad-signature'],
  ['a lone card', SITE + AGENT_CARD, AGENT_CARD, 'billing.signer', 'bad-signature'],
])('says so when %s was changed on its way', async (_what, url, changed, words, code) => {
  alter = (text, path) =>
    path === changed ? text.replaceAll(words, `${words.slice(0, -2)}19`) : text;
  const source = await crawl(url, { every: '1h' });
  expect(billing(source.services).trust).toBe('domain');
  expect(codes(source)).toContain(code);
  await source.remove();
});

it('follows a rotation, and no longer trusts what the retired key signed', async () => {
  const source = await crawl(SITE);
  const before = await (await fetch(signer.url + CATALOG)).text();
  const { stdout } = await signer.run(['keys', 'rotate', '--keep', '0', '--json']);
  const [{ kid }] = JSON.parse(stdout).items;
  await eventually(async () =>
    expect((await getJson(DID)).assertionMethod).toEqual([`did:web:signer.example#${kid}`]),
  );
  await signer.settled();
  const { crawls } = await source.current();
  await eventually(async () => (await source.current()).crawls > crawls + 1);
  expect([billing(await source.list()).trust, codes(await source.current())]).toEqual([
    'signed',
    [],
  ]);
  await source.remove();

  alter = (text, path) => (path === CATALOG ? before : text);
  const replayed = await crawl(SITE);
  expect(billing(replayed.services).trust).toBe('domain');
  expect(codes(replayed)).toContain('bad-signature');
});
