import { stat } from 'node:fs/promises';
import { sameJson } from '@waypost/model';
import type { LoadedConfig } from '@waypost/model';
import { errorCode, formatConfigProblem, loadConfig, Loop } from '@waypost/runtime';
import type { ConfigProblem, ConfigResult, Logger } from '@waypost/runtime';
import { CommandError } from '../exit';
import type { ConfigApplier } from './apply';
import type { RunningServer } from './start-server';

const POLL_MS = 300;
const KEPT_MESSAGE = 'Kept the last good configuration';

/**
 * `waypost.yaml` and the files that it names. It polls, because change events get lost on mounted
 * volumes, and when an editor or Kubernetes swaps a file for another.
 */
export class ConfigFile {
  private files: string[];
  private handled?: string;
  private lastSeen?: string;
  private loop?: Loop;

  constructor(
    private readonly path: string,
    private readonly logger: Logger,
  ) {
    this.files = [path];
  }

  /** Reads again if a file changed during the read, so that no edit is taken as already handled. */
  async load(): Promise<ConfigResult> {
    for (;;) {
      const before = await fingerprint(this.files);
      const result = await loadConfig(this.path, process.env, { skipFaultyTeams: true });
      this.files = result.files;
      if (before !== (await fingerprint(this.files))) continue;
      this.handled = before;
      return result;
    }
  }

  logProblems(problems: ConfigProblem[]): void {
    for (const problem of problems) {
      this.logger[problem.severity === 'error' ? 'error' : 'warn'](formatConfigProblem(problem));
    }
  }

  watch({ store, applier }: RunningServer): void {
    this.loop = new Loop(() => this.poll(applier), {
      everyMs: POLL_MS,
      onError: (err) => {
        if (err instanceof CommandError)
          return this.logger.error(`${KEPT_MESSAGE}. ${err.message}`);
        // The fault is not the file's, so it is tried again.
        this.handled = undefined;
        if (store.reachable()) this.logger.error({ err }, KEPT_MESSAGE);
      },
    }).start();
  }

  async stopWatching(): Promise<void> {
    await this.loop?.stop();
  }

  private async poll(applier: ConfigApplier): Promise<void> {
    const seen = await fingerprint(this.files);
    // A file that is still being written may well be valid, and lack half its services.
    const isStable = seen === this.lastSeen;
    this.lastSeen = seen;
    if (!isStable || seen === this.handled) return;

    const { config, problems } = await this.load();
    this.logProblems(problems);
    if (config && !onlyBreaksFiles(config, applier.config)) await applier.applyEdit(config);
    else this.logger.error(KEPT_MESSAGE);
  }
}

/** An edit that only makes team files invalid is not applied: it would undo any `apply` since the last edit. */
function onlyBreaksFiles(config: LoadedConfig, last: LoadedConfig | undefined): boolean {
  const faulty = new Set(config.teamFiles?.filter(({ team }) => !team).map(({ name }) => name));
  const rest = ({ services, teamFiles, ...others }: LoadedConfig): unknown[] => [
    others,
    services.filter(({ file = '' }) => !faulty.has(file)),
    teamFiles?.filter(({ name }) => !faulty.has(name)),
  ];
  return faulty.size > 0 && last !== undefined && sameJson(rest(config), rest(last));
}

async function fingerprint(files: string[]): Promise<string> {
  const marks = files.map((file) =>
    stat(file).then(({ ino, size, mtimeMs, ctimeMs }) => [ino, size, mtimeMs, ctimeMs], errorCode),
  );
  return JSON.stringify(await Promise.all(marks));
}
