import { existsSync } from 'node:fs';
import { closeOnSignal, logCrashes } from '@waypost/runtime';
import type { Role } from '@waypost/runtime';
import { UsageError } from '../exit';
import { commandLine } from '../invocation';
import { validOrThrow } from '../users-files';
import { ConfigFile } from './config-file';
import { serverEnvironment, serverLogger } from './environment';
import { startServer } from './start-server';
import type { RunningServer } from './start-server';

export interface ServeOptions {
  config: string;
  roles: readonly Role[];
  host: string;
  port: number;
  watch?: boolean;
  apply: boolean;
}

export async function serve({
  config: path,
  roles,
  host,
  port,
  watch,
  apply,
}: ServeOptions): Promise<void> {
  const environment = serverEnvironment();
  const logger = serverLogger(environment);
  logCrashes(logger);
  // In a cluster, workers take their settings from the store. Embedded, no other process applies the file.
  const applies = apply && (roles.includes('gateway') || !environment.cluster);
  if (applies && !existsSync(path)) {
    throw new UsageError(`There is no ${path}`, {
      hint: `Write one with "${commandLine('init')}", name another with --config, or try "${commandLine('demo')}".`,
    });
  }

  const file = applies ? new ConfigFile(path, logger) : undefined;
  const loaded = await file?.load();
  const config = loaded && (loaded.config ?? validOrThrow(undefined, loaded.problems));
  if (loaded) file?.logProblems(loaded.problems);

  let server: RunningServer | undefined;
  closeOnSignal(async () => {
    await file?.stopWatching();
    await server?.close();
  }, logger);
  server = await startServer({
    environment,
    logger,
    roles,
    host,
    port,
    config: config && (() => config),
  });
  if (watch) file?.watch(server);
}
