import { reportDocument } from '..';
import { a2a, bytesOf, entry, faults, mcp } from '../samples.test-data';

const faultsOf = (json, fileName?: string) => faults(reportDocument(bytesOf(json), { fileName }));

it.each([
  [a2a({ signatures: [{ protected: 'e30' }] }), 'missing-field /signatures/0/signature'],
  [
    a2a({ capabilities: { extendedAgentCard: 'yes' } }),
    'wrong-type /capabilities/extendedAgentCard',
  ],
  [mcp({ version: '^1.0.0' }), 'invalid-value /version'],
  [mcp({ version: '1.x' }), 'invalid-value /version'],
  [mcp({ icons: [{}] }), 'missing-field /icons/0/src'],
  [
    mcp({ packages: [{ registryType: 'npm', identifier: 'rates' }] }),
    'missing-field /packages/0/transport',
  ],
  [
    { entries: [entry('billing', { trustManifest: {} })] },
    'missing-field /entries/0/trustManifest/identity',
  ],
  [{ entries: [entry('billing', { digest: 'md5:00' })] }, 'invalid-digest /entries/0/digest'],
  [
    { entries: [entry('billing', { data: a2a({ signatures: 'none' }) })] },
    'wrong-type /entries/0/data/signatures',
  ],
])('finds a violation in a member that reading does not need (%#)', (json, fault) => {
  expect(faultsOf(json)).toEqual([fault]);
});

it('does not repeat what the reader has reported', () => {
  expect(faultsOf(a2a({ defaultInputModes: 'text/plain' }))).toEqual([
    'wrong-type /defaultInputModes',
  ]);
});

it('asks an AI Catalog for its version, but not an ARD manifest', () => {
  expect(faultsOf({ entries: [] }, 'ai-catalog.json')).toEqual(['missing-field /specVersion']);
  expect(faultsOf({ entries: [] }, 'ard.json')).toEqual([]);
});

it('reports no name for a card that has none', () => {
  expect(reportDocument(bytesOf(mcp({ name: undefined })))).not.toHaveProperty('name');
});

it('reports on a list of 200,000 faulty items under a very long name', () => {
  const faulty = Array(200_000).fill(0);
  for (const skills of [[{ id: 'a', tags: faulty }], { ['x'.repeat(500_000)]: { tags: faulty } }])
    expect(reportDocument(bytesOf(a2a({ skills }))).readable).toBe(true);
});

it.each([
  ['http://a.example/a2a', ['insecure-interface']],
  ['http://localhost:8080/a2a', []],
  ['https://a.example/a2a', []],
])('judges the endpoint %s as inspect does, also in an inline card', (url, codes) => {
  const card = a2a({
    supportedInterfaces: [{ url, protocolBinding: 'JSONRPC', protocolVersion: '1.0' }],
  });
  const catalog = { entries: [entry('inline', { data: card })] };
  for (const document of [card, catalog]) {
    const found = reportDocument(bytesOf(document)).problems.map(({ code }) => code);
    expect(found.filter((code) => code === 'insecure-interface')).toEqual(codes);
  }
});

it.each([
  ['skils', 'Did you mean "skills"?'],
  ['nmae', 'Did you mean "name"?'],
  ['securitySchemas', 'Did you mean "securitySchemes"?'],
  ['pricing', 'Move it to "capabilities.extensions".'],
])('advises on the unknown member %s', (key, advice) => {
  expect(reportDocument(bytesOf(a2a({ [key]: [] }))).problems).toMatchObject([
    { code: 'unknown-member', message: `A2A has no such member. ${advice}` },
  ]);
});
