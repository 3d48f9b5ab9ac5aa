import { McpError } from './connection';
import { listEverything } from './list';

const rpcError = (code) => new McpError({ code: 'mcp-error', message: 'Broken' }, code);
const httpError = (status) => new McpError({ code: 'server-error', message: 'Failing', status });
const page = (name, nextCursor?) => ({ tools: [{ name }], nextCursor });

function list(answer, capabilities: any = { tools: {} }, bytes = 10_000) {
  const request = async (method, { cursor = 'first' }: any) => {
    const given = answer(method, cursor);
    if (given instanceof Error) throw given;
    return given;
  };
  return listEverything({ request, capabilities }, { bytes, deadline: Infinity }) as Promise<any>;
}

describe('an empty cursor', () => {
  it.each([
    ['leads to a page', { first: page('a', ''), '': page('b', '3'), 3: page('c') }, 'abc'],
    ['is on every page', { first: page('a', ''), '': page('b', '') }, 'ab'],
    ['starts over', { first: page('a', ''), '': page('a', '') }, 'a'],
    [
      'starts many pages over',
      { first: page('a', '2'), 2: page('b', ''), '': page('a', '2') },
      'ab',
    ],
    [
      'starts over with new cursors',
      { first: page('a', '2'), 2: page('b', ''), '': page('a', 'x'), x: page('b', '') },
      'ab',
    ],
    ['is refused', { first: page('a', ''), '': rpcError(-32602) }, 'a'],
    ['makes the server throw', { first: page('a', ''), '': httpError(500) }, 'a'],
    ['gives no list', { first: page('a', ''), '': {} }, 'a'],
  ])('that %s loses and repeats nothing', async (_name, pages, names) => {
    const { tools } = await list((_method, cursor) => pages[cursor]);
    expect(tools.map(({ name }) => name).join('')).toBe(names);
  });

  it('whose page fails once is asked for again', async () => {
    const answers = [page('a', ''), rpcError(-32603), page('b')];
    expect((await list(() => answers.shift())).tools).toEqual([{ name: 'a' }, { name: 'b' }]);
  });

  it.each([new McpError({ code: 'timeout', message: 'Late' }), httpError(503)])(
    'whose page is lost gives no part of the list: %s',
    async (lost) => {
      await expect(list((_method, cursor) => (cursor ? page('a', '') : lost))).rejects.toBe(lost);
    },
  );
});

it('refuses pages that go round', async () => {
  await expect(list(() => page('a', 'again'))).rejects.toThrow('do not end');
});

describe.each([
  ['prompts', 'prompts/list'],
  ['resources', 'resources/list'],
  ['resourceTemplates', 'resources/templates/list'],
])('a list of %s', (part, method) => {
  const whole = { ...page('a'), prompts: ['p'], resources: ['r'], resourceTemplates: ['t'] };
  const capabilities = { tools: {}, prompts: {}, resources: {} };
  const answering = (odd) => list((asked) => (asked === method ? odd : whole), capabilities);

  it.each([
    ['an error', rpcError(-32603)],
    ['late', new McpError({ code: 'timeout', message: 'Late' })],
    ['no list', {}],
    ['endless', { [part]: [], nextCursor: 'again' }],
    ['too large', { [part]: ['x'.repeat(20_000)] }],
  ])('that is %s costs only itself', async (_name, odd) => {
    expect(await answering(odd)).toEqual({
      ...whole,
      [part]: [],
      unread: [{ part, method, cause: expect.any(String) }],
    });
  });

  it('that is cancelled ends the reading', async () => {
    const aborted = new McpError({ code: 'aborted', message: 'Cancelled' });
    await expect(answering(aborted)).rejects.toBe(aborted);
  });
});
