import { addressList, callerAddress, rateKey } from './caller-address';

describe("a caller's address", () => {
  const trusted = addressList(['10.0.0.0/8', '192.0.2.7', 'fd00::/8']);

  it.each([
    ['is the peer when no proxy is in front', '203.0.113.5', '', '203.0.113.5'],
    ['ignores what an untrusted peer claims', '203.0.113.5', '198.51.100.1', '203.0.113.5'],
    ['is what a trusted proxy saw', '10.1.1.1', '203.0.113.5', '203.0.113.5'],
    ['passes over a chain of trusted proxies', '10.1.1.1', '203.0.113.5, 192.0.2.7', '203.0.113.5'],
    [
      'ignores what the caller wrote before that',
      '10.1.1.1',
      '10.9.9.9, 203.0.113.5',
      '203.0.113.5',
    ],
    ['trusts a mapped IPv4 peer as itself', '::ffff:10.1.1.1', '203.0.113.5', '203.0.113.5'],
    ['drops a port', 'fd00::1', '[2001:db8::5]:443, 10.0.0.1:80', '2001:db8::5'],
    ['stops at a hop that is no address', '10.1.1.1', '203.0.113.5, unknown', '10.1.1.1'],
  ])('%s', (_title, peer, forwardedFor, expected) => {
    expect(callerAddress(peer, forwardedFor, trusted)).toBe(expected);
  });

  it('counts a whole IPv6 /64 as one caller', () => {
    expect(rateKey('2001:DB8:0:0:1::5')).toBe(rateKey('2001:db8::ffff'));
    expect(rateKey('2001:db8:0:1::5')).not.toBe(rateKey('2001:db8::5'));
    expect(rateKey('203.0.113.5')).not.toBe(rateKey('203.0.113.6'));
  });
});
