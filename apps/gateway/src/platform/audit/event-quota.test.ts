import { ANONYMOUS } from '@waypost/model';
import { EventQuota } from './event-quota';

const refusal = (actor) => ({ actor, action: 'request.refused', subject: 'GET /' }) as const;
const OWNER = { id: 'tok_1', name: 'ci', role: 'owner', teams: ['hr'] };

it('counts what many addresses send past the quota, and still records a signed-in caller', () => {
  const quota = new EventQuota(60_000);
  const taken = Array.from({ length: 5000 }, (_, at) => quota.take(refusal(ANONYMOUS), `${at}`));
  expect(taken.filter(Boolean)).toHaveLength(100);
  for (let count = 0; count < 23; count++)
    expect(quota.take(refusal(OWNER), OWNER.id)).toBe(count < 20);

  expect(quota.endIfDue()).toEqual([]);
  expect(quota.end()).toMatchObject([
    { actor: 'anonymous', details: { omitted: 4900 } },
    { actor: OWNER, details: { omitted: 3 } },
  ]);
  expect(quota.take(refusal(OWNER), OWNER.id)).toBe(true);
});
