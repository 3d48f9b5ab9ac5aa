import { parseProxyUrl, publicAddress, staysWithin, upstreamPath } from './proxy-path';

const pathFor = (upstream: string, url: string) =>
  upstreamPath(new URL(upstream), parseProxyUrl(url)!);

it.each([
  ['http://hr/rpc', '/agents/hr/a2a', '/rpc'],
  ['http://hr/rpc', '/agents/hr/a2a/', '/rpc'],
  ['http://hr/rpc/', '/agents/hr/a2a', '/rpc/'],
  ['http://hr/rpc/', '/agents/hr/a2a/tasks/1:cancel?x=%2F&y', '/rpc/tasks/1:cancel?x=%2F&y'],
  ['http://hr', '/agents/hr/a2a/message:send', '/message:send'],
  ['http://hr/mcp?tenant=a', '/agents/hr/mcp', '/mcp?tenant=a'],
  ['http://hr/mcp?tenant=a', '/agents/hr/mcp?ten%61nt=b&page=2', '/mcp?tenant=a&page=2'],
])('asks %s, for %s, at %s', (upstream, url, path) => {
  expect(pathFor(upstream, url)).toBe(path);
});

it.each(['/agents/h%72/a2a', '/%61gents/hr/a2a', '/agents/hr/a2ax', 'http://x/agents/hr/a2a'])(
  'does not take %s for a proxied URL',
  (url) => expect(parseProxyUrl(url)).toBeUndefined(),
);

it.each([
  '/..',
  '/../admin',
  '/tasks/../../admin',
  '/%2e%2e/admin',
  '/.%2E/admin',
  '/..%2fadmin',
  '/%252e%252e%252fadmin',
  '/%25252525252e',
  '/..\\admin',
  '/a%5c..%5cadmin',
  '/..;x/admin',
  '/.%09./admin',
  '/..%20/admin',
  '/%00',
  '//other.example/admin',
])('refuses the sub-path %s', (subPath) => expect(staysWithin(subPath)).toBe(false));

it.each([
  '',
  '/message:send',
  '/tasks/a..b',
  '/tasks/.hidden',
  '/tasks/caf%C3%A9',
  '/tasks/a%2Fb',
  '/100%',
])('lets the sub-path "%s" pass', (subPath) => expect(staysWithin(subPath)).toBe(true));

it.each([
  ['http://hr:8080/rpc/tasks/1?a=b&key=secret', 'https://example.com/agents/hr/a2a/tasks/1?a=b'],
  ['http://hr:8080/rpc/', 'https://example.com/agents/hr/a2a'],
  ['http://hr:8080/rpc-admin', undefined],
  ['https://auth.example.com/login', 'https://auth.example.com/login'],
])('shows the address %s as %s', (address, shown) => {
  const upstream = new URL('http://hr:8080/rpc?key=secret');
  expect(publicAddress(new URL(address), upstream, 'https://example.com/agents/hr/a2a')).toBe(
    shown,
  );
});
