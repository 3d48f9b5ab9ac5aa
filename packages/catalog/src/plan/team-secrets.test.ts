import { REDACTED, SECRET_LIMITS, unresolvedSecret } from '@waypost/model';
import { maskedService, refuseCredentials } from './secrets';
import { resolveSecrets } from './team-secrets';

const withHeader = (key) => ({
  name: 'payroll',
  mcp: { url: 'http://payroll/mcp', readWith: { headers: { key } } },
});
const hosted = (declaration) => ({ kind: 'hosted' as const, declaration });

it.each([
  ['${secret:a}', '${secret:a}'],
  ['Bearer ${secret:a}', 'Bearer ${secret:a}'],
  ['${secret:user}:${secret:password}', '${secret:user}:${secret:password}'],
  ['hunter2:${secret:a}', REDACTED],
  ['${secret:a}hunter2', REDACTED],
  ['Bearer hunter2', REDACTED],
])('shows the header %s as %s', (text, shown) => {
  expect(maskedService(withHeader(text))).toEqual(withHeader(shown));
});

it.each([
  ['without a name', hosted(withHeader('${secret:}'))],
  ['that is not closed', hosted(withHeader('${secret:a'))],
  ['past the limit', hosted(withHeader('${secret:a}'.repeat(SECRET_LIMITS.references + 1)))],
  ['in a URL', hosted({ name: 'a', mcp: { url: 'http://a/mcp?key=${secret:a}' } })],
  ['in an audience', hosted({ name: 'a', mcp: { callWith: { oauth: oauthFor('${secret:a}') } } })],
  [
    "in a source's header",
    { kind: 'external', declaration: { url: 'a.example', headers: { key: '${secret:a}' } } },
  ],
])('refuses a reference %s', (_, source: any) => {
  expect(refuseCredentials(source)).toMatchObject({ code: 'secret-reference' });
});

function oauthFor(audience) {
  return { issuer: 'http://issuer', clientId: 'id', clientSecret: 'shh', audience };
}

it('puts a value in as it is, and leaves the given declaration alone', () => {
  const declared = withHeader('Bearer ${secret:a}');
  expect(resolveSecrets(declared, () => "$& $' $1")).toEqual({
    declaration: withHeader("Bearer $& $' $1"),
    problems: [],
  });
  expect(declared).toEqual(withHeader('Bearer ${secret:a}'));
});

it.each([
  ['is not ASCII', '${secret:a}', 'clé'],
  ['is repeated too often', '${secret:a}'.repeat(5), 'x'.repeat(SECRET_LIMITS.bytes)],
])('keeps a header from being sent when its secret %s', (_, text, value) => {
  const { declaration, problems } = resolveSecrets(withHeader(text), () => value);
  expect(problems).toMatchObject([{ code: 'secret-unusable', path: '/mcp/readWith/headers/key' }]);
  expect(unresolvedSecret(declaration.mcp.readWith)).toContain('"a"');
});
