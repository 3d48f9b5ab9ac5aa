import { listing, SETTINGS } from '@waypost/store/testing';
import { compose, diffComposed } from './render';

function agentAt(endpoint, proxy) {
  const iface = {
    protocol: 'a2a',
    endpoint,
    transport: 'JSONRPC',
    protocolVersions: ['1.0'],
    auth: { schemes: [] },
    features: {},
    capabilities: [],
  };
  const { service } = listing('billing', { interfaces: [iface] });
  return compose(
    { name: 'billing', a2a: { url: 'https://billing.example', proxy } },
    { a2a: service },
    SETTINGS,
  );
}

it.each([
  [true, { field: 'upstream' }],
  [
    false,
    {
      field: 'endpoint',
      before: 'https://billing.example/old',
      after: 'https://billing.example/new',
    },
  ],
])('finds a moved endpoint risky, with proxy: %s', (proxy, told) => {
  const [before, after] = ['old', 'new'].map((path) =>
    agentAt(`https://billing.example/${path}`, proxy),
  );
  expect(diffComposed(before, after)).toEqual([
    { kind: 'changed', risky: true, protocol: 'a2a', ...told },
  ]);
});
