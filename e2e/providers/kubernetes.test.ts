import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import {
  createTempFolder,
  describeWithKubernetes,
  eventually,
  startA2aAgent,
  startKubernetes,
  startMcpServer,
  startPublisher,
  startWaypost,
} from '@waypost/testing';
import {
  crawlerToken,
  create,
  EXAMPLE_VALUES,
  isAccess,
  NAMESPACE,
  renderChart,
  ROUTE_VALUES,
  runHelm,
} from './chart';
import { startRelay } from './tcp-relay';

const MCP = { 'waypost.dev/mcp': '/mcp' };

describeWithKubernetes('the Kubernetes provider, with the rights that the chart gives it', () => {
  let cluster, relay, server, agent, api, waypost, folder, tokenFile, payments, hr;

  const config = (kubernetes = {}) => ({
    network: {
      connectTo: {
        'helpdesk.hr.svc': agent.origin,
        'leave.hr.svc': api.origin,
        '*.svc': server.origin,
      },
    },
    providers: {
      kubernetes: {
        url: `https://127.0.0.1:${relay.port}`,
        tokenFile,
        caFile: cluster.caFile,
        owners: { 'payments-prod': 'payments' },
        visibility: 'unlisted',
        adopt: true,
        ...kubernetes,
      },
    },
  });
  const get = async (path, token?) => (await waypost.api('GET', path, { token })).body;
  const listed = (name) =>
    eventually(async () => {
      const service = await get(`/services/${name}`);
      return service.id === name && service;
    });
  const unlisted = (name) =>
    eventually(async () => (await get(`/declarations/${name}`)).status === 404);
  const badMark = (workload, token?) =>
    eventually(
      async () =>
        (await get('/bad-marks', token)).items.find((each) => each.workload === workload) ?? false,
    );
  const failure = async () =>
    (await get('/status')).problems?.find(({ part }) => part === 'kubernetes')?.message;
  const tokenOf = async (team) =>
    (await waypost.api('POST', '/tokens', { body: { name: team, role: 'owner', teams: [team] } }))
      .body.token;

  beforeAll(async () => {
    cluster = await startKubernetes();
    relay = await startRelay(cluster.port);
    server = await startMcpServer({
      tools: [{ name: 'refund_order', description: 'Refunds an order' }],
    });
    agent = await startA2aAgent();
    api = await startPublisher();
    await cluster.createNamespace(NAMESPACE);
    for (const object of renderChart({}, ['--values', EXAMPLE_VALUES]).filter(isAccess))
      await create(cluster, object);
    folder = createTempFolder();
    tokenFile = join(folder.path, 'token');
    await writeFile(tokenFile, await crawlerToken(cluster));
    await cluster.createService('payments-prod/ledger', { annotations: MCP });
    waypost = await startWaypost({ config: config(), args: ['--watch'] });
    [payments, hr] = [await tokenOf('payments'), await tokenOf('hr')];
  }, 240_000);

  afterAll(async () => {
    await waypost?.close();
    await Promise.all([
      relay?.stop(),
      server?.stop(),
      agent?.stop(),
      api?.stop(),
      cluster?.close(),
    ]);
    folder?.remove();
  });

  it("lists what was there before it started, for the namespace's team", async () => {
    expect(await listed('ledger')).toMatchObject({ owner: 'payments', visibility: 'unlisted' });
    expect(await get('/declarations/ledger', payments)).toMatchObject({
      managedBy: 'kubernetes',
      workload: 'payments-prod/ledger',
      declaration: { mcp: { url: 'http://ledger.payments-prod.svc:8080/mcp', proxy: true } },
    });
  });

  it('lists a Service when it is annotated, routes and proxies to it, and unlists it again', async () => {
    await cluster.createService('payments/billing');
    await cluster.annotate('payments/billing', {
      ...MCP,
      'waypost.dev/description': 'Billing for the shop',
    });
    expect(await listed('billing')).toMatchObject({ description: 'Billing for the shop' });
    await waypost.settled();

    const body = { need: 'refund an order from the shop' };
    const { candidates } = (await waypost.api('POST', '/route', { body, token: payments })).body;
    expect(JSON.stringify(candidates)).toContain(`${waypost.url}/agents/billing/mcp`);
    const client = new Client({ name: 'test', version: '1' });
    await client.connect(
      new StreamableHTTPClientTransport(new URL(`${waypost.url}/agents/billing/mcp`)),
    );
    await client.callTool({ name: 'refund_order', arguments: { order: 7 } });
    await client.close();
    expect(server.calls).toMatchObject([{ arguments: { order: 7 } }]);
    expect(await (await fetch(`${waypost.url}/agents/billing/ai-card.json`)).text()).not.toContain(
      '.svc',
    );

    await cluster.annotate('payments/billing', {
      'waypost.dev/mcp': null,
      'waypost.dev/description': null,
    });
    await unlisted('billing');
  });

  it('lists an API by its document, without its address in the cluster', async () => {
    api.serve('/openapi.json', {
      openapi: '3.1.0',
      info: { title: 'Leave', version: '1' },
      paths: { '/leave': { post: { operationId: 'request_leave', summary: 'Request leave' } } },
    });
    await cluster.createService('hr/leave', {
      annotations: { 'waypost.dev/openapi': '/openapi.json' },
    });
    expect((await listed('leave')).interfaces).toMatchObject([{ protocol: 'openapi' }]);
    await waypost.settled();
    const published = await (await fetch(`${waypost.url}/agents/leave/openapi.json`)).text();
    expect(published).toContain('request_leave');
    expect(published).not.toContain('.svc');
    await cluster.annotate('hr/leave', { 'waypost.dev/openapi': null });
    await unlisted('leave');
  });

  it("adopts other projects' marks", async () => {
    const ports = [
      { name: 'metrics', port: 9090 },
      { name: 'a2a', port: 80, appProtocol: 'agentgateway.dev/a2a' },
    ];
    await cluster.createService('hr/helpdesk', { spec: { ports } });
    await cluster.createService('hr/wiki', { labels: { 'kagent.dev/mcp-service': 'true' } });
    await cluster.createService('hr/mcp-fetch-proxy', {
      labels: { toolhive: 'true', 'toolhive-name': 'fetch' },
    });
    const services = await Promise.all(['helpdesk', 'wiki', 'mcp-fetch-proxy'].map(listed));
    expect(services.map(({ interfaces }) => interfaces[0].protocol)).toEqual(['a2a', 'mcp', 'mcp']);
  });

  it('gives a mark no other team, name, visibility or address, and tells its team alone', async () => {
    const greedy = { ...MCP, 'waypost.dev/owner': 'payments', 'waypost.dev/visibility': 'public' };
    await cluster.createService('hr/greedy', { annotations: greedy });
    await cluster.createService('hr/ledger', { annotations: MCP });
    await cluster.createService('hr/pointer', {
      annotations: { 'waypost.dev/mcp': '//ledger.payments-prod.svc/mcp' },
    });

    expect(await listed('greedy')).toMatchObject({ owner: 'hr', visibility: 'unlisted' });
    expect((await get('/declarations/greedy', hr)).problems.map(({ code }) => code)).toEqual(
      expect.arrayContaining(['unknown-mark', 'bad-mark']),
    );
    expect(await badMark('hr/ledger', hr)).toMatchObject({ problems: [{ code: 'name-taken' }] });
    expect((await badMark('hr/pointer', hr)).service).toBeUndefined();
    expect((await get('/declarations/ledger')).workload).toBe('payments-prod/ledger');
    expect((await get('/bad-marks', payments)).items).toEqual([]);
    expect((await get('/overview', hr)).attentionCounts['bad-mark']).toBe(3);
    expect((await waypost.run(['providers'], { env: { WAYPOST_TOKEN: hr } })).stdout).toContain(
      '"ledger" is in use',
    );

    await cluster.annotate('hr/ledger', { 'waypost.dev/name': 'hr-ledger' });
    await cluster.deleteService('hr/pointer');
    await listed('hr-ledger');
    await eventually(async () =>
      expect((await get('/bad-marks', hr)).items).toMatchObject([{ workload: 'hr/greedy' }]),
    );
  });

  it('unlists a Service that becomes an alias of another address', async () => {
    const spec = {
      type: 'ExternalName',
      externalName: 'ledger.payments-prod.svc',
      clusterIP: null,
      clusterIPs: null,
    };
    await cluster.ask('PATCH', '/api/v1/namespaces/hr/services/greedy', { spec });
    await unlisted('greedy');
    expect(JSON.stringify(await badMark('hr/greedy'))).toContain('ExternalName');
  });

  it('leaves its declarations to it', async () => {
    const body = { mcp: { url: 'http://ledger.payments-prod.svc:8080/mcp' }, visibility: 'public' };
    const answers = [
      await waypost.api('PUT', '/services/ledger', { body, token: payments }),
      await waypost.api('DELETE', '/services/ledger', { token: payments }),
      await waypost.api('POST', '/apply', {
        body: { services: [{ name: 'ledger', ...body }] },
        token: payments,
      }),
    ];
    expect(answers.map((answer) => answer.body.code)).toEqual(Array(3).fill('managed-by-provider'));
  });

  it('removes nothing while the API server is down, and catches up after its restart', async () => {
    await cluster.stopApiServer();
    expect(await eventually(async () => (await failure()) ?? false)).toContain(
      'cannot follow the Services',
    );
    relay.refuse(true);
    await cluster.startApiServer();
    await cluster.deleteService('hr/wiki');
    await cluster.createService('hr/meanwhile', { annotations: MCP });
    expect((await get('/declarations/wiki')).state).toBe('ok');

    relay.refuse(false);
    await Promise.all([listed('meanwhile'), unlisted('wiki')]);
    await eventually(async () => (await failure()) === undefined);
  });

  it('reads a rotated token, and replaces a connection that has gone silent', async () => {
    const valid = await readFile(tokenFile, 'utf8');
    await writeFile(tokenFile, 'expired');
    relay.refuse(true);
    relay.refuse(false);
    await eventually(async () => expect(await failure()).toContain('401'));
    await writeFile(tokenFile, `${valid}\n`);
    await eventually(async () => (await failure()) === undefined);

    await eventually(() => relay.silence() > 0);
    await cluster.createService('hr/unheard', { annotations: MCP });
    await listed('unheard');
  });

  it('holds a mass removal until its Services return or their team accepts it', async () => {
    const names = Array.from({ length: 12 }, (_, index) => `preview-${index}`);
    const deploy = (name) => cluster.createService(`payments/${name}`, { annotations: MCP });
    const held = async () => (await get('/declarations?state=held')).total;
    await Promise.all(names.map(deploy));
    await cluster.createService('hr/withdrawn', { annotations: MCP });
    await Promise.all([...names, 'withdrawn'].map(listed));

    await cluster.annotate('hr/withdrawn', { 'waypost.dev/mcp': null });
    await Promise.all(names.map((name) => cluster.deleteService(`payments/${name}`)));
    await unlisted('withdrawn');
    await eventually(async () => (await held()) === 12);
    expect((await get('/overview')).warnings.join()).toContain(
      'providers accept-removal kubernetes',
    );
    await deploy('preview-0');
    await eventually(async () => (await held()) === 11);

    const accept = (token) =>
      waypost.run(['providers', 'accept-removal', 'kubernetes'], { env: { WAYPOST_TOKEN: token } });
    expect((await accept(hr)).stdout).toContain('No removal is held');
    expect((await waypost.api('DELETE', '/services/preview-1', { token: payments })).status).toBe(
      204,
    );
    expect((await accept(payments)).stdout).toContain('Removed 10 services');
    expect((await get('/declarations/preview-0')).state).toBe('ok');
  });

  it('narrows the visibility without the cluster, and then follows only the namespaces that are named', async () => {
    relay.refuse(true);
    await waypost.writeConfig(
      config({ visibility: 'private', namespaces: ['hr', 'payments-prod'] }),
    );
    await eventually(async () => (await get('/services/ledger')).visibility === 'private');
    await unlisted('preview-0');
    relay.refuse(false);
    await cluster.createService('hr/scoped', { annotations: MCP });
    expect(await listed('scoped')).toMatchObject({ visibility: 'private' });
    expect((await get('/declarations/ledger')).state).toBe('ok');
  });

  describe('the chart', () => {
    const withProvider = (kubernetes) => renderChart({ config: { providers: { kubernetes } } });

    it('passes a dry run on the server', async () => {
      // The cluster has the example's account already.
      const values = {
        config: { providers: { kubernetes: { namespaces: ['hr', 'payments'] } } },
      };
      const objects = renderChart(values, ['--values', EXAMPLE_VALUES]).filter(
        ({ kind }) => kind !== 'ServiceAccount',
      );
      for (const object of objects)
        await create(cluster, object, '?dryRun=All&fieldValidation=Strict');
      expect(
        objects
          .filter(isAccess)
          .map(({ kind, metadata }) => `${kind} in ${metadata.namespace}`)
          .sort(),
      ).toEqual(['Role in hr', 'Role in payments', 'RoleBinding in hr', 'RoleBinding in payments']);
    });

    it('installs with the example values, and its upgrade starts stopped crawlers but no paused gateway', async () => {
      const deployments = '/apis/apps/v1/namespaces/plain/deployments';
      await runHelm(cluster, 'install', 'plain', ['--values', EXAMPLE_VALUES]);
      await cluster.ask('PATCH', `${deployments}/waypost-gateway`, { spec: { paused: true } });
      await cluster.ask('PATCH', `${deployments}/waypost-crawler/scale`, { spec: { replicas: 0 } });
      await runHelm(cluster, 'upgrade', 'plain', [
        '--values',
        EXAMPLE_VALUES,
        '--set',
        'image.tag=next',
      ]);

      const { items } = await cluster.ask('GET', deployments);
      expect(items).toMatchObject([
        {
          spec: {
            replicas: 2,
            strategy: { rollingUpdate: { maxSurge: 0, maxUnavailable: '100%' } },
          },
        },
        { metadata: { name: 'waypost-gateway' }, spec: { paused: true } },
        {
          spec: {
            template: { spec: { containers: [{ image: expect.stringMatching(/:next$/) }] } },
          },
        },
      ]);
    });

    it.each(['configMap', 'secret'])(
      'gives every role a CA from a %s, volumes and variables',
      async (kind) => {
        const proxy = {
          name: 'HTTPS_PROXY',
          valueFrom: { secretKeyRef: { name: 'proxy', key: 'url' } },
        };
        const volumeOf = (name) => ({
          extraVolumes: [{ name, emptyDir: {} }],
          extraVolumeMounts: [{ name, mountPath: `/${name}` }],
        });
        const deployments = renderChart({
          image: { pullSecrets: ['by-name', { name: 'as-object' }] },
          ca: { [kind]: 'authorities', key: 'bundle.pem' },
          env: { WAYPOST_MODEL: 'off', LARGE: 10_000_000 },
          extraEnv: [proxy],
          extraEnvFrom: [{ configMapRef: { name: 'more' } }],
          ...volumeOf('shared'),
          roles: { matcher: { env: { WAYPOST_MODEL: '/model' }, ...volumeOf('model') } },
        }).filter((object) => object.kind === 'Deployment');

        expect(deployments).toHaveLength(3);
        for (const object of deployments) {
          const { spec } = await create(cluster, object, '?dryRun=All&fieldValidation=Strict');
          const { containers, volumes, imagePullSecrets } = spec.template.spec;
          const [{ name, env, envFrom, volumeMounts }] = containers;
          const isMatcher = name === 'matcher';
          expect(imagePullSecrets).toEqual([{ name: 'by-name' }, { name: 'as-object' }]);
          expect(env.toSorted((a, b) => a.name.localeCompare(b.name))).toEqual([
            proxy,
            { name: 'LARGE', value: '10000000' },
            { name: 'NODE_EXTRA_CA_CERTS', value: '/ca/ca.crt' },
            { name: 'WAYPOST_MODEL', value: isMatcher ? '/model' : 'off' },
          ]);
          expect(envFrom.at(-1)).toEqual({ configMapRef: { name: 'more' } });
          expect(volumes.find((volume) => volume.name === 'ca')[kind].items).toEqual([
            { key: 'bundle.pem', path: 'ca.crt' },
          ]);
          const paths = volumeMounts.map(({ mountPath }) => mountPath);
          expect(paths.slice(paths.indexOf('/ca'))).toEqual([
            '/ca',
            '/shared',
            ...(isMatcher ? ['/model'] : []),
          ]);
        }
      },
    );

    it('offers a route of the Gateway API, with no time limit', () => {
      const objects = renderChart({}, ['--values', EXAMPLE_VALUES, '--values', ROUTE_VALUES]);
      expect(objects.filter(({ kind }) => /Ingress|Route/.test(kind))).toMatchObject([
        {
          kind: 'HTTPRoute',
          spec: {
            parentRefs: [{ name: 'public', namespace: 'gateways' }],
            rules: [{ backendRefs: [{ name: 'waypost', port: 80 }], timeouts: { request: '0s' } }],
          },
        },
      ]);
    });

    it('lets the crawlers list and watch Services, and nothing else', async () => {
      const token = await crawlerToken(cluster);
      for (const path of ['secrets', 'pods', 'namespaces/hr/services/helpdesk'])
        await expect(cluster.ask('GET', `/api/v1/${path}`, undefined, token)).rejects.toThrow(
          '403',
        );
      const withToken = withProvider({}).filter(
        ({ spec }) => spec?.template?.spec.automountServiceAccountToken,
      );
      expect(withToken.map(({ metadata }) => metadata.name)).toEqual(['waypost-crawler']);
    });

    it('grants nothing without the provider, or for another cluster', () => {
      expect(
        [...renderChart({}), ...withProvider({ url: 'https://other.example' })].filter(isAccess),
      ).toEqual([]);
    });
  });
});
