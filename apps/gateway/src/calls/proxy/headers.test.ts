import { UnsecuredJWT } from 'jose';
import { headersForUpstream, isIssuedFor } from './headers';

it('passes only the cookie that is the service’s API key', () => {
  const { cookie } = headersForUpstream(
    { cookie: 'session=1; hr_key=2; other=3' },
    {
      callerAddress: '192.0.2.1',
      publicUrl: new URL('https://example.com'),
      auth: { schemes: ['apiKey'], apiKey: { in: 'cookie', name: 'hr_key' } },
      isOwnToken: () => false,
    },
  );
  expect(cookie).toBe('hr_key=2');
});

it.each([
  ['waypost', true],
  [['waypost'], true],
  [['waypost', 'hr'], false],
  ['hr', false],
  [undefined, false],
])('takes a JWT for the audience %j as Waypost’s own: %s', (aud, own) => {
  const oidc = {
    issuer: 'https://auth.example.com',
    audience: 'waypost',
    teamsClaim: 'groups',
    admins: [],
  };
  expect(
    isIssuedFor(
      { oidc, host: { publicUrl: 'https://example.com' } },
      new UnsecuredJWT({ aud }).encode(),
      'every',
    ),
  ).toBe(own);
});
