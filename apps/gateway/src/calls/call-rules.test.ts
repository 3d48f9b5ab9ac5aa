import { reasonNotToCall } from './call-rules';

function service({ schemes = [], drift }: any = {}): any {
  const capabilities = [
    { kind: 'tool', name: 'read', annotations: { readOnlyHint: true } },
    { kind: 'tool', name: 'write' },
    { kind: 'prompt', name: 'greet' },
  ];
  const iface = {
    protocol: 'mcp',
    endpoint: 'https://example.com/mcp',
    auth: { schemes },
    capabilities,
  };
  return { name: 'hr', interfaces: [iface], drift };
}

const drift = { differences: [{ risky: true, protocol: 'mcp', capability: 'read' }] };

it('allows a read-only tool, and any tool of a service that opts in', () => {
  expect(reasonNotToCall(service(), undefined, 'read')).toBeUndefined();
  expect(reasonNotToCall(service({ drift }), 'all', 'write')).toBeUndefined();
});

it.each([
  [{}, undefined, 'write', /not marked read-only/],
  [{}, 'none', 'read', /takes no calls/],
  [{}, 'all', 'greet', /no such tool/],
  [{ schemes: ['bearer'] }, 'all', 'read', /needs credentials/],
  [{ drift }, 'all', 'read', /waiting for review/],
] as const)('refuses %j with call: %s the tool %s', (options, allowed, tool, reason) => {
  expect(reasonNotToCall(service(options), allowed, tool)).toMatch(reason);
});
