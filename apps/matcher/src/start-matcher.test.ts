import { OPERATOR } from '@waypost/catalog';
import {
  ANONYMOUS,
  MatcherUnavailableError,
  routeRequestSchema,
  settingsSchema,
} from '@waypost/model';
import { SETTINGS } from '@waypost/store/testing';
import { eventually } from '@waypost/testing';
import { openBackends, routeBy, server } from './testing';

const BILLING = server('billing', 'Payments', { refund: 'Refunds an order' });
const WEATHER = server('weather', 'Forecasts for any city');

describe('a matcher without a model', () => {
  let backends;
  let running;
  const progress = () => backends.store.followers.progress();
  const settled = () =>
    eventually(async () =>
      expect(await progress()).toMatchObject({ pending: 0, ranking: 'lexical' }),
    );
  const best = async (need) => (await routeBy(backends.queues.match, need)).candidates[0]?.name;

  beforeAll(async () => {
    backends = await openBackends();
    await backends.publish(BILLING);
    running = await backends.start('off');
  });
  afterAll(() => backends.close());

  it('answers the match queue from what was stored before it started', async () => {
    expect(await best('refund order 1042')).toBe('billing');
    const found = await backends.queues.match.search(
      { text: 'payments', per: 'service', offset: 0, limit: 5 },
      ANONYMOUS,
    );
    expect(found.total).toBe(1);
  });

  it('has taken in every addition and removal once nothing is pending', async () => {
    await backends.publish(BILLING, WEATHER);
    await settled();
    expect(await best('weather in Oslo')).toBe('weather');
    await backends.publish(BILLING);
    await settled();
    expect(await best('weather in Oslo')).toBeUndefined();
  });

  it('rehearses a removal', async () => {
    const request = routeRequestSchema.parse({ need: 'refund' });
    const [{ serviceId }] = (await running.matcher.route(request, ANONYMOUS)).candidates;
    expect(
      await running.matcher.rehearse(
        { requests: [request], upsert: [], remove: [serviceId] },
        ANONYMOUS,
      ),
    ).toMatchObject([{ before: { outcome: 'matched' }, after: { outcome: 'no-match' } }]);
  });

  it('leaves unanswered what a rehearsal has no time for', async () => {
    const requests = [routeRequestSchema.parse({ need: 'refund' })];
    const rehearsal = { requests, upsert: [], remove: [], withinMs: 0 };
    expect(await running.matcher.rehearse(rehearsal, ANONYMOUS)).toEqual([]);
  });

  it('refuses part of a flood at once, answers the rest, and recovers', async () => {
    const answers = await Promise.allSettled(
      Array.from({ length: 600 }, () => routeBy(running.matcher, 'refund')),
    );
    const refused = answers.filter(({ status }) => status === 'rejected');
    expect(answers[0].status).toBe('fulfilled');
    expect(refused.length).toBeGreaterThan(0);
    expect(refused.every(({ reason }) => reason instanceof MatcherUnavailableError)).toBe(true);
    expect(await best('refund')).toBe('billing');
  });

  it("follows the operator's routing.require", async () => {
    const settings = settingsSchema.parse({
      ...SETTINGS,
      routing: { require: { trust: 'signed' } },
    });
    await backends.store.configuration.apply(
      OPERATOR,
      { settings, services: [] },
      { allowMassRemoval: true },
    );
    await settled();
    expect((await routeBy(running.matcher, 'refund')).rejected).toMatchObject([
      { reasons: [{ code: 'trust' }] },
    ]);
  });

  it('leaves the queue and the followers when it closes', async () => {
    await running.close();
    await expect(best('refund')).rejects.toThrow(MatcherUnavailableError);
    expect((await progress()).matchers).toBe(0);
  });

  it.each(['example/not-on-disk', './no-such-folder'])(
    'ranks by words, and says so, when it cannot have %s',
    async (model) => {
      const other = await backends.start(model);
      await settled();
      expect((await routeBy(other.matcher, 'refund')).rejected).toHaveLength(1);
      await other.close();
    },
  );
});
