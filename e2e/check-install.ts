// Installs Waypost outside the checkout, as a user would, and runs its demo.
//   npm run install:check            from a tarball
//   npm run install:check -- git     from a git URL (the last commit)
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CHECKOUT, Child, createTempFolder, eventually, freePort } from '@waypost/testing';

const folder = createTempFolder();
const cwd = folder.path;
const ownVariables = Object.entries(process.env).filter(
  ([name]) => !/^(WAYPOST_|npm_(package|lifecycle)_|INIT_CWD)/.test(name),
);
const env = {
  ...Object.fromEntries(ownVariables),
  ONNXRUNTIME_NODE_INSTALL: 'skip',
  WAYPOST_MODEL: 'off',
};

function run(program: string, ...args: string[]): string {
  return execFileSync(program, args, {
    cwd,
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}

function tarball(): string {
  run('npm', 'run', '--silent', '--prefix', CHECKOUT, 'build');
  run('npm', 'pack', '--silent', CHECKOUT);
  return `./${readdirSync(cwd).find((name) => name.endsWith('.tgz'))}`;
}

async function tryDemo(waypost: string): Promise<void> {
  const port = await freePort();
  const get = (path: string): Promise<Response> => fetch(`http://127.0.0.1:${port}${path}`);
  const demo = new Child(waypost, ['demo', '--port', `${port}`], { cwd, env });
  try {
    await demo.started(() =>
      get('/readyz').then(
        ({ ok }) => ok,
        () => false,
      ),
    );
    await eventually(async () =>
      assert.match(await (await get('/.well-known/ai-catalog.json')).text(), /ai-card\.json/),
    );

    const page = await get('/console/');
    const script = /src="([^"]+\.js)"/.exec(await page.text())?.[1];
    assert.ok(script, 'The console has no script');
    assert.match(
      (await fetch(new URL(script, page.url))).headers.get('content-type') ?? '',
      /javascript/,
    );

    assert.ok(JSON.parse(run(waypost, 'status', '--wait', '--json')).services > 0);
    assert.equal(await demo.end('SIGTERM'), 0, demo.output);
  } finally {
    await demo.end('SIGKILL');
  }
}

try {
  const fromGit = process.argv[2] === 'git';
  const source = fromGit ? `git+${pathToFileURL(CHECKOUT).href.replace(/\/$/, '')}` : tarball();
  const flags = fromGit ? ['--install-links', '--allow-git=root', '--ignore-scripts=false'] : [];
  run('npm', 'install', '--global', '--prefix', cwd, ...flags, '--loglevel=error', source);
  assert.ok(existsSync(join(cwd, 'lib/node_modules/waypost/waypost.schema.json')));
  await tryDemo(join(cwd, 'bin', 'waypost'));
  console.log(`Installed ${source} and ran its demo`);
} finally {
  folder.remove();
}
