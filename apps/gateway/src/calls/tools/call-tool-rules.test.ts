import { reasonNotToCall } from './call-tool-rules';

function service({ schemes = [], credentials = {} }: any, call?: string): any {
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
  const record = { id: 'hr', interfaces: [iface] };
  return { record, declaration: { mcp: { call } }, callRules: { credentials } };
}

it.each([
  [{}, undefined, 'read'],
  [{}, 'all', 'write'],
  [{ schemes: ['bearer'], credentials: { mcp: {} } }, undefined, 'read'],
])('allows %j with call: %s the tool %s', (options, call, tool) => {
  expect(reasonNotToCall(service(options, call), tool)).toBeUndefined();
});

it.each([
  [{}, undefined, 'write', /not marked read-only/],
  [{}, 'none', 'read', /takes no calls/],
  [{}, 'all', 'greet', /no such tool/],
  [{ schemes: ['bearer'] }, 'all', 'read', /needs credentials/],
] as const)('refuses %j with call: %s the tool %s', (options, call, tool, reason) => {
  expect(reasonNotToCall(service(options, call), tool)).toMatch(reason);
});
