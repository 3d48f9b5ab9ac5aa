import { once } from 'node:events';
import { createServer } from 'node:http';
import { providersSchema } from '@waypost/model';
import { kubernetesWatches } from './watch-services';

const service = (name, resourceVersion = '1') => ({
  metadata: {
    name,
    namespace: 'hr',
    resourceVersion,
    annotations: { 'waypost.dev/mcp': ':80/mcp' },
  },
  spec: { ports: [{ port: 80 }] },
});
const page = (items, more = {}) =>
  JSON.stringify({ metadata: { resourceVersion: '5', ...more }, items });
const events = (...all) =>
  all.map(([type, object]) => `${JSON.stringify({ type, object })}\n`).join('');
const EXPIRED = ['ERROR', { code: 410, message: 'too old resource version' }];

/** Runs a watch against these answers, each a body or a status, until it returns. */
async function run(answers) {
  const seen = { asked: [], heard: [], error: undefined };
  const server = createServer(({ url }, response) => {
    const { searchParams } = new URL(url, 'http://cluster');
    seen.asked.push(searchParams.get('continue') ?? searchParams.get('resourceVersion'));
    const answer = answers.shift();
    if (typeof answer === 'number') response.writeHead(answer).end('{"message":"no"}');
    // A server does not have to end a watch after an error.
    else if (answer.includes('"ERROR"')) response.write(answer);
    else response.end(answer);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as any).port}`;
  const [watch] = kubernetesWatches(providersSchema.parse({ kubernetes: { url } }).kubernetes);
  const sink = {
    replace: (workloads) => seen.heard.push(workloads.map(({ id }) => id)),
    update: (id, workload) => seen.heard.push(`${workload ? '+' : '-'}${id}`),
    delete: (id) => seen.heard.push(`-${id}`),
    connected() {},
  };
  await watch
    .run(sink, new AbortController().signal)
    .catch((error) => (seen.error = error.message));
  await once(server.close(), 'close');
  return seen;
}

it('pages, goes on from the last version, and returns to list again at a 410 within a 200', async () => {
  const seen = await run([
    page([service('a')], { continue: 'next' }),
    page([service('b')]),
    events(['ADDED', service('c', '6')], ['DELETED', service('a', '7')]),
    events(['BOOKMARK', { metadata: { resourceVersion: '9' } }]),
    events(EXPIRED),
  ]);
  expect(seen).toEqual({
    asked: [null, 'next', '5', '7', '9'],
    heard: [['hr/a', 'hr/b'], '+hr/c', '-hr/a'],
    error: undefined,
  });
});

it.each([410, 500, '{}', '<html>'])('takes no list whose second page is %s', async (second) => {
  const { heard, error } = await run([page([service('a')], { continue: 'next' }), second]);
  expect([heard, error === undefined]).toEqual([[], second === 410]);
});
