import { a2a, host, liveMcp, serviceOf } from '../samples.test-data';

const KEY = 's3cr3t-value';
const AT = 'https://api.example.org/mcp';

it.each([
  ['any name', { mcp: { url: `${AT}?k=${KEY}`, tools: [] } }],
  ['no name', { mcp: { url: `${AT}?${KEY}`, tools: [] } }],
  ['odd characters', { mcp: { url: `${AT}?v=(1)&key=a')${KEY}%2B`, tools: [] } }],
  ['a semicolon before it', { mcp: { url: `${AT}?v=1;apiKey=${KEY}`, tools: [] } }],
  ['a second question mark', { mcp: { url: `${AT}?region=eu?apiKey=${KEY}`, tools: [] } }],
  ['a place in the path', { mcp: { url: `${AT};apiKey=${KEY}/x`, tools: [] } }],
  ['a place in the fragment', { mcp: { url: `${AT}#apiKey=${KEY}`, tools: [] } }],
  ['a spelled-out agent', { a2a: { url: `${AT}?sig=${KEY}`, skills: [] } }],
  ['a public URL', { mcp: { url: AT, publicUrl: `${AT}?token=${KEY}`, tools: [] } }],
  ['an earlier URL', { mcp: { url: AT } }, { mcp: liveMcp(`${AT}?k=${KEY}`) }],
  [
    'a card that repeats it',
    { a2a: { url: `https://api.example.org?apiKey=${KEY}` } },
    { a2a: serviceOf(a2a({ description: `Opened with ${KEY}` })) },
  ],
])('publishes no key with %s', (_, declaration, ...readings) => {
  expect(JSON.stringify(host(declaration, ...readings).service)).not.toContain(KEY);
});

it.each([
  '?region=eu&api-version=2024-05-01',
  '?project_ref=abcd1234&read_only=true',
  '?tenantId=4200&tools=a,b',
  '?shop=north&page=2',
  ';v=2#top',
])('publishes %s, which callers need', (end) => {
  const { service, problems } = host({ mcp: { url: AT + end, tools: [] } });
  expect([service.interfaces[0].endpoint, problems]).toEqual([AT + end, []]);
});

it.each(['?pass=sesame', '?k=sesame', '?api=sesame', ';key=abc', '#key=abc'])(
  'leaves out %s, though it is short',
  (end) => {
    const { service, problems } = host({ mcp: { url: AT + end, tools: [] } });
    expect([service.interfaces[0].endpoint, problems]).toMatchObject([
      AT,
      [{ code: 'secret-in-url' }],
    ]);
  },
);

it('publishes a parameter that publicUrl gives on purpose', () => {
  const url = `${AT}?shop=North-17`;
  const { service } = host({ mcp: { url, publicUrl: url, tools: [] } });
  expect(service.interfaces[0].endpoint).toBe(url);
});
