import { dirname, resolve } from 'node:path';
import { configSchema } from '@waypost/model';
import type { Config, LoadedConfig, SigningKeys } from '@waypost/model';
import { problemsOf } from './problems';
import type { ConfigProblem, Path } from './problems';
import { checkHost, checkNetwork, checkServices, checkSources, valueAt } from './rules';
import { readSigningKeys } from './signing-keys';
import { contentsOf, readTeamFiles } from './team-files';
import type { TeamFile, TeamFileContent } from './team-files';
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
  /** The places of the values that came from the environment. */
  expanded: Path[];
}

interface LoadOptions extends Pick<Variables, 'unsetVariables'> {
  /** False for a command that needs no signing keys, and may run where their file is not. */
  readKeys?: boolean;
  /** A team's file with an error is then reported, and the rest is loaded without it. */
  skipFaultyTeams?: boolean;
}

/** Reads `waypost.yaml` and the files that it names, and reports all their problems at once. */
export async function loadConfig(
  file: string,
  env: NodeJS.ProcessEnv,
  { unsetVariables, readKeys = true, skipFaultyTeams }: LoadOptions = {},
): Promise<ConfigResult> {
  const main = await checkYamlFile(file, configSchema, { env, unsetVariables });
  const folder = pathNamedAt(main, 'services');
  const keyFile = readKeys ? pathNamedAt(main, 'signing', 'keyFile') : undefined;
  const teams = folder ? await readTeamFiles(folder, main.findings, ['services']) : [];
  const signingKeys = keyFile ? await readSigningKeys(keyFile, main.findings) : [];

  checkHost(main);
  checkNetwork(main);
  // Names repeated across files are then left to the store, which knows the current owner.
  if (skipFaultyTeams) for (const checked of [main, ...teams]) checkServices([checked]);
  else checkServices([main, ...teams]);
  checkSources(main);

  const findings = [main, ...teams].map((checked) => checked.findings);
  const problems = problemsOf(findings);
  const files = [...findings.map((each) => resolve(each.file)), folder ?? [], keyFile ?? []].flat();
  const isFaulty = hasErrors(skipFaultyTeams ? main.findings.problems : problems);
  return {
    config:
      main.value && !isFaulty
        ? assemble(withProviderFiles(main.value, file), teams, signingKeys)
        : undefined,
    problems,
    files: [...new Set(files)],
    expanded: main.findings.expanded,
  };
}

/** A path in the configuration is relative to its file, wherever Waypost was started. */
function pathNamedAt(
  { draft, findings }: CheckedFile<Config>,
  ...path: string[]
): string | undefined {
  const named = valueAt(draft, ...path);
  if (typeof named !== 'string' || named === '' || findings.isReported(path)) return undefined;
  return resolve(dirname(findings.file), named);
}

function withProviderFiles(config: Config, file: string): Config {
  const { kubernetes } = config.providers;
  if (!kubernetes) return config;
  const [tokenFile, caFile] = [kubernetes.tokenFile, kubernetes.caFile].map(
    (path) => path && resolve(dirname(file), path),
  );
  const providers = { ...config.providers, kubernetes: { ...kubernetes, tokenFile, caFile } };
  return { ...config, providers };
}

function assemble(config: Config, teams: TeamFile[], signingKeys: SigningKeys): LoadedConfig {
  const { services, toolsets, sources, signing: _signing, ...settings } = config;
  const connectTo = Object.entries(settings.network.connectTo).map(
    ([host, target]) => [host.toLowerCase(), target] as const,
  );
  const files = contentsOf(teams);
  return {
    settings: {
      ...settings,
      host: { ...settings.host, publicUrl: settings.host.publicUrl.replace(/\/+$/, '') },
      network: { ...settings.network, connectTo: Object.fromEntries(connectTo) },
    },
    ...(Array.isArray(services)
      ? { services: services.map((declaration) => ({ declaration, namedBy: 'operator' as const })) }
      : fromFolder(files)),
    toolsets: [
      ...toolsets.map((declaration) => ({ declaration })),
      ...files.flatMap(({ name: file, toolsets: own }) =>
        own.map((declaration) => ({ declaration, file })),
      ),
    ],
    sources: sources.map((source) => (typeof source === 'string' ? { url: source } : source)),
    signingKeys,
  };
}

function fromFolder(files: TeamFileContent[]): Pick<LoadedConfig, 'services' | 'teamFiles'> {
  return {
    services: files.flatMap(({ name: file, services }) =>
      services.map((declaration) => ({ declaration, namedBy: 'caller' as const, file })),
    ),
    teamFiles: files.map(({ name, team }) => ({ name, team })),
  };
}
