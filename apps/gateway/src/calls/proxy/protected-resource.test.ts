import { publicChallenge } from './protected-resource';

const upstream = new URL('http://hr:8080/mcp');
const ours = 'https://example.com/.well-known/oauth-protected-resource/agents/hr/mcp';
const theirs = 'resource_metadata="http://hr:8080/.well-known/oauth-protected-resource/mcp"';

it.each([
  [undefined, `Bearer resource_metadata="${ours}"`],
  ['Bearer', `Bearer resource_metadata="${ours}"`],
  [`Bearer ${theirs}`, `Bearer resource_metadata="${ours}"`],
  [`Bearer ${theirs}, scope="hr"`, `Bearer resource_metadata="${ours}", scope="hr"`],
  [
    `bearer error="invalid_token", ${theirs}`,
    `Bearer resource_metadata="${ours}", error="invalid_token"`,
  ],
  ['Basic realm="hr"', `Bearer resource_metadata="${ours}", Basic realm="hr"`],
])('leads the challenge %s to the public metadata', (challenge, expected) => {
  expect(publicChallenge(challenge, upstream, ours)).toBe(expected);
});

it('only takes out an internal address when there is no metadata to lead to', () => {
  const elsewhere = 'Bearer resource_metadata="https://auth.example.com/hr"';
  expect(publicChallenge(`Bearer ${theirs}, scope="hr"`, upstream, undefined)).toBe(
    'Bearer scope="hr"',
  );
  expect(publicChallenge(elsewhere, upstream, undefined)).toBe(elsewhere);
  expect(publicChallenge(undefined, upstream, undefined)).toBeUndefined();
});
