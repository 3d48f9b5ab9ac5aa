import { ANONYMOUS, routeRequestSchema } from '@waypost/model';
import fc from 'fast-check';
import { normalized, quantize } from './indexing/vectors';
import { billing, idsOf, indexOf, OTHERS, record, routeIn, searchIn, tool } from './testing';

const WORDS = [
  'refund',
  'refunding',
  'order',
  'reorder',
  'invoice',
  'invoicer',
  'parcel',
  'flight',
  'city',
  'the',
];
const text = fc
  .array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 6 })
  .map((words) => words.join(' '));
const services = (prefix, rest = {}) =>
  fc
    .array(fc.tuple(fc.nat(7), text, fc.array(text, { maxLength: 3 })), { maxLength: 12 })
    .map((rows) =>
      rows.map(([n, description, tools]) =>
        record(
          `s${n}`,
          description,
          tools.map((name) => tool(name)),
          { id: prefix + n, sourceId: prefix, ...rest },
        ),
      ),
    );

function answers(index, need) {
  const facets = [{ field: 'displayName', limit: 20, minCount: 1 }];
  return [
    { ...routeIn(index, need), id: '' },
    searchIn(index, { text: need, includeNear: true, facets }),
  ];
}

describe('the index', () => {
  it('answers outsiders exactly as if private services did not exist', () => {
    const hidden = services('hidden', { visibility: 'private', owner: 'hr', hosted: true });
    const property = fc.property(services('open'), hidden, text, (open, secret, need) => {
      expect(answers(indexOf(...secret, ...open), need)).toEqual(answers(indexOf(...open), need));
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('shows a private service to its own team alone', () => {
    const index = indexOf(billing({ visibility: 'private', owner: 'payments' }));
    const outcomeFor = (team) =>
      routeIn(index, 'refund', {}, { name: 'n', role: 'reader', teams: [team] }).outcome;
    expect(['payments', 'hr'].map(outcomeFor)).toEqual(['matched', 'no-match']);
  });

  it('answers after any run of changes as one built afresh would', () => {
    const index = indexOf();
    const present = new Map();
    const property = fc.property(services('a'), fc.nat(7), text, (changed, removed, need) => {
      for (const service of changed) {
        index.put(service);
        present.set(service.id, service);
      }
      index.remove(`a${removed}`);
      present.delete(`a${removed}`);
      expect(answers(index, need)).toEqual(answers(indexOf(...present.values()), need));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('rehearses changes without making them', () => {
    const index = indexOf(billing(), ...OTHERS);
    const before = answers(index, 'refund order');
    const rehearsed = index.rehearse(
      {
        upsert: [{ record: record('returns', 'Refunds an order') }],
        remove: ['billing'],
        requests: [{ request: routeRequestSchema.parse({ need: 'refund order' }) }],
      },
      ANONYMOUS,
    );
    expect(rehearsed).toMatchObject([
      {
        before: { candidates: [{ serviceId: 'billing' }] },
        after: { candidates: [{ serviceId: 'returns' }] },
      },
    ]);
    expect(answers(index, 'refund order')).toEqual(before);
  });
});

describe('the index with vectors', () => {
  const direction = (seed) =>
    normalized(
      Float32Array.from(fc.sample(fc.boolean(), { seed, numRuns: 384 }), (up) => (up ? 1 : -1)),
    );
  const MONEY_BACK = direction(0);
  const route = (index, need) =>
    index.route(routeRequestSchema.parse({ need }), {
      caller: ANONYMOUS,
      embedding: { whole: MONEY_BACK, phrases: [] },
    });
  let seed = 0;
  function embedAll(index) {
    for (const service of index.nextUnembedded(Infinity)) {
      index.setVectors(
        service,
        service.texts.map((passage) =>
          quantize(passage.includes('card that paid') ? MONEY_BACK : direction(++seed)),
        ),
      );
    }
    return index;
  }

  it('finds by meaning what shares no word with the need', () => {
    const crowd = Array.from({ length: 200 }, (_, n) => record(`a${n}`, 'Something else'));
    const { candidates } = route(embedAll(indexOf(billing(), ...crowd)), 'money back');
    expect(candidates).toMatchObject([
      { capability: 'refund', why: ['close in meaning to tool refund (1.00)'] },
    ]);
  });

  it('offers a guess below the cutoff as unsure when it stands out, and not when others are as close', () => {
    const decide = (...cosines) => {
      const names = ['leave', 'rates', 'wiki', 'trips', 'desk', 'rooms'];
      const index = indexOf(...names.map((name) => record(name, '')));
      for (const service of index.nextUnembedded(Infinity)) {
        const at = names.indexOf(service.id);
        const vector = new Float32Array(8).fill(cosines[at], 0, 1);
        vector[at + 1] = Math.sqrt(1 - cosines[at] ** 2);
        index.setVectors(service, [quantize(vector)]);
      }
      const embedding = { whole: Float32Array.of(1, 0, 0, 0, 0, 0, 0, 0), phrases: [] };
      const request = routeRequestSchema.parse({ need: 'holiday allowance' });
      return index.route(request, { caller: ANONYMOUS, embedding });
    };
    expect(decide(0.24, 0.1, 0.1, 0.1, 0.1, 0.1)).toMatchObject({
      certainty: 'unsure',
      candidates: [{ serviceId: 'leave', score: 0.5 }],
    });
    expect(decide(0.24, 0.23, 0.23, 0.23, 0.23, 0.23).outcome).toBe('no-match');
  });

  it('scores a service by its words until it has vectors', () => {
    const index = embedAll(indexOf(...OTHERS));
    index.put(billing());
    expect(idsOf(route(index, 'refund order 1042').candidates)).toEqual(['billing']);
  });

  it('keeps vectors while the text stays, and refuses those of an older text', () => {
    const index = indexOf(billing());
    const [stale] = index.nextUnembedded(1);
    embedAll(index).put(billing({ health: 'up', revision: 2 }));
    expect(index.unembeddedCount).toBe(0);
    index.put(billing({ description: 'Changed' }));
    index.setVectors(
      stale,
      stale.texts.map(() => quantize(MONEY_BACK)),
    );
    expect(index.unembeddedCount).toBe(1);
  });
});
