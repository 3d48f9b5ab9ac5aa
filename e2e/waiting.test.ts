import { eventually, startMcpServer, startPublisher, startWaypost } from '@waypost/testing';

let publisher, server, waypost;

beforeAll(async () => {
  [publisher, server] = await Promise.all([startPublisher(), startMcpServer()]);
  publisher.fault('stuck.example', 'hang');
  waypost = await startWaypost({
    config: {
      network: { ...publisher.network(), allow: ['127.0.0.1'] },
      limits: { documentTimeout: '10m' },
      sources: ['stuck.example'],
    },
  });
  await eventually(() => publisher.requests.length > 0);
});
afterAll(() => Promise.all([waypost?.close(), publisher?.stop(), server?.stop()]));

const routed = async (need) =>
  (await waypost.api('POST', '/route', { body: { need } })).body.candidates[0]?.name;

describe('while the crawl of another source never ends', () => {
  afterEach(async () => {
    if ((await waypost.api('GET', '/status')).body.pending === 0) throw new Error('It has ended');
  });

  it('apply --wait returns once its own service is routed to', async () => {
    await waypost.writeFile('teams/hr.yaml', [{ name: 'leave', mcp: { url: server.endpoint } }]);
    expect(await waypost.run(['apply', 'teams', '--wait'])).toMatchObject({ status: 0 });
    expect(await routed('echo')).toBe('leave');
  });

  it('sources add --wait returns once each row of its file is routed to', async () => {
    const names = ['plain', 'store', 'unit', 'acme'];
    for (const name of names) publisher.serveAgents(`${name}.example`, [name]);
    await waypost.writeFile(
      'sources.csv',
      'name,domain\nPlain,plain.example\nStore #2,store.example\n"Unit #3, North",unit.example\nAcme Ltd;,acme.example\n',
    );
    const { stdout } = await waypost.run(['sources', 'add', '-f', 'sources.csv', '--wait']);
    expect(stdout).toContain('Added 4 sources');
    for (const name of names) expect(await routed(name)).toBe(name);
  });

  it("tells a team nothing of work that is not the team's", async () => {
    const body = { name: 'ci', role: 'owner', teams: ['sales'] };
    const { token } = (await waypost.api('POST', '/tokens', { body })).body;
    const asked = { body: { sources: ['stuck.example'] } };
    expect((await waypost.api('POST', '/progress', asked)).body.crawls).toBe(1);
    expect((await waypost.api('POST', '/progress', { ...asked, token })).body.crawls).toBe(0);
  });
});
