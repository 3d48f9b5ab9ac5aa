import { Guard, isPublicAddress } from './guard';
import { proxyChooser } from './http-proxy';

// Nothing here opens a socket or looks up a name.

it.each([
  ['93.184.215.14', true],
  ['2606:2800:21f::1', true],
  ['::ffff:93.184.215.14', true],
  ['64:ff9b::5db8:d70e', true],
  ['0.0.0.0', false],
  ['10.1.2.3', false],
  ['100.64.0.1', false],
  ['127.8.9.10', false],
  ['168.63.129.16', false],
  ['169.254.169.254', false],
  ['172.31.255.255', false],
  ['192.0.0.192', false],
  ['192.168.0.1', false],
  ['198.18.0.1', false],
  ['224.0.0.1', false],
  ['255.255.255.255', false],
  ['::', false],
  ['::1', false],
  ['::7f00:1', false],
  ['::ffff:10.0.0.1', false],
  ['64:ff9b::a00:1', false],
  ['64:ff9b:1::1', false],
  ['2001::1', false],
  ['2001:db8::1', false],
  ['2002:7f00:1::', false],
  ['fd00:ec2::254', false],
  ['fe80::1%eth0', false],
  ['ff02::1', false],
])('knows whether %s is public: %s', (address, expected) => {
  expect(isPublicAddress(address)).toBe(expected);
});

const allow = [
  '10.20.0.0/16',
  'fd12::/16',
  '192.168.1.5',
  'Tools.Corp',
  '*.svc.corp',
  'db.corp:8080',
];
const connectTo = { '*.example.org': 'http://127.0.0.1:1', 'a.example.org': 'http://127.0.0.1:2' };

function outcome(internet: boolean, url: string, reach: any) {
  const route = new Guard({ internet, allow, connectTo }).route(new URL(url), reach);
  if (route.kind === 'mapped') return `port ${route.target.port}`;
  return route.kind === 'resolved' ? route.reach : route.kind;
}

it.each([
  ['http://10.9.9.9', 'any', 'any', 'any'],
  ['http://billing:8080', 'any', 'any', 'any'],
  ['http://10.20.3.4', 'allowed', 'allowed', 'allowed'],
  ['http://[::ffff:10.20.3.4]', 'allowed', 'allowed', 'allowed'],
  ['http://[fd12::1]', 'allowed', 'allowed', 'allowed'],
  ['http://192.168.1.5:99', 'allowed', 'allowed', 'allowed'],
  ['http://192.168.1.6', 'allowed', 'refused', 'refused'],
  ['http://tools.corp.', 'allowed', 'any', 'any'],
  ['http://a.svc.corp', 'allowed', 'any', 'any'],
  ['http://db.corp:8080', 'allowed', 'any', 'any'],
  ['http://db.corp:5432', 'allowed', 'allowed', 'refused'],
  ['http://notsvc.corp', 'allowed', 'allowed', 'refused'],
  ['http://10.20.3.4', 'public', 'refused', 'refused'],
  ['http://tools.corp', 'public', 'public', 'refused'],
  ['https://93.184.215.14', 'public', 'public', 'refused'],
  ['http://localhost', 'public', 'refused', 'refused'],
  ['http://x.localhost.', 'allowed', 'refused', 'refused'],
  ['http://2130706433', 'public', 'refused', 'refused'],
  ['http://0x7f.1', 'public', 'refused', 'refused'],
  ['http://0177.0.0.1', 'public', 'refused', 'refused'],
  ['http://[::1]', 'public', 'refused', 'refused'],
  ['https://b.example.org', 'public', 'port 1', 'port 1'],
  ['https://A.example.org:8443', 'public', 'port 2', 'port 2'],
  ['https://notexample.org', 'public', 'public', 'refused'],
])('routes %s at reach %s as %s, and without the internet as %s', (url, reach, open, closed) => {
  expect([outcome(true, url, reach), outcome(false, url, reach)]).toEqual([open, closed]);
});

it.each([
  ['https://a.example', 'secure.corp'],
  ['http://a.example', 'plain.corp'],
  ['https://inside.example', undefined],
  ['https://deep.inside.example', undefined],
  ['https://notinside.example', 'secure.corp'],
  ['https://x.dotted.example', undefined],
  ['https://ported.example:8443', undefined],
  ['https://ported.example', 'secure.corp'],
  ['https://10.4.4.4', undefined],
  ['http://127.0.0.1:4000', undefined],
])('sends %s through the proxy %s', (url, proxy) => {
  const choose = proxyChooser({
    HTTPS_PROXY: 'secure.corp:3128',
    http_proxy: 'http://plain.corp',
    NO_PROXY: 'inside.example, .dotted.example,ported.example:8443 10.0.0.0/8',
  });
  expect(choose(new URL(url))?.url.hostname).toBe(proxy);
});

it('names the variable, and not its value, when a proxy cannot be used', () => {
  expect(() => proxyChooser({ HTTPS_PROXY: 'socks5://user:secret@host' })).toThrow(
    /^HTTPS_PROXY must be the URL of an HTTP or HTTPS proxy$/,
  );
});
