import { startPublisher } from '@waypost/testing';
import { renewSignIn } from './kept-sign-in';

const RENEW = '/api/v1/sign-in/renew';

let server;
beforeAll(async () => (server = await startPublisher()));
afterEach(() => server.clear());
afterAll(() => server.stop());

const due = (expiresAt) => ({ token: 'old', session: 'first', renewAt: 1, expiresAt });

it('keeps the new session of an interrupted renewal, and the old token while it lasts', async () => {
  server.handle(RENEW, (_, response) =>
    response.end(JSON.stringify({ session: 'second', failure: 'The issuer is down' })),
  );
  const saved = [];
  const renew = (kept) => renewSignIn(server.origin, kept, (next) => void saved.push(next));
  expect(await renew(due(Date.now() + 600_000))).toBe('old');
  await expect(renew(due(2))).rejects.toMatchObject({ status: 503, message: 'The issuer is down' });
  expect(saved.map(({ session }) => session)).toEqual(['second', 'second']);
});

it('does not follow a redirect with the session', async () => {
  server.handle(RENEW, (_, response) => response.writeHead(307, { location: '/other' }).end());
  await expect(renewSignIn(server.origin, due(2), () => {})).rejects.toMatchObject({
    code: 'unexpected-answer',
  });
  expect(server.requests.map(({ path }) => path)).toEqual([RENEW]);
});
