import { availableParallelism } from 'node:os';

// Tests get a copy of the environment, so the model's runtime would not see this if they set it.
process.env.ORT_DISABLE_TELEMETRY = '1';

export default {
  roots: ['apps', 'packages', 'examples', 'e2e'],
  testMatch: ['**/*.test.ts'],
  testTimeout: 120_000,
  // Suites spend much of their time waiting for servers, so a small machine runs three as well.
  maxWorkers: Math.min(Math.max(availableParallelism() - 1, 3), 6),
  testSequencer: '<rootDir>/scripts/test-sequencer.mjs',
  workerIdleMemoryLimit: '1GB',
  // Jest's own ESM mode fails on Node 20 and 22, so swc turns everything into CommonJS.
  transform: {
    '\\.m?[jt]s$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2022',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true },
        },
        // Each suite loads its modules afresh, and uses few of those that a package's index names.
        module: { type: 'commonjs', lazy: true },
      },
    ],
  },
  // Dependencies that ship only as ES modules.
  transformIgnorePatterns: [
    '/node_modules/(?!(\\.pnpm|@nestjs|path-to-regexp|cookie|string-width|strip-ansi|ansi-regex|get-east-asian-width|jose|jsonc-parser|p-map|openid-client|oauth4webapi|oidc-provider|nanoid|quick-lru|eta|watr)/)',
  ],
};
