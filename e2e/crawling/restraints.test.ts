import { OPERATOR } from '@waypost/catalog';
import { a2aCard, catalogEntry, catalogOf, eventually } from '@waypost/testing';
import { useEstate } from '../gateway/estate';

const PAYROLL = 'https://hr.example/payroll';
const estate = useEstate(() => ({
  settings: { limits: { inspectionTimeout: '3s', hostRequestsPerSecond: 20, serviceTags: 2 } },
  services: [
    {
      name: 'payroll',
      owner: 'hr',
      visibility: 'private',
      health: false,
      a2a: { url: PAYROLL, skills: [{ name: 'Pay' }] },
    },
  ],
}));

const catalogAt = (host) => `https://${host}/.well-known/ai-catalog.json`;
const serveLinks = (host, urls) =>
  estate.publisher.serve(
    catalogAt(host),
    catalogOf(urls.map((url, index) => catalogEntry(host, `s${index}`, 'a2a', { url }))),
  );
const serveCard = (url, more = {}) => estate.publisher.serve(url, a2aCard('agent', url, more));
const askedOf = (host) =>
  estate.publisher.requests.filter((request) => request.headers.host === host);

it('asks nothing of a blocked domain, whether it is named, linked or redirected to', async () => {
  const card = 'https://spam.example/agent-card.json';
  serveCard(card);
  serveLinks('links.example', [card]);
  estate.publisher.redirect('https://moved.example/agent-card.json', card);
  await estate.admin.addBlock({ body: { kind: 'domain', value: 'spam.example' } });

  expect(await estate.admin.inspect({ body: { url: card } })).toMatchObject({
    cause: { code: 'blocked' },
  });
  for (const url of [card, catalogAt('links.example'), 'https://moved.example/agent-card.json']) {
    expect(await estate.admin.inspect({ body: { url } })).toMatchObject({ verdict: 'rejected' });
    expect((await estate.admin.preview({ body: { url } })).service).toBeUndefined();
  }
  expect(askedOf('spam.example')).toEqual([]);
});

it("follows no link or redirect to another team's hidden upstream", async () => {
  const card = `${PAYROLL}/.well-known/agent-card.json`;
  const moved = 'https://sales.example/agent-card.json';
  serveCard(card, { description: 'Salaries' });
  serveLinks('sales.example', [card]);
  estate.publisher.redirect(moved, card);

  const sales = estate.as(await estate.token('owner', ['sales']));
  const answers = [
    await sales.inspect({ body: { url: catalogAt('sales.example') } }),
    await sales.inspect({ body: { url: moved } }),
    await sales.preview({ body: { url: moved } }),
    await sales.preview({ body: { declaration: { name: 'tap', a2a: { url: moved } } } }),
  ];
  expect(JSON.stringify(answers)).not.toContain('Salaries');
  expect(askedOf('hr.example')).toEqual([]);
  expect(JSON.stringify(await estate.admin.inspect({ body: { url: moved } }))).toContain(
    'Salaries',
  );
});

it("keeps to a host's rate limit, and reports what it saw when its time is up", async () => {
  estate.publisher.serveAgents(
    'large.example',
    Array.from({ length: 300 }, (_, index) => `s${index}`),
  );
  const { rounds } = await estate.admin.inspect({
    body: { url: catalogAt('large.example'), repeat: 2 },
  });
  expect(rounds).toHaveLength(1);
  expect(rounds[0].serviceCount).toBe(300);
  expect(rounds[0].problems.map(({ message }) => message).join()).toContain(
    'limits.inspectionTimeout',
  );
  expect(askedOf('large.example').length).toBeLessThan(300);
});

it('still says what a limit left out after a crawl that finds nothing changed', async () => {
  const data = a2aCard('agent', 'https://tags.example/a2a');
  const entry = {
    ...catalogEntry('tags.example', 'agent', 'a2a', { data }),
    tags: ['a', 'b', 'c'],
  };
  estate.publisher.serve(catalogAt('tags.example'), catalogOf([entry]));
  const declaration = { url: catalogAt('tags.example'), every: '200ms' };
  await estate.store.configuration.apply(
    OPERATOR,
    { services: [], sources: [declaration] },
    { allowMassRemoval: true },
  );
  const [{ id }] = (await estate.admin.listSources()).items;
  await eventually(async () => (await estate.admin.getSourceTrace({ id })).outcome === 'unchanged');
  expect(await estate.admin.getSource({ id })).toMatchObject({
    services: 0,
    problems: [{ code: 'service-limit' }],
  });
});
