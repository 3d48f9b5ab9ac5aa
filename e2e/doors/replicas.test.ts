import { describeWithCluster, eventually, startWaypost } from '@waypost/testing';
import { exportJWK, generateKeyPair } from 'jose';
import { ask } from './clients';
import { startUpstream } from './upstream';

describeWithCluster('two gateways', () => {
  let waypost, upstream, gateways;

  beforeAll(async () => {
    upstream = await startUpstream();
    const { privateKey } = await generateKeyPair('ES256', { extractable: true });
    waypost = await startWaypost({
      mode: 'cluster',
      processes: ['gateway,crawler,matcher', 'gateway'],
      files: { 'key.json': { ...(await exportJWK(privateKey)), kid: 'one' } },
      config: {
        signing: { keyFile: './key.json' },
        services: [upstream.declaration('steady'), upstream.declaration('faulty')],
      },
    });
    gateways = [0, 1].map((index) => waypost.process('gateway', index).url);
    await waypost.settled();
  }, 180_000);

  afterAll(() => Promise.all([waypost?.close(), upstream?.server.stop()]));

  it.each(['/.well-known/ai-catalog.json', '/.well-known/agent-card.json'])(
    'send the same signatures in %s',
    async (path) => {
      const [first, second] = await Promise.all<any>(gateways.map((url) => ask(url + path)));
      expect(first.text).toContain('"signature');
      expect(second.text).toBe(first.text);
    },
  );

  it('both cut the streams of a quarantined service, and no others', async () => {
    const steady = await fetch(`${gateways[1]}/agents/steady/a2a/stream`);
    const streams = await Promise.all<Response>(
      gateways.map((url) => fetch(`${url}/agents/faulty/a2a/stream`)),
    );
    const endings = streams.map((stream) => stream.text().catch((error) => error.message));
    await waypost.api('POST', '/services/faulty/quarantine');
    expect(await Promise.all(endings)).toEqual(['terminated', 'terminated']);
    await eventually(() => upstream.streams.size === 1);
    await steady.body?.cancel();
  });

  it('keep serving pages, cards and the proxy while the store is down', async () => {
    await waypost.postgres.stop();
    await eventually(async () => (await waypost.api('GET', '/status')).status === 503);
    const paths = [
      '/',
      '/llms.txt',
      '/robots.txt',
      '/.well-known/api-catalog',
      '/mcp/server-card',
      '/agents/steady/a2a',
    ];
    const answers = await Promise.all(paths.map((path) => ask(gateways[1] + path)));
    expect(answers.map(({ status }) => status)).toEqual(paths.map(() => 200));
  });
});
