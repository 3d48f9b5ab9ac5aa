import { Throttle } from './throttle';

const request = (address, token, caller?): any => ({
  address,
  caller,
  headers: { authorization: `Bearer ${token}` },
});

it('keeps room in the queue while one address floods it with made-up tokens', async () => {
  const addresses: any = { keyOf: ({ address }) => address };
  const throttle = new Throttle(undefined, undefined, addresses);
  throttle.recognize(request('ingress', 'valid', { id: 'tok_1' }));

  const flood = Array.from({ length: 5000 }, (_, n) => throttle.waitInQueue(request('ingress', n)));
  const others = [request('ingress', 'valid'), request('elsewhere', 'not seen yet')];
  const [refused, served] = await Promise.all([
    Promise.allSettled(flood).then((all) => all.filter(({ status }) => status === 'rejected')),
    Promise.allSettled(others.map((other) => throttle.waitInQueue(other))),
  ]);
  expect(served.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled']);
  expect(refused).toHaveLength(5000 - 2048);
});
