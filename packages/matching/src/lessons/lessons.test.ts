import { ANONYMOUS, routeRequestSchema } from '@waypost/model';
import { candidateFingerprint } from '../ranking/traits';
import { ADMIN, billing, indexOf, OTHERS, record, REFUND, routeIn, tool } from '../testing';

const TAUGHT_AT = '2026-02-01T00:00:00Z';
const LATER = { createdAt: '2026-03-01T00:00:00Z', changedAt: '2026-03-01T00:00:00Z' };

let count = 0;
function teach(index, need, answer, rest = {}) {
  const [serviceId, capability] = answer?.split(' ') ?? [];
  const id = `lesson${++count}`;
  const activeSince = new Date(Date.parse(TAUGHT_AT) + count).toISOString();
  index.putLesson({
    id,
    need,
    answer: serviceId && { serviceId, capability },
    activeSince,
    ...rest,
  });
  return id;
}

function first(index, need, rest?, caller?) {
  const { candidates, certainty } = routeIn(index, need, rest, caller);
  return candidates[0] && `${candidates[0].serviceId} ${candidates[0].capability} ${certainty}`;
}

const catalog = (...more) =>
  indexOf(billing({ hosted: true, owner: 'payments' }), ...OTHERS, ...more);
const PTO = 'how much PTO do I have left';

describe('a lesson with an answer', () => {
  it('gives that answer for its need, however it is typed, until it is removed', () => {
    const index = catalog();
    const id = teach(index, PTO, 'people request_leave');
    expect(first(index, ' How much  PTO do I have left? ')).toBe('people request_leave sure');
    index.removeLesson(id);
    expect(first(index, PTO)).toBeUndefined();
  });

  it('helps needs in like words, and never quotes its own', () => {
    const index = catalog();
    teach(index, 'PTO left for Ingrid', 'people request_leave');
    const decision = routeIn(index, 'is any PTO left');
    expect(decision.candidates[0].capability).toBe('request_leave');
    expect(JSON.stringify(decision)).not.toMatch(/ingrid/i);
  });

  it('counts by its first words alone when it is long, and still gets its own answer', () => {
    const index = catalog();
    const words = Array.from({ length: 400 }, (_, at) => `${1000 + at}`);
    teach(index, words.join(' '), 'people request_leave');
    expect(first(index, words.join(' '))).toBe('people request_leave sure');
    expect(first(index, words.slice(0, 100).join(' '))).toMatch(/^people/);
    expect(first(index, words.slice(100).join(' '))).toBeUndefined();
  });

  it('helps needs of like meaning once it has a vector', () => {
    const index = indexOf(record('people', 'Staff'), record('rates', 'Money'));
    teach(index, PTO, 'people');
    const directions = { people: [1, 0, 0], rates: [0, 1, 0] };
    while (index.unembeddedCount > 0) {
      for (const waiting of index.nextUnembedded(10))
        index.setVectors(waiting, [Int8Array.from(directions[waiting.id] ?? [0, 0, 1])]);
    }
    const embedding = { whole: Float32Array.from([0, 0.3, 0.95]), phrases: [] };
    const request = routeRequestSchema.parse({ need: 'holiday allowance' });
    expect(index.route(request, { caller: ANONYMOUS, embedding }).candidates[0].serviceId).toBe(
      'people',
    );
  });

  it("beats an exact name when it is an admin's, and the later one wins", () => {
    const index = catalog();
    teach(index, 'refund', 'wiki search_pages');
    teach(index, 'refund', 'shipping trackParcel');
    expect(first(index, 'refund')).toBe('shipping trackParcel sure');
  });

  it('never overrides a requirement', () => {
    const index = catalog();
    teach(index, PTO, 'people request_leave');
    const decision = routeIn(index, PTO, { require: { readOnly: true } });
    expect(decision).toMatchObject({ outcome: 'no-match', rejected: [{ serviceId: 'people' }] });
  });

  it("moves no outsider's scores when its service is hidden", () => {
    const hidden = record('secret', '', [tool('pay')], { visibility: 'private', owner: 'hr' });
    const index = catalog(hidden);
    const before = routeIn(index, 'refund order 1042');
    teach(index, 'refund order 1042', 'secret pay');
    expect({ ...routeIn(index, 'refund order 1042'), id: before.id }).toEqual(before);
    expect(first(index, 'refund order 1042', {}, ADMIN)).toBe('secret pay sure');
  });

  it('does nothing for a capability that is gone, or for a later service of the same name', () => {
    const index = catalog();
    teach(index, PTO, 'people sabbatical');
    teach(index, 'fix my bicycle', 'wiki search_pages');
    index.put({ ...OTHERS.at(-1), ...LATER });
    expect([first(index, PTO), first(index, 'fix my bicycle')]).toEqual([undefined, undefined]);
  });
});

describe("a team's lesson", () => {
  const ads = record('ads', 'Banners', [tool('promote')], { hosted: true, owner: 'ads' });

  it("takes a need that is nobody's", () => {
    const index = catalog(ads);
    teach(index, 'get us more visitors', 'ads promote', { team: 'ads' });
    expect(first(index, 'get us more visitors')).toBe('ads promote sure');
  });

  it.each([
    'refund',
    'refund order 1042',
    'billing',
    'get the invoice for March',
    'where is my invoice',
  ])('never takes "%s", which another team\'s service answers by name', (need) => {
    const index = catalog(ads);
    const before = routeIn(index, need);
    for (const taught of [need, `${need} now`, `${need} today`])
      teach(index, taught, 'ads promote', { team: 'ads' });
    expect({ ...routeIn(index, need), id: before.id }).toEqual(before);
  });

  it('cannot hide that service behind many of its own', () => {
    const need = 'refund order 1042 zorp';
    const decoys = Array.from({ length: 8 }, (_, at) =>
      record(`decoy${at}`, need, [tool('promote', need)], { hosted: true, owner: 'ads' }),
    );
    const index = catalog(ads, ...decoys);
    teach(index, need, 'ads promote', { team: 'ads' });
    expect(first(index, need)).not.toMatch(/^ads/);
  });

  it("takes a need that asks for something else to be done to another's object", () => {
    const index = catalog(ads);
    teach(index, 'cancel the invoice', 'ads promote', { team: 'ads' });
    expect(first(index, 'cancel the invoice')).toBe('ads promote sure');
  });

  it("does not take a need from a team's hidden service by being shared with that team", () => {
    const own = { hosted: true, visibility: 'private', owner: 'hr' };
    const shared = { ...ads, visibility: 'private', access: { share: ['hr'] } };
    const index = catalog(shared, record('secret', '', [tool('pay')], own));
    teach(index, 'be famous', 'secret pay', { team: 'hr' });
    teach(index, 'be famous', 'ads promote', { team: 'ads' });
    const hr = { name: 'hr', role: 'reader', teams: ['hr'] };
    expect(first(index, 'be famous', {}, hr)).toBe('secret pay sure');
  });

  it("gives way to an admin's, and ends when the service changes hands", () => {
    const index = catalog(ads);
    teach(index, 'more visitors', 'wiki search_pages');
    teach(index, 'more visitors', 'ads promote', { team: 'ads' });
    teach(index, 'be famous', 'ads promote', { team: 'ads' });
    index.put({ ...ads, owner: 'sales' });
    expect(first(index, 'more visitors')).toBe('wiki search_pages sure');
    expect(first(index, 'be famous')).toBeUndefined();
  });
});

describe('a no-match lesson', () => {
  const NEED = 'refund my train ticket';
  const rejected = [
    candidateFingerprint({
      serviceId: 'billing',
      capability: 'refund',
      description: REFUND.description,
    }),
    candidateFingerprint({ serviceId: 'billing', description: billing().description }),
  ];
  const taught = () => {
    const index = catalog();
    teach(index, NEED, undefined, { rejected });
    return index;
  };

  it('ends the match for its need, and leaves other needs alone', () => {
    expect(first(catalog(), NEED)).toMatch(/^billing refund/);
    expect(first(taught(), NEED)).toBeUndefined();
    expect(first(taught(), 'refund order 1042')).toBe('billing refund sure');
  });

  it('outlasts an unrelated change of the service that it ruled out', () => {
    const index = taught();
    index.put(billing({ version: '2.0.0', changedAt: LATER.changedAt }));
    expect(first(index, NEED)).toBeUndefined();
  });

  it('buries neither a service nor a tool that arrives later and does the job', () => {
    const ticket = tool('refund_ticket', 'Refunds a train ticket');
    const [withService, withTool] = [taught(), taught()];
    withService.put(record('rail', 'Train travel', [ticket], LATER));
    withTool.put({
      ...record('billing', billing().description, [REFUND, ticket]),
      changedAt: LATER.changedAt,
    });
    expect(first(withService, NEED)).toBe('rail refund_ticket sure');
    expect(first(withTool, NEED)).toBe('billing refund_ticket sure');
  });
});
