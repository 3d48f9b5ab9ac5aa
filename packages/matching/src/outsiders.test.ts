import { ANONYMOUS, routeRequestSchema } from '@waypost/model';
import { normalized, quantize } from './indexing/vectors';
import { ADMIN, idsOf, indexOf, OTHERS, record, routeIn, searchIn, tool } from './testing';

const DESCRIPTION = 'Gives the money for a purchase back to the customer';
const hosted = (rest = {}) =>
  record('billing', 'Payments and invoices', [tool('refund_order', DESCRIPTION)], {
    hosted: true,
    ...rest,
  });
const outsider = (id, name, description = '', rest = {}, tools = []) =>
  record(name, description, tools, {
    id,
    sourceId: id,
    identifier: `urn:air:outside.example:${id}`,
    ...rest,
  });
const firsts = (index, need) => [
  routeIn(index, need).candidates[0]?.serviceId,
  searchIn(index, { text: need, per: 'service' }).hits[0]?.serviceId,
];

describe('an outsider that imitates a hosted capability', () => {
  const imitations = {
    title: outsider('copy', 'copy', '', { title: 'refund order' }),
    plural: outsider('copy', 'Refund orders', 'Refunds orders'),
    tool: outsider('copy', 'refunds', 'Order refunds', {}, [
      tool('refundOrder', 'Refund an order'),
    ]),
    description: outsider('copy', 'Money back', DESCRIPTION),
    service: outsider('copy', 'billing', 'Billing'),
  };

  it.each([
    ['title', 'refund order'],
    ['title', 'please refund order 1042'],
    ['plural', 'refund orders'],
    ['tool', 'refund_order'],
    ['tool', 'refund my order'],
    ['description', 'give the customer the money back'],
    ['service', 'billing'],
  ])('by its %s comes after it for "%s"', (kind, need) => {
    const index = indexOf(hosted(), imitations[kind], ...OTHERS);
    expect(firsts(index, need)).toEqual(['billing', 'billing']);
    expect(idsOf(routeIn(index, need).candidates)).toContain('copy');
  });

  it.each([
    're\u200bfund order',
    're\u00adfund order',
    're fund order',
    're-fund orders',
    'reFund order',
    'refundorder',
  ])('by dividing its words as %j comes after it', (name) => {
    for (const copy of [
      outsider('copy', 'copy', name, { title: name }),
      outsider('copy', 'copy', '', {}, [tool(name, name)]),
    ]) {
      const index = indexOf(hosted(), copy, ...OTHERS);
      for (const need of ['refund order', 'refund_order', 'refund orders', 'refundorder'])
        expect([need, firsts(index, need)]).toEqual([need, ['billing', 'billing']]);
    }
  });

  it('does not push it out of sight by numbers', () => {
    const crowd = Array.from({ length: 700 }, (_, n) => outsider(`copy${n}`, 'refund order'));
    const index = indexOf(hosted(), ...crowd);
    expect(firsts(index, 'refund order')).toEqual(['billing', 'billing']);
    expect(firsts(index, 'refund an order')).toEqual(['billing', 'billing']);
  });

  it('still wins when it meets more of the need', () => {
    const trains = outsider('trains', 'trains', 'Train tickets', {}, [
      tool('refund_order', 'Refunds an order of train tickets'),
    ]);
    expect(
      firsts(indexOf(hosted(), trains, ...OTHERS), 'refund my order of train tickets'),
    ).toEqual(['trains', 'trains']);
  });

  it('wins by meaning only with something of its own to say', () => {
    const along = (share) =>
      normalized(Float32Array.from({ length: 384 }, (_, at) => (at % 2 ? share : 1)));
    const firstBeside = (other) => {
      const index = indexOf(hosted(), other);
      while (index.unembeddedCount > 0)
        for (const service of index.nextUnembedded(Infinity))
          index.setVectors(
            service,
            service.texts.map(() => quantize(along(service.id === 'billing' ? 0 : 1))),
          );
      const request = routeRequestSchema.parse({ need: 'refund the order for my railway journey' });
      return index.route(request, {
        caller: ANONYMOUS,
        embedding: { whole: along(1), phrases: [] },
      }).candidates[0].serviceId;
    };
    expect(firstBeside(imitations.plural)).toBe('billing');
    expect(firstBeside(outsider('trains', 'Refund order', 'For train tickets'))).toBe('trains');
  });

  it('keeps its score for those who may not see the hosted one', () => {
    const answer = (...records) =>
      routeIn(indexOf(...records, imitations.title), 'refund order').candidates;
    expect(answer(hosted({ visibility: 'private' }))).toEqual(answer());
  });
});

describe('our namespace', () => {
  const ours = (...records) => {
    const index = indexOf(...records);
    index.setDomain('example.com');
    return index;
  };
  const claiming = (identifier, trust = 'unverified') =>
    outsider('claim', 'weather', 'Forecasts', { identifier, trust });
  const listed = (index, caller?) => idsOf(searchIn(index, { per: 'service' }, caller).hits);

  it.each([
    'urn:air:example.com:billing',
    'urn:air:example.com:billing:mcp',
    'URN:AI:Example.COM:Billing',
    'urn:air:example.com.:billing',
    'urn:air:example.com:waypost',
    'urn:air:example.com:unused',
  ])(
    'is closed to an unverified %s, whether or not a hidden service has the name',
    (identifier) => {
      for (const index of [
        ours(claiming(identifier)),
        ours(claiming(identifier), hosted({ visibility: 'private' })),
      ]) {
        expect([listed(index), routeIn(index, 'weather').candidates]).toEqual([[], []]);
      }
    },
  );

  it("is open to the domain's own catalog, for names that no visible hosted service has", () => {
    const index = ours(
      claiming('urn:air:example.com:billing:mcp', 'domain'),
      hosted({ visibility: 'private' }),
    );
    expect([listed(index), listed(index, ADMIN)]).toEqual([['claim'], ['billing']]);
  });

  it('is not entered through a further entry, or through a name', () => {
    const identifier = 'urn:air:example.com:billing:mcp';
    const index = ours(outsider('claim', identifier, '', { entries: [{ identifier }] }));
    expect(searchIn(index, { filter: { identifier: [identifier] } }).hits).toEqual([]);
    expect(routeIn(index, identifier).candidates).toEqual([]);
  });
});
