import { dirname, resolve } from 'node:path';
import { configSchema } from '@waypost/model';
import type { Config, LoadedConfig, SigningKeys } from '@waypost/model';
import { problemsOf } from './problems';
import type { ConfigProblem } from './problems';
import { checkHost, checkNetwork, checkServices, checkSources, valueAt } from './rules';
import { readSigningKeys } from './signing-keys';
import { readTeamFiles } from './team-files';
import type { TeamFile } from './team-files';
import type { Variables } from './variables';
import { checkYamlFile, hasErrors } from './yaml-file';
import type { CheckedFile } from './yaml-file';

export interface ConfigResult {
  /** Absent when there is an error, or when a value depends on a variable that is not set. */
  config?: LoadedConfig;
  /** Errors and warnings, by file and line. */
  problems: ConfigProblem[];
  /** The files and the folder whose change would change the result. */
  files: string[];
}

interface LoadOptions extends Pick<Variables, 'unsetVariables'> {
  /** False for a command that needs no signing keys, and may run where their file is not. */
  readKeys?: boolean;
}

/** Reads `waypost.yaml` and the files that it names, and reports all their problems at once. */
export async function loadConfig(
  file: string,
  env: NodeJS.ProcessEnv,
  { unsetVariables, readKeys = true }: LoadOptions = {},
): Promise<ConfigResult> {
  const main = await checkYamlFile(file, configSchema, { env, unsetVariables });
  const folder = pathNamedAt(main, 'services');
  const keyFile = readKeys ? pathNamedAt(main, 'signing', 'keyFile') : undefined;
  const teams = folder ? await readTeamFiles(folder, main.findings, ['services']) : [];
  const signingKeys = keyFile ? await readSigningKeys(keyFile, main.findings) : [];

  checkHost(main);
  checkNetwork(main);
  checkServices([main, ...teams]);
  checkSources(main);

  const findings = [main, ...teams].map((checked) => checked.findings);
  const problems = problemsOf(findings);
  const files = [...findings.map((each) => resolve(each.file)), folder ?? [], keyFile ?? []].flat();
  return {
    config:
      main.value && !hasErrors(problems) ? assemble(main.value, teams, signingKeys) : undefined,
    problems,
    files: [...new Set(files)],
  };
}

/** A path in the configuration is relative to its file, wherever Waypost was started. */
function pathNamedAt(
  { draft, findings }: CheckedFile<Config>,
  ...path: string[]
): string | undefined {
  const named = valueAt(draft, ...path);
  if (typeof named !== 'string' || named === '' || findings.isSettled(path)) return undefined;
  return resolve(dirname(findings.file), named);
}

function assemble(config: Config, teams: TeamFile[], signingKeys: SigningKeys): LoadedConfig {
  const { services, sources, signing: _signing, ...settings } = config;
  const connectTo = Object.entries(settings.network.connectTo).map(
    ([host, target]) => [host.toLowerCase(), target] as const,
  );
  return {
    settings: {
      ...settings,
      host: { ...settings.host, publicUrl: settings.host.publicUrl.replace(/\/+$/, '') },
      network: { ...settings.network, connectTo: Object.fromEntries(connectTo) },
    },
    services: Array.isArray(services)
      ? services.map((declaration) => ({ declaration, namedBy: 'operator' }))
      : teams
          .flatMap((team) => team.value?.services ?? [])
          .map((declaration) => ({ declaration, namedBy: 'caller' })),
    sources: sources.map((source) => (typeof source === 'string' ? { url: source } : source)),
    signingKeys,
  };
}
