import { spawn } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { CHECKOUT, eventually, freePort, isolatedEnv, useTempFolders } from '@waypost/testing';

const newFolder = useTempFolders();
const ENDED = '--ended--\n';

/** A shell in a folder that has what the tutorial's first block installs. */
function openShell(port) {
  const folder = newFolder();
  symlinkSync(join(CHECKOUT, 'examples/node_modules'), join(folder, 'node_modules'));
  mkdirSync(join(folder, 'bin'));
  const command = `#!/bin/sh
    if [ "$1" = serve ]; then set -- "$@" --port ${port}; fi
    exec '${process.execPath}' '${join(CHECKOUT, 'dist/waypost.js')}' "$@"`;
  writeFileSync(join(folder, 'bin/waypost'), command, { mode: 0o755 });
  const env = isolatedEnv({
    PATH: [join(folder, 'bin'), process.env.PATH].join(delimiter),
    WAYPOST_LOG_FORMAT: 'text',
    // A command that runs before the server is up must not go to the default port.
    WAYPOST_URL: `http://127.0.0.1:${port}`,
  });
  const bash = spawn('bash', { cwd: folder, env, detached: true });
  let output = '';
  bash.stdout.setEncoding('utf8').on('data', (text) => (output += text));
  bash.stdin.write('exec 2>&1\n');
  return {
    folder,
    /** What has been printed since the last command began. */
    output: () => output.replace(ENDED, ''),
    async run(line) {
      output = '';
      bash.stdin.write(`{ ${line}\n} </dev/null; printf -- '${ENDED}'\n`);
      await eventually(() => output.includes(ENDED), { timeoutMs: 60_000 });
    },
    close: () => process.kill(-bash.pid!, 'SIGKILL'),
  };
}

/** A line of only `…` stands for any lines, and one within a line for any of its text. */
function patternOf(shown: string) {
  const escape = (text) => text.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  const lines = shown.split(/(?<=\n)/).map((line) => {
    return line === '…\n' ? '(?:.*\\n)*' : line.split(/ ?… ?/).map(escape).join('.*');
  });
  return new RegExp(`^${lines.join('')}$`);
}

it('prints what the tutorial shows, at each of its steps', async () => {
  const ports = { 4280: await freePort(), 8081: await freePort(), 8082: await freePort() };
  const page = readFileSync(join(CHECKOUT, 'docs/tutorial.md'), 'utf8').replaceAll(
    /\b(?:4280|808[12])\b/g,
    (port) => ports[port],
  );
  const shell = openShell(ports[4280]);
  const blocks = [...page.matchAll(/^```(js|yaml|console)\n(.*?)^```/gms)];
  expect(blocks.length).toBeGreaterThan(10);
  try {
    for (const [, language, text] of blocks) {
      if (language !== 'console') {
        const offline = language === 'yaml' ? 'network: { internet: false }\n' : '';
        writeFileSync(join(shell.folder, /[\w.-]+$/m.exec(text!)![0]), text + offline);
        continue;
      }
      for (const [, line, shown] of text!.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
        // A reader waits for a background process, and repeats any other command that came too soon.
        const inBackground = line!.includes(' & ');
        if (inBackground) await shell.run(line);
        await eventually(
          async () => {
            if (!inBackground) await shell.run(line);
            expect(shell.output()).toMatch(patternOf(shown!));
          },
          { timeoutMs: 60_000, everyMs: inBackground ? 50 : 2000 },
        );
      }
    }
  } finally {
    shell.close();
  }
}, 300_000);
