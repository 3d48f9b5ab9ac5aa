import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createTempFolder } from '@waypost/testing';

/**
 * A stand-in for `ContainerList` and `SystemEvents` of the Docker Engine API, on a socket file. As
 * there, a container that does not run is listed only with `all`, and without its ports.
 */
export async function startDockerEngine() {
  const folder = createTempFolder();
  const socket = join(folder.path, 'docker.sock');
  const containers = new Map();
  const streams = new Map();
  const engine = { url: `unix://${socket}`, lists: 0, isDown: false };
  let clock = 1_700_000_000;

  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://docker');
    const json = (status, body) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    if (engine.isDown) return void json(500, { message: 'the daemon is restarting' });
    if (pathname === '/events') {
      response.writeHead(200, { 'content-type': 'application/json' }).flushHeaders();
      streams.set(response, JSON.parse(searchParams.get('filters') ?? '{}'));
      return void response.on('close', () => streams.delete(response));
    }
    if (pathname !== '/containers/json') return void json(404, { message: 'page not found' });
    engine.lists++;
    const all = ['1', 'true'].includes(searchParams.get('all'));
    const listed = [...containers.values()]
      .filter(({ State }) => all || State === 'running')
      .map((container) => ({
        ...container,
        Ports: container.State === 'running' ? container.Ports : [],
      }));
    json(200, listed.reverse());
  });
  await once(server.listen(socket), 'listening');

  const emit = (Action, ID) => {
    const event = { Type: 'container', Action, Actor: { ID, Attributes: {} }, time: clock++ };
    for (const [stream, { event: wanted }] of streams)
      if (!wanted || wanted.includes(Action)) stream.write(`${JSON.stringify(event)}\n`);
  };
  const move = (State, action) => (id) => {
    containers.get(id).State = State;
    emit(action, id);
  };
  const [start, stop] = [move('running', 'start'), move('exited', 'die')];

  return Object.assign(engine, {
    start,
    stop,
    watchers: () => streams.size,
    /** `id` is `<project>-<service>-<replica>`. */
    up(id, labels, ports = [8080]) {
      const [project, service] = id.split('-');
      containers.set(id, {
        Id: id,
        Names: [`/${id}`],
        Created: clock++,
        State: 'created',
        Labels: {
          'com.docker.compose.project': project,
          'com.docker.compose.service': service,
          'com.docker.compose.oneoff': 'False',
          ...labels,
        },
        Ports: ports.flatMap((PrivatePort) =>
          ['0.0.0.0', '::'].map((IP) => ({ IP, PrivatePort, PublicPort: 32_768, Type: 'tcp' })),
        ),
      });
      emit('create', id);
      start(id);
    },
    remove(id) {
      stop(id);
      containers.delete(id);
      emit('destroy', id);
    },
    dropConnections: () => server.closeAllConnections(),
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
      folder.remove();
    },
  });
}
