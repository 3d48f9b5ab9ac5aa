packages:
  - apps/*
  - packages/*
  - examples
  - e2e
  - bench

catalog:
  '@a2a-js/sdk': 1.3.0
  '@modelcontextprotocol/client': 2.6.0
  '@modelcontextprotocol/node': 2.1.2
  '@modelcontextprotocol/sdk': 1.32.3
  '@modelcontextprotocol/server': 2.6.0
  '@nestjs/common': 12.7.2
  '@nestjs/core': 12.7.0
  '@nestjs/platform-fastify': 12.6.3
  '@types/express': ^5
  '@types/pg': ^8
  'ajv': ^8
  'ajv-formats': ^3
  'bullmq': 6.9.0
  'express': ^5
  'fast-check': ^4
  'ioredis': 6.2.0
  'jose': ^6
  'pg': 8.23.1
  'pino': ^10
  'prom-client': ^15
  'reflect-metadata': ^0.2.2
  'rxjs': ^7.8.2
  'undici': 7.30.4
  'yaml': ^2
  'zod': 4.6.7

# Each of these ships its binaries in its package, or works without them.
allowBuilds:
  '@parcel/watcher': false
  '@scarf/scarf': false
  '@swc/core': false
  'esbuild': false
  'msgpackr-extract': false
  'onnxruntime-node': false
  'unrs-resolver': false

# It reads imports through TypeScript's JavaScript API, which version 7 lacks.
packageExtensions:
  dependency-cruiser:
    dependencies:
      typescript: ~5.9.3
