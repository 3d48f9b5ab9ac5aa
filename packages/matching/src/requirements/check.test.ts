import { requirementsSchema } from '@waypost/model';
import { iface, record, tool } from '../testing';
import { unmetRequirements } from './check';

const codes = (service, require) => unmetRequirements(service, require).map(({ code }) => code);
const withFace = (rest, capabilities = []) =>
  record('a', '', [], { interfaces: [iface(capabilities, rest)] });

describe('requirements', () => {
  const rich = record('rich', '', [], {
    owner: 'payments',
    hosted: true,
    trust: 'signed',
    maturity: 'stable',
    tags: ['Finance'],
    metadata: { region: 'eu', tier: 2 },
    interfaces: [
      iface([tool('refund', '', { tags: ['cards'], annotations: { readOnlyHint: true } })], {
        protocol: 'a2a',
        transport: 'JSONRPC',
        protocolVersions: ['0.3.0'],
        features: { streaming: true, pushNotifications: true },
        inputModes: ['text/plain', 'image/*'],
        outputModes: ['application/json; charset=utf-8'],
        auth: { schemes: ['oauth2'] },
      }),
    ],
  });
  const poor = record('poor', '', [], {
    identifier: 'urn:air:other.example:poor',
    interfaces: [
      iface([tool('pay')], { endpoint: 'http://other.example/mcp', auth: { schemes: ['other'] } }),
    ],
  });
  const asked = {
    protocol: 'A2A',
    protocolVersion: '0.3',
    transport: ['grpc', 'jsonrpc'],
    streaming: true,
    pushNotifications: true,
    inputModes: ['text/plain', 'image/png'],
    outputModes: 'application/json',
    canPresent: ['bearer', 'oauth2'],
    capability: 'refund',
    tags: ['finance', 'cards'],
    owner: 'payments',
    publisher: 'Example.com',
    hosted: true,
    trust: 'signed',
    maturity: 'stable',
    https: true,
    readOnly: true,
    metadata: { region: 'eu', tier: '2' },
  };

  it.each(Object.keys(requirementsSchema.shape))(
    '%s passes who meets it, and is the reason for who does not',
    (key) => {
      expect(codes(rich, { [key]: asked[key] })).toEqual([]);
      expect(codes(poor, { [key]: asked[key] })).toEqual([key]);
    },
  );

  it('gives every reason at once, in words', () => {
    expect(unmetRequirements(poor, { protocol: 'a2a', trust: 'signed', tags: ['a', 'b'] })).toEqual(
      [
        { code: 'protocol', message: 'Its protocol is mcp; a2a is required' },
        { code: 'tags', message: 'Its tags lack a and b' },
        { code: 'trust', message: 'Its trust is domain; at least signed is required' },
      ],
    );
  });

  it('takes false as no demand, except for hosted', () => {
    expect(codes(rich, { streaming: false, https: false, readOnly: false, hosted: false })).toEqual(
      ['hosted'],
    );
  });

  it('does not take version 0.3 for 0.30', () => {
    expect(codes(withFace({ protocolVersions: ['0.30'] }), { protocolVersion: '0.3' })).toEqual([
      'protocolVersion',
    ]);
  });

  it('does not mix what two interfaces offer', () => {
    const both = record('both', '', [], {
      interfaces: [iface([], { protocol: 'a2a', features: { streaming: true } }), iface()],
    });
    expect(codes(both, { protocol: 'mcp', streaming: true })).toEqual(['streaming']);
    expect(codes(both, { protocol: 'a2a', streaming: true })).toEqual([]);
  });

  it('does not mix what two bindings offer', () => {
    const service = withFace({
      alternates: [
        { endpoint: 'https://example.com/sse', transport: 'sse', protocolVersions: ['2024-11-05'] },
      ],
    });
    expect(codes(service, { transport: 'sse' })).toEqual([]);
    expect(codes(service, { transport: 'sse', protocolVersion: '2025-11-25' })).toHaveLength(1);
  });

  it.each([
    [{ schemes: [] }, [], true],
    [{ schemes: ['bearer'] }, [], false],
    [{ schemes: ['bearer'], optional: true }, [], true],
    [{ schemes: ['apiKey', 'mtls'], combinations: [['apiKey', 'mtls']] }, ['apiKey'], false],
    [{ schemes: ['apiKey', 'mtls'], combinations: [['apiKey', 'mtls']] }, ['mtls', 'apiKey'], true],
  ])('with auth %j, a caller who holds %j passes: %s', (auth, canPresent, passes) => {
    expect(codes(withFace({ auth }), { canPresent })).toEqual(passes ? [] : ['canPresent']);
  });

  it("goes by a capability's own auth and modes", () => {
    const service = withFace({ inputModes: ['text/plain'] }, [
      tool('open'),
      tool('guarded', '', { auth: { schemes: ['oauth2'] }, inputModes: ['audio/wav'] }),
    ]);
    expect(codes(service, { inputModes: 'audio/wav', canPresent: 'oauth2' })).toEqual([]);
    expect(codes(service, { inputModes: 'audio/wav', canPresent: [] })).toHaveLength(1);
  });

  it('needs something to call, and offers a stdio server only when asked', () => {
    const stdio = withFace({ endpoint: undefined, transport: 'stdio' });
    expect(codes(stdio, {})).toEqual(['endpoint']);
    expect(codes(stdio, { transport: 'stdio' })).toEqual([]);
    expect(codes(withFace({ endpoint: undefined }), {})).toEqual(['endpoint']);
    expect(codes(record('none', '', [], { interfaces: [] }), {})).toEqual(['endpoint']);
  });
});
