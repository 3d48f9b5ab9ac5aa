// Imports point down: cli -> the other apps -> packages -> model.

/** Tests and their helpers may use anything. */
const TESTS = ['\\.(test|fixture)\\.tsx?$', '/testing(\\.ts$|/)'];

/** The workspace packages that each package may import, besides model. */
const PACKAGE_IMPORTS = {
  model: [],
  client: [],
  catalog: [],
  cards: ['catalog'],
  matching: ['catalog'],
  outbound: [],
  connectors: ['cards', 'outbound'],
  discovery: ['cards', 'catalog', 'connectors', 'outbound'],
  runtime: ['cards', 'catalog'],
  store: ['catalog', 'runtime'],
  queues: ['runtime'],
};

/** The gateway's folders that each of its folders may import. */
const GATEWAY_IMPORTS = {
  api: ['doors', 'calls', 'publishing', 'routing', 'platform'],
  doors: ['calls', 'publishing', 'routing', 'platform'],
  calls: ['platform'],
  publishing: ['platform'],
  routing: ['platform'],
  platform: [],
};
const GATEWAY = '^apps/gateway/src/';

const npm = (...names) => `(^|/)node_modules/(${names.join('|')})/`;
const rule = (name, from, to) => ({
  name,
  severity: 'error',
  from: { path: from, pathNot: TESTS },
  to,
});

export default {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'imports-resolve', severity: 'error', from: {}, to: { couldNotResolve: true } },
    rule('packages-know-no-apps', '^packages/', { path: '^(apps|examples|bench|e2e)/' }),
    rule('apps-are-apart', '^apps/(?!cli/)([^/]+)/', { path: '^apps/', pathNot: '^apps/$1/' }),
    ...Object.entries(PACKAGE_IMPORTS).map(([name, allowed]) =>
      rule(`${name}-imports-point-down`, `^packages/${name}/`, {
        path: '^packages/',
        pathNot: `^packages/(${[name, 'model', ...allowed].join('|')})/`,
      }),
    ),
    ...Object.entries(GATEWAY_IMPORTS).map(([name, allowed]) =>
      rule(`gateway-${name}-imports-point-down`, `${GATEWAY}${name}/`, {
        path: GATEWAY,
        pathNot: `${GATEWAY}(${[name, ...allowed].join('|')})/`,
      }),
    ),
    rule('gateway-has-six-folders', GATEWAY, {
      path: `${GATEWAY}(?!(${Object.keys(GATEWAY_IMPORTS).join('|')})/)[^/]+/`,
    }),
    rule('protocols-are-apart', '^packages/(connectors/src|cards/src/protocols)/([^/]+)/', {
      path: '^packages/$1/[^/]+/',
      pathNot: '^packages/$1/$2/',
    }),
    rule('console-shares-model-catalog-and-client', '^apps/console/src/', {
      path: '^packages/(?!model/|client/|catalog/)',
    }),
    rule('browser-code-needs-no-node', '^(packages/(model|client|catalog)|apps/console)/src/', {
      dependencyTypes: ['core'],
    }),
    rule('rules-know-no-nest-sql-or-sockets', '^packages/(cards|catalog|matching)/', {
      path: [npm('@nestjs', 'fastify', 'undici'), '^(node:)?(net|tls|dgram|dns|https?|http2)(/|$)'],
    }),
    // The build makes the empty database that it ships.
    rule('only-the-store-knows-sql', '^(apps|packages)/(?!store/|cli/rolldown)', {
      path: npm('kysely', 'pg', '@electric-sql'),
    }),
    rule('only-the-queues-know-redis', '^(apps|packages)/(?!queues/)', {
      path: npm('bullmq', 'ioredis'),
    }),
    rule('product-needs-no-test-code', '^(apps|packages|examples)/', { path: TESTS }),
  ],
  options: {
    parser: 'tsc',
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(apps|packages)/[^/]+/dist/' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
      extensions: ['.ts', '.tsx', '.js', '.mjs', '.json', '.d.ts'],
    },
  },
};
