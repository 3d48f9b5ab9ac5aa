import { chmodSync, cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { defineConfig } from 'rolldown';
import { create } from 'tar';

const root = resolve(import.meta.dirname, '../..');
const dist = join(root, 'dist');

/** Every `*.worker.ts` is an entry of its own, which `startThread` finds beside its caller. */
function workers(): Record<string, string> {
  const files = ['apps', 'packages']
    .flatMap((group) =>
      readdirSync(join(root, group)).map((name) => join(root, group, name, 'src')),
    )
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
    )
    .filter((file) => file.endsWith('.worker.ts'));
  return Object.fromEntries(files.map((file) => [basename(file, '.ts'), file]));
}

/** What a new data folder starts from. It is an archive because npm leaves empty folders out. */
async function packEmptyDatabase(): Promise<void> {
  const folder = join(dist, 'empty-database');
  await (await PGlite.create(folder)).close();
  await create({ file: `${folder}.tgz`, cwd: folder, gzip: true, portable: true }, ['.']);
  rmSync(folder, { recursive: true });
}

export default defineConfig({
  input: { waypost: join(import.meta.dirname, 'src/main.ts'), ...workers() },
  platform: 'node',
  tsconfig: join(root, 'tsconfig.json'),
  external: [
    // These load binaries from their own folders.
    /^@electric-sql\/pglite(\/|$)/,
    'onnxruntime-node',
    // Optional peers of Nest and pg, which Waypost does not use.
    /^@nestjs\/(microservices|websockets|platform-express)(\/|$)/,
    /^(class-transformer|class-validator|@fastify\/(multipart|static|view)|pg-native)(\/|$)/,
  ],
  output: {
    dir: dist,
    cleanDir: true,
    // Nest tells providers apart, and errors name themselves, by class name.
    keepNames: true,
    banner: ({ fileName }) => (fileName === 'waypost.js' ? '#!/usr/bin/env node' : ''),
  },
  plugins: [
    {
      name: 'finish-package',
      async writeBundle() {
        await packEmptyDatabase();
        chmodSync(join(dist, 'waypost.js'), 0o755);
        const built = join(root, 'apps/console/dist');
        if (existsSync(built)) cpSync(built, join(dist, 'console'), { recursive: true });
      },
    },
  ],
});
