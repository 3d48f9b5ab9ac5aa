import { spawnSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { BENCHMARKS } from './benchmarks';
import { progress } from './report';

function usage(): string {
  const width = Math.max(...BENCHMARKS.map(({ name }) => name.length));
  const lines = BENCHMARKS.map(({ name, summary }) => `  ${name.padEnd(width)}  ${summary}`);
  return ['Usage: npm run bench -- [NAME…] [--quick]', '', ...lines].join('\n');
}

/** Each benchmark gets a process of its own, so none inherits another's heap. */
function runEach(names: string[], flags: string[]): number {
  const statuses = names.map((name) => {
    const args = [...process.execArgv, process.argv[1] ?? '', name, ...flags];
    return spawnSync(process.execPath, args, { stdio: 'inherit' }).status;
  });
  return statuses.every((status) => status === 0) ? 0 : 1;
}

async function main(args: string[]): Promise<number> {
  if (args.includes('--help')) {
    console.log(usage());
    return 0;
  }
  const flags = args.filter((arg) => arg === '--quick');
  const names = args.filter((arg) => arg !== '--quick' && arg !== '--');
  const unknown = names.find((name) => !BENCHMARKS.some((known) => known.name === name));
  if (unknown !== undefined) {
    progress(`There is no benchmark or option "${unknown}".\n\n${usage()}`);
    return 2;
  }
  const chosen = BENCHMARKS.filter(({ name }) => names.length === 0 || names.includes(name));
  const [only, ...others] = chosen;
  if (!only || others.length > 0)
    return runEach(
      chosen.map(({ name }) => name),
      flags,
    );

  const machine = `${availableParallelism()} × ${cpus()[0]?.model.trim()}, Node ${process.version}`;
  console.log(`\n## ${only.name}: ${only.summary}\n\n${machine}`);
  const { run } = await only.load();
  await run({ quick: flags.length > 0 });
  return 0;
}

process.exitCode = await main(process.argv.slice(2));
