import { generateSigningKey, reportDocument, writeCatalog } from '..';
import { bytesOf, crawlInline, host, publish, settingsAt } from '../samples.test-data';

const SHAPES = [{}, { inline: true }, { format: 'services' }] as const;
const settings = settingsAt();
const LONG = 'Refunds orders. '.repeat(65_536).trim();
const words = (count: number) => Array.from({ length: count }, (_, index) => `word-${index}`);
const hosted = (name: string, more = {}) =>
  host({ name, mcp: { url: `https://example.org/${name}`, tools: [{ name: 'refund' }] }, ...more });

it.each(SHAPES)('stays readable as %j with entries that were stored whole', async (shape) => {
  const whole = {
    displayName: LONG,
    description: LONG,
    tags: [LONG, ...words(5000)],
    capabilities: words(5000),
    representativeQueries: [LONG, 'refund'],
    metadata: { notes: LONG, region: 'eu' },
  };
  const keys = [await generateSigningKey()];
  const stored = await Promise.all(
    words(9).map(async (name) => {
      const { entries, cards } = await publish(hosted(name, { description: LONG }), keys);
      return { cards, entries: entries.map((entry) => ({ ...entry, ...whole })) };
    }),
  );
  const text = writeCatalog(stored, { settings, ...shape });
  const report = reportDocument(bytesOf(text));
  expect(report).toMatchObject({ readable: true, entries: 'format' in shape ? 9 : 18 });
  expect(report.problems.filter(({ severity }) => severity === 'error')).toEqual([]);

  const { entries, services = entries } = JSON.parse(text);
  for (const item of services)
    expect(JSON.stringify({ ...item, data: undefined }).length).toBeLessThan(10_000);
});

it.each(SHAPES)('as %j shortens only the team that takes too much', async (shape) => {
  const crowd = await Promise.all(words(200).map((name) => publish(hosted(name))));
  const other = await publish(hosted('zebra', { description: 'Counts stripes', tags: ['zoo'] }));
  const leftOut = [];
  const text = writeCatalog([...crowd, other], {
    settings: { ...settings, limits: { catalogBytes: 20_000 } },
    ownerOf: (publication) => (publication === other ? 'zoo' : 'crowd'),
    onLeftOut: (publication) => leftOut.push(publication),
    ...shape,
  });
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(20_000);
  expect(leftOut.length).toBeGreaterThan(0);
  const itemsOf = (catalog) => JSON.parse(catalog).entries ?? JSON.parse(catalog).services;
  const alone = itemsOf(writeCatalog([other], { settings, ...shape }));
  expect(itemsOf(text).slice(-alone.length)).toEqual(alone);
});

it.each([
  ['too deep', JSON.parse(`${'{"a":'.repeat(62)}1${'}'.repeat(62)}`)],
  ['too wide', { anyOf: Array.from({ length: 30_000 }, () => ({})) }],
  ['of too many values', { enum: Array(1_400_000).fill(0) }],
])('links to a card with a schema that is %s for a reader', async (_, schema) => {
  const { entries, cards } = await publish(hosted('billing'));
  const ai = JSON.stringify({ ...JSON.parse(cards.ai), schema });
  const text = writeCatalog([{ entries, cards: { ...cards, ai } }], { settings, inline: true });
  expect(reportDocument(bytesOf(text))).toMatchObject({ readable: true, entries: 2 });
});

it('gives a crawler the whole description, from the card', async () => {
  const description = LONG.slice(0, 5000).trim();
  const publication = await publish(hosted('billing', { description }));
  expect(publication.entries[0].description.length).toBeLessThanOrEqual(1000);
  const catalog = writeCatalog([publication], { settings, inline: true });
  expect(crawlInline(catalog)).toMatchObject([{ description }]);
});

it('is refused when it has countless tiny entries', () => {
  const entries = Array.from({ length: 30_000 }, () => ({ url: 'a' }));
  expect(reportDocument(bytesOf({ entries })).problems).toMatchObject([{ code: 'too-large' }]);
});
