export { decodeText } from './decode-text';
export { loadConfig } from './load-config';
export type { ConfigResult } from './load-config';
export { nearest } from './nearest';
export { formatConfigProblem } from './problems';
export type { ConfigProblem } from './problems';
export { loadTeamFile } from './team-files';
export { readTextFile, readYamlFile } from './yaml-file';
