export { loadConfig } from './load-config';
export type { ConfigResult } from './load-config';
export { nearest } from './nearest';
export { Findings, formatConfigProblem } from './problems';
export type { ConfigProblem } from './problems';
export { readSigningKeys } from './signing-keys';
export { loadTeamFile, loadTeamFolder } from './team-files';
export { decodeText, readFailure, readTextFile } from './text-file';
export { readYamlFile } from './yaml-file';
