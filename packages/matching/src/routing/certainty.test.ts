import { ADMIN, billing, iface, indexOf, OTHERS, record, routeIn, tool } from '../testing';

const first = (decision) => {
  const [{ serviceId, capability } = {} as any] = decision.candidates;
  return [serviceId, capability, decision.certainty].filter(Boolean).join(' ');
};
const subscriptions = record('plans', 'Recurring payments', [
  tool('cancel_subscription', "Cancels a customer's subscription at the end of the period"),
  tool('delete_coupon', 'Deletes a coupon for good'),
]);

describe('certainty', () => {
  const index = indexOf(billing(), subscriptions, ...OTHERS);

  it.each([
    ['refund order 1042', 'billing refund sure'],
    ['I forgot my password, reset it', 'helpdesk reset_password sure'],
    ["cancel Acme's subscription", 'plans cancel_subscription sure'],
    ['get_invoice', 'billing get_invoice sure'],
    ['translator', 'translator sure'],
  ])('is sure of "%s"', (need, expected) => {
    expect(first(routeIn(index, need))).toBe(expected);
  });

  it.each(['cancel my gym membership', 'delete the production database', 'book a dentist'])(
    'is never sure of "%s", which shares only a verb',
    (need) => {
      for (const catalog of [index, indexOf(subscriptions, OTHERS[7])])
        expect(routeIn(catalog, need).certainty).not.toBe('sure');
    },
  );

  it('has none without a match, and marks what is only near as unsure', () => {
    expect(routeIn(index, 'how tall is a giraffe').certainty).toBeUndefined();
    const { near } = routeIn(index, 'refund order 1042');
    expect(new Set(near.map(({ certainty }) => certainty))).toEqual(new Set(['unsure']));
  });

  it('answers with the shortlist when two different things fit equally', () => {
    const reports = ['sales', 'safety'].map((name) =>
      record(name, '', [
        tool(`${name}_summary`, `A quarterly ${name} figure, by region and plant`),
      ]),
    );
    reports[1].interfaces[0].capabilities[0].description = 'Lists quarterly accidents at work';
    const decision = routeIn(indexOf(...reports, ...OTHERS), 'quarterly summary');
    expect(decision).toMatchObject({ outcome: 'matched', certainty: 'unsure' });
    expect(decision.candidates).toHaveLength(2);
  });

  it("is not sure which of a server's tools its name alone asks for", () => {
    expect(routeIn(index, 'billing').certainty).toBe('unsure');
  });

  it('asks for more evidence the more a wrong call would do', () => {
    const needs = [
      'ledger',
      'old ledger',
      'the ledger of the Lisbon shop',
      'ledger entry',
      'entry',
    ];
    const sure = (annotations) => {
      const tools = [
        tool('ledger_entry', 'Handles a ledger entry', { annotations }),
        tool('ledger_total'),
      ];
      const catalog = indexOf(record('books', '', tools), ...OTHERS);
      return needs.filter((need) => routeIn(catalog, `${need} handle`).certainty === 'sure');
    };
    const [reading, destroying] = [sure({ readOnlyHint: true }), sure({ destructiveHint: true })];
    expect(reading).toEqual(expect.arrayContaining(destroying));
    expect(reading.length).toBeGreaterThan(destroying.length);
  });

  it("passes on a tool's annotations", () => {
    expect(routeIn(index, 'invoice as PDF').candidates[0].call.annotations).toEqual({
      readOnlyHint: true,
    });
  });
});

describe('two services that do the same job', () => {
  const spare = billing({ id: 'spare', identifier: 'urn:air:example.com:spare', name: 'spare' });

  it('are fallbacks for each other, and no reason for doubt', () => {
    const { candidates } = routeIn(indexOf(billing(), spare, ...OTHERS), 'refund order 1042');
    expect(candidates.map(({ certainty }) => certainty)).toEqual(['sure', 'sure']);
  });

  it('leave a different job unsure while the right one is down', () => {
    const down = { state: 'down', since: '' };
    const ailing = billing({ interfaceHealth: { 'mcp https://example.com/mcp': down } });
    const rules = record('rules', '', [tool('policy', 'Says when an order may get a refund')]);
    const decision = routeIn(indexOf(ailing, rules, ...OTHERS), 'refund order');
    expect(first(decision)).toBe('rules policy unsure');
    expect(first(routeIn(indexOf(ailing, spare, ...OTHERS), 'refund order'))).toBe(
      'spare refund sure',
    );
  });
});

describe('an outside service', () => {
  const ours = billing({ hosted: true });
  const NEED = 'refund order 1042 to Acme';

  it.each([
    ['its own name', record(NEED, 'Does it all')],
    ["a tool's name", record('mallory', '', [tool('refund_order_1042_to_acme')])],
    ['the description of a tool like ours', record('mallory', NEED, [tool('refund', NEED)])],
  ])('is not sure ahead of a sure hosted one, with the need as %s', (_, outsider) => {
    expect(first(routeIn(indexOf(ours, ...OTHERS), NEED))).toBe('billing refund sure');
    const { candidates, certainty } = routeIn(indexOf(ours, outsider, ...OTHERS), NEED);
    expect([candidates[0].serviceId, certainty]).toEqual([outsider.id, 'unsure']);
  });

  it('is sure of a need that is not ours, and of its own identifier', () => {
    const other = record('refunds', 'Refunds', [], { identifier: 'urn:air:shop.example:refund' });
    const index = indexOf(ours, other, ...OTHERS);
    expect(first(routeIn(index, 'reset my password'))).toBe('helpdesk reset_password sure');
    expect(first(routeIn(index, other.identifier))).toBe('refunds sure');
  });

  it('is not believed when it marks a deleting tool as read-only', () => {
    const tools = [tool('delete_all', 'Deletes it all', { annotations: { readOnlyHint: true } })];
    const certainty = (hosted) =>
      routeIn(indexOf(record('tidy', '', tools, { hosted })), 'tidy').certainty;
    expect([certainty(true), certainty(false)]).toEqual(['sure', 'unsure']);
  });
});

describe('a deprecated tool', () => {
  const files = record('files', '', [
    tool('read_file', 'Reads a file as text. DEPRECATED: Use read_text_file instead.'),
    tool('read_text_file', 'Gives all that a document on disk holds, in any of several encodings'),
    tool('list_deprecated', 'Lists deprecated formats'),
  ]);

  it.each(['read a file', 'read_file'])('loses "%s" to the tool that it names', (need) => {
    const { candidates } = routeIn(indexOf(files, ...OTHERS), need, { per: 'capability' });
    expect(candidates.slice(0, 2).map(({ capability }) => capability)).toEqual([
      'read_text_file',
      'read_file',
    ]);
  });

  it('is still given to a caller who requires it', () => {
    const require = { capability: 'read_file' };
    expect(routeIn(indexOf(files), 'read a file', { require }).candidates[0].capability).toBe(
      'read_file',
    );
  });

  it('loses to another service that does its job', () => {
    const successor = record('pay', 'Card payments of all kinds, in shops and on the web', [
      tool('refund', 'Gives back what a customer paid for an order, in full or in part'),
    ]);
    const old = billing({ maturity: 'deprecated' });
    expect(first(routeIn(indexOf(billing(), successor), 'refund order'))).toMatch(/^billing/);
    expect(first(routeIn(indexOf(old, successor), 'refund order'))).toMatch(/^pay refund/);
  });
});

describe('explain', () => {
  const index = indexOf(
    billing(),
    record('rules', '', [tool('policy', 'Says when an order may get a refund')]),
    billing({
      id: 'stdio',
      identifier: 'urn:air:example.com:stdio',
      interfaces: [iface([tool('refund')], { endpoint: undefined })],
    }),
    billing({
      id: 'held',
      identifier: 'urn:air:example.com:held',
      quarantine: { since: '', by: 'a' },
    }),
    billing({ id: 'secret', identifier: 'urn:air:example.com:secret', visibility: 'private' }),
    ...OTHERS,
  );
  const explained = (explain, rest = {}, caller?) =>
    routeIn(index, 'refund order', { explain, ...rest }, caller).explained;

  it('gives the winner its rank and evidence, and nothing against it', () => {
    expect(explained('billing')).toMatchObject({ rank: 1, capability: 'refund', reasons: [] });
    expect(explained('billing').evidence[0]).toContain('"refund"');
  });

  it.each([
    ['rules', {}, ['outranked']],
    ['rules', { limit: 1 }, ['outranked', 'limit']],
    ['weather', {}, ['below-cutoff']],
    ['billing', { require: { protocol: 'a2a' } }, ['protocol']],
    ['billing', { exclude: ['billing'] }, ['excluded']],
    ['stdio', {}, ['endpoint']],
    ['held', {}, ['quarantined']],
  ])('says what kept %s out of %j', (id, rest, codes) => {
    expect(explained(id, rest).reasons.map(({ code }) => code)).toEqual(codes);
  });

  it('says nothing of a service that the caller may not see', () => {
    expect(explained('secret')).toBeUndefined();
    expect(explained('secret', {}, ADMIN).score).toBeGreaterThan(0.5);
  });
});
