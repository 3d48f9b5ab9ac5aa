import {
  mergeNestedCatalog,
  mergeListings,
  readInline,
  serviceFromEntry,
  servicesFromCard,
} from '..';
import {
  a2a,
  entry,
  inlineListings,
  listing,
  mcp,
  read,
  readCatalog,
  serviceOf,
} from '../samples.test-data';

const MCP_TYPE = 'application/mcp-server-card+json';
const entryOf = (...args) => readCatalog([entry(...args)]).entries[0];
const listed = (...entries) => inlineListings(readCatalog(entries));
const agent = (name, members = {}) => entry(name, { data: a2a(), ...members });
const server = (name, members = {}) => entry(name, { type: MCP_TYPE, data: mcp(), ...members });
const outline = (listings) =>
  listings.map(({ service }) =>
    [
      service.identifier.split(':').at(-1),
      ...service.interfaces.map(({ protocol }) => protocol),
    ].join(' '),
  );

describe('an entry and its card', () => {
  it("makes a searchable service of an entry's own text", () => {
    const members = {
      type: 'application/agent-skills+md',
      displayName: undefined,
      capabilities: ['draft'],
      representativeQueries: ['a', 'b'],
    };
    expect(serviceFromEntry(entryOf('writer:skill', members))).toMatchObject({
      name: 'writer',
      examples: ['a', 'b'],
      interfaces: [{ protocol: 'skill', capabilities: [{ name: 'draft', kind: 'listed' }] }],
    });
  });

  it("lets the entry's name, description and version win", () => {
    const own = entryOf('rates', {
      description: 'From the entry',
      version: '9.0.0',
      capabilities: ['convert'],
    });
    const [service] = servicesFromCard(own, read(mcp({ title: 'From the card' })));
    expect(service).toMatchObject({
      identifier: own.identifier,
      name: 'rates',
      description: 'From the entry',
      version: '9.0.0',
    });
    expect(service.title).toBeUndefined();
    expect(service.interfaces[0].capabilities).toEqual([{ name: 'convert', kind: 'listed' }]);
  });

  it("takes the entry's version from a registry's answer, or else the latest", () => {
    const page = read({
      servers: ['1.10.0', '1.9.0'].map((version) => ({
        server: mcp({ version, description: version }),
      })),
    });
    const description = (members) =>
      servicesFromCard(entryOf('rates', members), page)[0].description;
    expect([description({ version: '1.9.0' }), description({})]).toEqual(['1.9.0', '1.10.0']);
  });
});

describe('merging what one source lists', () => {
  const link = { extensions: { 'dev.waypost.aiCard': 'urn:air:example.org:billing' } };
  const unreadCard = listing(
    serviceFromEntry(entryOf('billing', { type: 'application/ai-card+json' })),
    { partial: true },
  );

  it('merges siblings by their link, in any order', () => {
    const merged = mergeListings([...listed(agent('x', link), server('y', link)), unreadCard]);
    expect(outline(merged)).toEqual(['billing a2a mcp']);
    expect(merged[0].partial).toBe(true);
    expect(merged[0].service.entries).toHaveLength(3);
  });

  it('merges nothing by its suffix, or by a link that leads nowhere', () => {
    expect(
      mergeListings([unreadCard, ...listed(agent('billing:a2a'), server('billing:mcp'))]),
    ).toHaveLength(3);
    expect(outline(mergeListings(listed(agent('x', link))))).toEqual(['x a2a']);
  });

  it('trusts a service no more than a sibling that adds something to call', () => {
    const [sibling] = listed(agent('x', link));
    expect(mergeListings([{ ...unreadCard, trust: 'signed' }, sibling])[0].trust).toBe('domain');
    const [whole] = listed(agent('billing'));
    expect(mergeListings([{ ...whole, trust: 'signed' }, sibling])[0].trust).toBe('signed');
  });

  it('makes one service of two documents with one endpoint, and gives it an entry', () => {
    const [first, second] = [
      'https://example.org/mcp/server-card',
      'https://example.org/.well-known/mcp.json',
    ];
    const informal = { name: 'Rates', url: 'https://EXAMPLE.org/mcp/', tools: ['convert'] };
    const merged = mergeListings([
      listing(serviceOf(mcp(), first), { via: [first] }),
      listing(serviceOf(informal, second), { via: [second] }),
    ]);
    expect(merged).toMatchObject([
      {
        via: [first, second],
        service: {
          identifier: first,
          interfaces: [{ capabilities: [{ name: 'convert' }] }],
          entries: [{ identifier: first, type: MCP_TYPE, url: first, capabilities: ['convert'] }],
        },
      },
    ]);
  });

  it("prefers a catalog's identifier to a card that was found alone", () => {
    expect(
      outline(mergeListings([listing(serviceOf(a2a())), ...listed(agent('billing'))])),
    ).toEqual(['billing a2a']);
  });

  it('keeps apart the versions of one service, and differently named services at one address', () => {
    expect(
      mergeListings(listed(agent('a', { version: '1.0.0' }), agent('a', { version: '2.0.0' }))),
    ).toHaveLength(2);
    expect(mergeListings(listed(agent('a'), agent('b')))).toHaveLength(2);
    const page = read({
      servers: ['org.example/a', 'org.example/b'].map((name) => ({ server: mcp({ name }) })),
    });
    expect(mergeListings(page.services.map((service) => listing(service)))).toHaveLength(2);
  });

  it('lists an identifier once, however it is spelled', () => {
    const merged = mergeListings(
      listed(agent('a'), agent('a', { identifier: 'urn:ai:example.org:a' })),
    );
    expect(outline(merged)).toEqual(['a a2a']);
  });
});

describe('a nested catalog', () => {
  const fold = (name, ...entries) => {
    const outer = entryOf(name, { type: 'application/ai-catalog+json', data: { entries } });
    return mergeNestedCatalog(outer, inlineListings(readInline(outer)));
  };

  it('is one service when it has one entry for each protocol, named after it', () => {
    const folded = fold('billing', agent('billing:a2a'), server('billing:mcp'));
    expect(outline(folded)).toEqual(['billing a2a mcp']);
    expect(folded[0].service.name).toBe('billing');
    expect(fold('billing:bundle', agent('billing:a2a'), server('billing:mcp'))).toHaveLength(1);
  });

  it("stays several when it is a department's list", () => {
    expect(fold('finance', agent('billing'), server('rates'))).toHaveLength(2);
    expect(fold('finance', agent('finance:tax'), agent('finance:pay'))).toHaveLength(2);
  });
});
