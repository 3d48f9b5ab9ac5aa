import { a2a, host, liveMcp, serviceOf } from '../samples.test-data';

const KEY = 's3cr3t-value';
const AT = 'https://api.example.org/mcp';

it.each([
  ['any name', { mcp: { url: `${AT}?k=${KEY}`, tools: [] } }],
  ['no name', { mcp: { url: `${AT}?${KEY}`, tools: [] } }],
  ['odd characters', { mcp: { url: `${AT}?v=(1)&key=a')${KEY}%2B`, tools: [] } }],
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

it('publishes a parameter that publicUrl gives on purpose', () => {
  const url = `${AT}?shop=north`;
  const { service } = host({ mcp: { url, publicUrl: url, tools: [] } });
  expect(service.interfaces[0].endpoint).toBe(url);
});
