import { nextHealth } from './next-health';

function statesAfter(...probes) {
  let known = { health: {}, suspects: [] };
  return probes.map((state) => {
    known = nextHealth(known, new Map([['mcp x', { state }]]), 'now');
    return known.health['mcp x']?.state ?? 'unknown';
  });
}

it('changes nothing for one lost probe', () => {
  expect(statesAfter('up', 'down', 'up', 'down', 'up')).toEqual(['up', 'up', 'up', 'up', 'up']);
});

it('takes an interface out on the second failure, and back on the first success', () => {
  expect(statesAfter('down', 'wrong-protocol', 'down', 'needs-auth')).toEqual([
    'unknown',
    'wrong-protocol',
    'down',
    'needs-auth',
  ]);
});

it('forgets an interface that the service no longer has', () => {
  const known = { health: { 'mcp old': { state: 'down', since: 'then' } }, suspects: [] };
  expect(nextHealth(known, new Map([['mcp new', { state: 'up' }]]), 'now').health).toEqual({
    'mcp new': { state: 'up', since: 'now' },
  });
});

it('says that a service which was stopped is now slow, and renews no other cause', () => {
  const known = {
    health: { key: { state: 'down', since: 'then', detail: 'Refused' } },
    suspects: [],
  };
  const after = (found) => nextHealth(known, new Map([['key', found]]), 'now').health.key;
  expect(after({ state: 'down', detail: 'Reset' })).toEqual(known.health.key);
  expect(after({ state: 'down', detail: 'Slow', timedOut: true })).toEqual({
    state: 'down',
    since: 'then',
    detail: 'Slow',
  });
});
