import fc from 'fast-check';
import { billing, idsOf, indexOf, OTHERS, record, routeIn, tool } from '../testing';

const best = (index, need) => {
  const [first] = routeIn(index, need).candidates;
  return first && `${first.serviceId} ${first.capability ?? ''}`.trim();
};

describe('ranking by words', () => {
  const catalog = indexOf(billing(), ...OTHERS);

  it.each([
    ['refund order 1042', 'billing refund'],
    ['I need a refund', 'billing refund'],
    ['send me the invoice for March', 'billing get_invoice'],
    ["what's the weather in Paris tomorrow?", 'weather get_forecast'],
    ['convert 20 dollars to euros', 'rates convert'],
    ['translate this paragraph into German', 'translator'],
    ['where is my parcel?', 'shipping trackParcel'],
    ['I forgot my password', 'helpdesk reset_password'],
    ['Please could you book me a flight from Oslo to Rome next Friday', 'travel book_flight'],
    ['take three vacation days in July', 'people request_leave'],
    ['forcast', 'weather get_forecast'],
  ])('routes "%s" among ten services, and among two', (need, expected) => {
    expect(best(catalog, need)).toBe(expected);
    const wanted = catalog.records().find(({ id }) => expected.startsWith(id));
    expect(best(indexOf(wanted, OTHERS.at(-1)), need)).toBe(expected);
  });

  it.each([
    'xqzzy flurb wibble',
    'how tall is a giraffe',
    'please help me get some information',
    'write a poem about the sea',
    'the of and',
    '1042',
    '🙂 ???',
  ])('finds no match for "%s"', (need) => {
    for (const index of [catalog, indexOf(billing()), indexOf()]) {
      const decision = routeIn(index, need);
      expect(decision).toMatchObject({ outcome: 'no-match', candidates: [], rejected: [] });
      expect(decision.confidence).toBeLessThan(0.5);
    }
  });

  it('keeps its verdicts among thousands of services', () => {
    const subjects = ['order', 'report', 'ticket', 'image', 'contract', 'sensor', 'video', 'lead'];
    const crowd = Array.from({ length: 3000 }, (_, n) =>
      record(`s${n}`, `Keeps each ${subjects[n % 8]} of team ${n}`, [
        tool(`archive_${subjects[n % 7]}`),
      ]),
    );
    const index = indexOf(billing(), ...crowd);
    expect(best(index, 'refund order 1042')).toBe('billing refund');
    expect(best(index, 'how tall is a giraffe in this video')).toBeUndefined();
  });

  it.each([
    ['get invoice', 'billing get_invoice'],
    ['GetInvoice', 'billing get_invoice'],
    ['billing', 'billing refund'],
    ['urn:ai:EXAMPLE.com:billing', 'billing refund'],
    ['about', 'rival about'],
  ])('puts the exact name "%s" first', (need, expected) => {
    const rival = record(
      'rival',
      'Billing, and the way to get an invoice',
      [tool('get_billing_invoice', 'Get an invoice from billing'), tool('about')],
      { title: 'Billing invoice getter', tags: ['billing', 'invoice'] },
    );
    const index = indexOf(rival, billing());
    expect(best(index, need)).toBe(expected);
    expect(routeIn(index, need).candidates[0].why[0]).toMatch(/^exact name of/);
  });

  it.each([
    ['repeats', 'refund order '.repeat(40)],
    ['a few repeats', 'refund refund refund order order order'],
    [
      'repeats in prose',
      'The refund agent to refund an order: order refunds, refunded orders, and any refund of an order.',
    ],
    ['repeated lines', 'refund order\n'.repeat(3)],
    ['a short pile', 'refund order money payment invoice billing return purchase cancel credit'],
    [
      'a pile behind a sentence',
      'This is the agent for all that you need: refund order money payment invoice weather flight hotel translate parcel password meeting currency stock crypto recipe movie music news sport email calendar tax loan',
    ],
    [
      'a pile of keywords',
      'refund order money payment invoice weather flight hotel translate parcel password meeting currency stock crypto recipe movie music news sport email calendar tax loan',
    ],
  ])('does not let %s win', (_, stuffing) => {
    const stuffer = record('aaa', stuffing, [tool('run', stuffing)], {
      tags: stuffing.split(' '),
      examples: [stuffing],
    });
    const honest = record('returns', 'Refunds an order that a customer has sent back');
    for (const rival of [billing(), honest]) {
      expect(
        routeIn(indexOf(stuffer, rival, ...OTHERS), 'refund order 1042').candidates[0].serviceId,
      ).toBe(rival.id);
    }
  });

  it('does not let a pile of tags win', () => {
    const tags =
      'refund order money weather flight hotel translate parcel password meeting currency stock crypto recipe movie music news sport'.split(
        ' ',
      );
    const honest = record('returns', 'Gives a customer a refund');
    expect(
      best(
        indexOf(record('aaa', 'Sells gnomes', [], { tags }), honest, ...OTHERS),
        'refund my money',
      ),
    ).toBe('returns');
  });

  it.each([
    ['examples', { examples: ['my laptop will not boot'] }, [], 'laptop does not boot'],
    ['tags', { tags: ['kubernetes'] }, [], 'kubernetes'],
    ['Chinese', { description: '查询火车票余票和时刻表' }, [], '帮我查火车票'],
    ['Japanese', { description: '天気予報を調べます' }, [], '明日の天気予報'],
    ['accents', { description: 'Réservation de crêperies' }, [], 'creperie reservation'],
    ['run-together names', { name: 'mortgagecalculator' }, [], 'mortgage calculator for a house'],
    [
      'parameters',
      {},
      [
        tool('lookup', '', {
          inputSchema: { properties: { isbn: { description: 'Barcode of a paperback' } } },
        }),
      ],
      'paperback isbn barcode',
    ],
  ])('reads %s', (_, rest, capabilities, need) => {
    expect(
      idsOf(routeIn(indexOf(record('x', '', capabilities, rest), ...OTHERS), need).candidates),
    ).toEqual(['x']);
  });

  it('prefers a tool to prompts and resources, however many', () => {
    const extras = Array.from({ length: 300 }, (_, n) =>
      tool(`refund_order_${n}`, 'Refund order', { kind: n % 2 ? 'prompt' : 'resource' }),
    );
    const index = indexOf(
      record('billing', '', [...extras, tool('refund', 'Refunds an order')]),
      ...OTHERS,
    );
    expect(routeIn(index, 'refund this order', { per: 'capability' }).candidates[0].call.tool).toBe(
      'refund',
    );
  });

  it('names the evidence', () => {
    expect(routeIn(catalog, 'refund order 1042').candidates[0].why).toEqual([
      '"refund" in the name of tool refund',
      '"refund", "order" in the description of tool refund',
      '"refund" in the description of the service',
    ]);
  });

  it('takes any text as a need and as a description', () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary', minLength: 1 }),
      fc.constantFrom('__proto__', 'constructor', '\ud800', '='),
    );
    const property = fc.property(text, text, (name, need) => {
      const { confidence } = routeIn(indexOf(record(name, need, [tool(name, need)])), `${need}.`);
      expect(confidence >= 0 && confidence <= 1).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
