import { readJson } from '../..';

const url = 'https://example.org/mcp';
const PUBLISHED = { url: 'https://example.org/.well-known/mcp.json' };
const ON_DISK = { fileName: 'mcp.json' };
const card = { name: 'tides', serverUrl: 'https://example.org/help', tools: [{ name: 'high' }] };
const other = (message) => ({
  kind: null,
  problems: [{ message: expect.stringMatching(message) }],
});

describe.each([PUBLISHED, ON_DISK, {}])('read with %j', (options) => {
  it.each([
    { ...card, transport: 'docs_only' },
    { ...card, transport: { type: 'none' } },
    { ...card, status: 'Manifest only' },
    { ...card, available: false },
    { serverInfo: { name: 'tides', status: 'not-implemented' }, endpoint: url },
  ])('%j is a notice', (json) => {
    expect(readJson(json, options)).toMatchObject(other(/a notice that no such service/));
  });

  it.each([
    { mcpServers: { tides: { url }, files: { command: 'npx' } } },
    { name: 'plugin', mcpServers: { tides: { url }, files: { command: 'npx' } } },
    { servers: { tides: { url } }, inputs: [] },
    { mcp: { servers: { tides: { url } } } },
  ])("%j is a host's configuration", (json) => {
    expect(readJson(json, options)).toMatchObject(other(/launch configuration.*init --from/));
  });

  it.each([
    { ...card, status: 'beta', transport: 'http' },
    { ...card, transports: [{ type: 'static' }, { type: 'sse', url }] },
    { name: 'Harbour', mcpServers: { tides: { url } } },
  ])('%j is a card', (json) => expect(readJson(json, options).kind).toBe('mcp'));
});

it('takes a bare map of addresses for a list of servers only when a site publishes it', () => {
  const json = { mcpServers: { tides: { url } } };
  expect([readJson(json, PUBLISHED).kind, readJson(json, ON_DISK).kind]).toEqual(['mcp', null]);
});

it('says which server of a list was left out', () => {
  const { problems } = readJson({ servers: [{ name: 'a', url }, { name: 'b' }] }, PUBLISHED);
  expect(problems).toContainEqual(
    expect.objectContaining({ code: 'missing-endpoint', path: '/servers/1' }),
  );
});
