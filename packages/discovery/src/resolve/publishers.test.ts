import { join } from 'node:path';
import {
  composeHosted,
  didDocument,
  generateSigningKey,
  publishService,
  writeCatalog,
} from '@waypost/cards';
import { DAY_MS, serviceUrls, settingsSchema } from '@waypost/model';
import type { ServiceDeclaration, SigningKeys } from '@waypost/model';
import { describeWithTestData } from '@waypost/testing';
import { CATALOG, codesOf, TestCrawler } from './crawler.fixture';

const crawler = new TestCrawler();

afterEach(() => jest.restoreAllMocks());

describe('another Waypost', () => {
  const DID = 'https://a.example/.well-known/did.json';
  const settings = settingsSchema.parse({
    host: { name: 'A', domain: 'a.example', publicUrl: 'https://a.example' },
  });
  const declarations: ServiceDeclaration[] = [
    {
      name: 'billing',
      a2a: { url: 'https://a.example/billing/a2a', skills: [{ name: 'Refund' }] },
      mcp: { url: 'https://a.example/billing/mcp', tools: [{ name: 'refund' }] },
    },
    {
      name: 'bare',
      mcp: { url: 'https://a.example/bare/mcp', tools: [], auth: { schemes: ['oauth2'] } },
    },
  ];

  async function publish(signingKeys: SigningKeys = [], inline = false) {
    const time = '2025-01-01T00:00:00Z';
    const publications = [];
    for (const declaration of declarations) {
      const { service } = composeHosted({ declaration, readings: {}, settings });
      const publication = await publishService(service, {
        settings,
        signingKeys,
        createdAt: time,
        updatedAt: time,
      });
      const urls = serviceUrls(settings.host.publicUrl, declaration.name);
      crawler.site.serve(urls.aiCard, publication.cards.ai);
      if (publication.cards.a2a) crawler.site.serve(urls.a2aCard, publication.cards.a2a);
      crawler.site.serve(urls.mcpCard, publication.cards.mcp);
      publications.push(publication);
    }
    const catalog = writeCatalog(publications, { settings, inline });
    for (const path of [CATALOG, '/.well-known/ard.json']) crawler.site.serve(path, catalog);
    crawler.site.serve(DID, didDocument('a.example', signingKeys));
  }

  const trusts = async (options = {}) =>
    (await crawler.read(options)).listings.map(({ trust }) => trust);

  it.each([false, true])(
    'gives each service once, and then costs one request (inline: %s)',
    async (inline) => {
      await publish([await generateSigningKey()], inline);
      const { listings, problems } = await crawler.read();
      expect(problems).toEqual([]);
      expect(listings).toMatchObject([
        { trust: 'signed', service: { identifier: 'urn:air:a.example:bare' } },
        {
          trust: 'signed',
          service: {
            interfaces: [
              { capabilities: [{ name: 'Refund' }] },
              { capabilities: [{ name: 'refund' }] },
            ],
          },
        },
      ]);
      expect(crawler.paths).toHaveLength(inline ? 4 : 6);
      expect(await crawler.crawl()).toMatchObject({ outcome: 'unchanged' });
      expect(crawler.site.requests).toMatchObject([{ status: 304 }]);
    },
  );

  it('is read from its native cards while an AI Card is unreadable', async () => {
    await publish();
    crawler.source.live = false;
    crawler.site.fault('/agents/billing/ai-card.json', { status: 500 });
    const { listings } = await crawler.read();
    expect(listings[1]).toMatchObject({
      partial: true,
      trust: 'domain',
      service: { interfaces: { length: 2 } },
    });
  });

  it('is not signed by a key that it does not publish, until it does', async () => {
    const keys = [await generateSigningKey()];
    await publish(keys);
    crawler.site.serve(
      DID,
      didDocument('a.example', [{ ...(await generateSigningKey()), kid: keys[0]?.kid }]),
    );
    const read = await crawler.read();
    expect([read.listings[0]?.trust, codesOf(read)[0]]).toEqual(['domain', 'bad-signature']);
    crawler.site.serve(DID, didDocument('a.example', keys));
    expect(await trusts()).toEqual(['signed', 'signed']);
  });

  it('stays signed while its keys cannot be reached, but not a day after they are withdrawn', async () => {
    await publish([await generateSigningKey()]);
    await crawler.read();
    const { memory } = crawler;
    crawler.site.fault(DID, { status: 503 });
    expect(await trusts({ force: true })).toEqual(['signed', 'signed']);
    crawler.site.heal();
    crawler.site.serve(DID, didDocument('a.example', []));
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + DAY_MS + 1000);
    expect(await trusts({ memory })).toEqual(['domain', 'domain']);
  });
});

describeWithTestData('real sites, replayed on loopback', 'corpus', (corpus) => {
  it.each([
    ['jpamorgan__art-curator', 'art.jpamorgan.com', ['mcp', 'a2a']],
    ['alex-jb__council-for-slack-2026', 'council-for-slack.vercel.app', ['mcp']],
  ])('%s is read whole', async (folder, domain, protocols) => {
    crawler.site.serveFolder(`https://${domain}`, join(corpus, folder));
    crawler.hosts[domain] = crawler.site.origin;
    crawler.source.url = domain;
    const { listings } = await crawler.read();
    expect(listings.map(({ trust, service }) => [trust, service.interfaces[0]?.protocol])).toEqual(
      protocols.map((protocol) => ['domain', protocol]),
    );
    expect(listings.every(({ service }) => service.interfaces[0]?.capabilities.length)).toBe(true);
    expect(await crawler.crawl()).toMatchObject({ outcome: 'unchanged' });
  });
});
