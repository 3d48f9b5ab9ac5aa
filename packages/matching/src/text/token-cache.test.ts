import { TokenCache } from './token-cache';

it('computes a token once, whatever its case and place', () => {
  const compute = jest.fn((token) => token.length);
  const cache = new TokenCache(compute);
  expect([cache.get('Order', 0, 5), cache.get('an ORDER', 3, 8)]).toEqual([5, 5]);
  expect(compute.mock.calls).toEqual([['order']]);
});

it('tells tokens apart when they share a slot', () => {
  const cache = new TokenCache(Number);
  const numbers = Array.from({ length: 20_000 }, (_, n) => n * 7919);
  const wrong = [...numbers, ...numbers].filter((n) => cache.get(`${n}`, 0, `${n}`.length) !== n);
  expect(wrong).toEqual([]);
});
