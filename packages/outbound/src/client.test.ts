import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { limitsSchema } from '@waypost/model';
import { eventually, startPublisher } from '@waypost/testing';
import type { Publisher } from '@waypost/testing';
import { useTestResources } from './testing';

const resources = useTestResources();
let site: Publisher;
let other: Publisher;

beforeEach(async () => {
  [site, other] = await Promise.all([
    resources.started(startPublisher()),
    resources.started(startPublisher()),
  ]);
});

const own = (settings = {}, headers = {}) =>
  resources.outbound(settings).clientFor({ namedBy: 'operator', url: site.origin, headers });
const mapped = (headers = {}) =>
  resources
    .outbound({ network: site.network() })
    .clientFor({ namedBy: 'caller', url: 'https://a.example', headers });

describe('the guard', () => {
  it('lets a redirect stay on the named origin, and sends nothing to another private one', async () => {
    site.redirect('/one', '/two');
    site.redirect('/two', `${other.origin}/three`);
    const client = own();
    expect(await client.get(`${site.origin}/one`)).toMatchObject({ code: 'address-refused' });
    await expect(client.fetch(`${site.origin}/one`)).rejects.toMatchObject({
      code: 'address-refused',
    });
    await expect(
      client.dispatcher.request({ origin: other.origin, path: '/', method: 'GET' }),
    ).rejects.toMatchObject({ code: 'address-refused' });
    expect(site.requests).toHaveLength(4);
    expect(other.requests).toEqual([]);
  });

  it('lets a caller into network.allow, but not the documents found there', async () => {
    const grant = { namedBy: 'caller', url: site.origin } as const;
    expect(await resources.outbound().refusal(grant)).toMatch(/network\.allow/);
    expect(await resources.outbound().clientFor(grant).get(site.origin)).toMatchObject({
      ok: false,
    });
    expect(site.requests).toEqual([]);

    const outbound = resources.outbound({ network: { allow: ['127.0.0.1/32'] } });
    expect(await outbound.refusal(grant)).toBeUndefined();
    expect(await outbound.clientFor(grant).get(site.origin)).toMatchObject({ status: 404 });
    expect(await outbound.clientFor(grant).get(other.origin)).toMatchObject({ ok: false });
    expect(other.requests).toEqual([]);
  });

  it('checks what a name resolves to, even while the operator holds a connection to it', async () => {
    const lookup = async () => [{ address: '127.0.0.1', family: 4 }];
    const outbound = resources.outbound({ network: { internet: true } }, { lookup });
    const url = `http://inside.example:${site.port}/`;
    expect(await outbound.clientFor({ namedBy: 'operator', url }).get(url)).toMatchObject({
      ok: true,
    });
    expect(await outbound.clientFor({ namedBy: 'caller', url }).get(url)).toMatchObject({
      code: 'address-refused',
    });
    expect(await outbound.refusal({ namedBy: 'caller', url })).toMatch(/not a public address/);
    expect(site.requests).toHaveLength(1);
  });

  it('looks up no name without the internet, unless the operator named it', async () => {
    const lookup = jest.fn(async () => [{ address: '127.0.0.1', family: 4 }]);
    const url = `http://named.example:${site.port}/`;
    const client = resources.outbound({}, { lookup }).clientFor({ namedBy: 'operator', url });
    await client.get(url);
    await client.get(`http://unnamed.example:${site.port}/`);
    expect(lookup.mock.calls).toEqual([['named.example']]);
  });

  it('applies a change of settings to connections that are open', async () => {
    let allow = ['127.0.0.1'];
    const settings = () => ({
      network: { internet: false, allow, connectTo: {} },
      limits: limitsSchema.parse({}),
    });
    const client = resources
      .outbound({}, { settings })
      .clientFor({ namedBy: 'caller', url: site.origin });
    expect((await client.get(site.origin)).ok).toBe(true);
    allow = [];
    expect((await client.get(site.origin)).ok).toBe(false);
  });
});

describe('a document fetch', () => {
  it('keeps the URL and the Host under connectTo, and says who it is', async () => {
    site.serve('https://a.example/doc', 'hello');
    const answer = await mapped().get('https://a.example/doc');
    expect(answer).toMatchObject({ url: 'https://a.example/doc', body: Buffer.from('hello') });
    expect(site.requests[0]?.headers).toMatchObject({
      host: 'a.example',
      'user-agent': expect.stringMatching(/^Waypost\/1\.2\.3/),
    });
  });

  it.each(['get', 'fetch'] as const)(
    '%s sends credentials to the named origin alone',
    async (way) => {
      site.redirect('https://a.example/1', 'https://b.example/2');
      site.redirect('https://b.example/2', 'https://a.example/3');
      await mapped({ 'X-Key': 'secret' })[way]('https://a.example/1', { headers: { cookie: 'c' } });
      expect(site.requests.map(({ headers }) => [headers['x-key'], headers.cookie])).toEqual([
        ['secret', 'c'],
        [undefined, undefined],
        ['secret', 'c'],
      ]);
    },
  );

  it.each([
    ['http://a.example/plain', 'insecure-redirect'],
    ['ftp://a.example/', 'bad-url'],
  ])('does not follow a redirect to %s', async (location, code) => {
    site.redirect('/', location);
    expect(await mapped().get('https://a.example/')).toMatchObject({ code });
    expect(site.requests).toHaveLength(1);
  });

  it.each([
    ['hang', 'timeout', '300ms'],
    ['drip', 'timeout', '300ms'],
    ['reset', 'connection-reset', '30s'],
    ['redirect-loop', 'too-many-redirects', '30s'],
    ['bomb', 'too-large', '30s'],
  ] as const)('names a publisher’s %s as %s', async (fault, code, documentTimeout) => {
    site.fault('*', fault);
    expect(await own({ limits: { documentTimeout } }).get(site.origin)).toMatchObject({ code });
  });

  it('tells apart a server that is down, an unknown name and a body that is too long', async () => {
    site.serve('/long', 'x'.repeat(2000));
    const client = own({ limits: { documentBytes: 1000 } });
    expect(await client.get(`${site.origin}/long`)).toMatchObject({ code: 'too-large' });
    await site.stop();
    expect(await own().get(site.origin)).toMatchObject({ code: 'unreachable' });
    const url = 'http://nowhere.example';
    const lost = resources.outbound().clientFor({ namedBy: 'operator', url });
    expect(await lost.get(url)).toMatchObject({ code: 'dns-failed' });
  });

  it.each([
    ['gzip', gzipSync('text')],
    ['BR', brotliCompressSync('text')],
    ['deflate', deflateSync('text')],
    ['deflate', deflateRawSync('text')],
    ['gzip, br', brotliCompressSync(gzipSync('text'))],
    ['utf-8', Buffer.from('text')],
  ])('reads a body whose Content-Encoding is %s', async (encoding, bytes) => {
    site.serve('/', bytes, { 'content-encoding': encoding });
    expect(await own().get(site.origin)).toMatchObject({ body: Buffer.from('text') });
  });

  it('drops the connection when it is aborted', async () => {
    site.fault('*', 'hang');
    const stop = new AbortController();
    const answer = own().get(site.origin, { signal: stop.signal });
    await eventually(() => site.requests.length === 1);
    stop.abort();
    expect(await answer).toMatchObject({ code: 'aborted' });
    await eventually(async () => (await site.openConnections()) === 0);
  });

  it('keeps a bounded number of connections, however many origins it has met', async () => {
    const outbound = resources.outbound();
    for (let host = 0; host < 400; host++) {
      const url = `http://host-${host}.localhost:${site.port}/`;
      await outbound.clientFor({ namedBy: 'operator', url }).get(url);
    }
    expect(site.requests).toHaveLength(400);
    expect(await site.openConnections()).toBeLessThan(300);
  });
});

it('returns a redirect to a plain request, and does not post again', async () => {
  site.redirect('/hook', '/elsewhere', 307);
  const answer = await own().request(`${site.origin}/hook`, { method: 'POST', body: '{}' });
  expect(answer).toMatchObject({ ok: true, status: 307 });
  expect(site.requests).toHaveLength(1);
});

describe('fetch', () => {
  it('passes on each piece as it comes, and ends the request when the reader leaves', async () => {
    site.fault('*', 'drip');
    const reader = (await own().fetch(site.origin)).body!.getReader();
    expect(Buffer.from((await reader.read()).value).toString()).toMatch(/^\{/);
    await reader.cancel();
    expect(await eventually(async () => (await site.openConnections()) === 0)).toBe(true);
  });

  it('posts again after a 307, and caps what it reads', async () => {
    site.redirect('/mcp', '/mcp/', 307);
    site.handle('/mcp/', (request, response) => request.pipe(response));
    const post = (maxBytes: number) =>
      own().fetchWith({ maxBytes })(`${site.origin}/mcp`, { method: 'POST', body: 'echo' });
    expect(await (await post(4)).text()).toBe('echo');
    await expect((await post(3)).text()).rejects.toMatchObject({ code: 'too-large' });
  });
});

it('adds no credentials to what goes through the dispatcher', async () => {
  const { body } = await mapped({ authorization: 'Bearer secret' }).dispatcher.request({
    origin: 'https://a.example',
    path: '/mcp',
    method: 'GET',
    headers: ['Host', 'caller.example', 'x-passed', 'yes'],
  });
  await body.dump();
  expect(site.requests[0]?.headers).toEqual({
    host: 'a.example',
    connection: 'keep-alive',
    'x-passed': 'yes',
  });
});
