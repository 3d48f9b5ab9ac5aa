import { providersSchema } from '@waypost/model';
import { serviceSchema } from './service';
import { workloadOf } from './service-workload';

function read({ name = 'api', spec = {}, ...metadata }: any, adopt = true) {
  const service = serviceSchema.parse({
    metadata: { name, namespace: 'hr', ...metadata },
    spec: { ports: [{ port: 80 }], ...spec },
  });
  return workloadOf(
    service,
    providersSchema.parse({ kubernetes: { adopt, visibility: 'public' } }).kubernetes,
  );
}
const speaking = (appProtocol) => ({ ports: [{ port: 9090 }, { port: 81, appProtocol }] });
const KAGENT = { 'kagent.dev/mcp-service': 'true' };
const TOOLHIVE = { toolhive: 'true', 'toolhive-name': 'fetch' };

it.each([
  [{ spec: speaking('agentgateway.dev/mcp') }, '81/mcp'],
  [{ spec: speaking('agentgateway.dev/mcp-sse') }, '81/sse'],
  [
    { spec: speaking('kgateway.dev/mcp'), annotations: { 'agentgateway.dev/mcp-path': '/v1' } },
    '81/v1',
  ],
  [{ spec: speaking('mcp') }, '81/mcp'],
  [
    {
      labels: KAGENT,
      spec: speaking('http'),
      annotations: {
        'kagent.dev/mcp-service-port': '9090',
        'kagent.dev/mcp-service-path': 'tools',
      },
    },
    '9090/tools',
  ],
  [{ labels: TOOLHIVE }, '80/mcp'],
])('adopts %j, and only when asked to', (service, address) => {
  expect(read(service).declaration.mcp.url).toBe(`http://api.hr.svc:${address}`);
  expect(read(service, false)).toBeUndefined();
});

it.each([
  { labels: { ...KAGENT, 'kagent.dev/discovery': 'disabled' } },
  { labels: TOOLHIVE, name: 'mcp-fetch-headless', spec: { clusterIP: 'None' } },
  { labels: TOOLHIVE, name: 'mcp-fetch' },
])('does not adopt %j', (service) => {
  expect(read(service)).toBeUndefined();
});

it("prefers Waypost's own mark, and dials a headless Service at its pods' port", () => {
  const spec = {
    clusterIP: 'None',
    ports: [
      { port: 80, targetPort: 8000 },
      { port: 53, protocol: 'UDP' },
    ],
  };
  const { declaration } = read({
    labels: KAGENT,
    annotations: { 'waypost.dev/mcp': '/own' },
    spec,
  });
  expect(declaration.mcp.url).toBe('http://api.hr.svc:8000/own');
});

it('reports a mark that was written as a label', () => {
  const found = read({
    labels: { 'waypost.dev/visibility': 'private' },
    annotations: { 'waypost.dev/mcp': '/mcp' },
  });
  expect(found).toMatchObject({
    declaration: { visibility: 'private' },
    problems: [{ message: expect.stringContaining('annotation') }],
  });
});

it('reports an alias that has no mark, so that no hold keeps what its name declared', () => {
  expect(read({ spec: { type: 'ExternalName' } })).toEqual({
    id: 'hr/api',
    owner: 'hr',
    problems: [],
  });
});
