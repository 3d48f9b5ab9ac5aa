export { eventually } from './eventually';
export { freePort } from './free-port';
export { Child } from './servers/child';
export { startPostgres, type TestPostgres } from './servers/postgres';
export { findProgram } from './servers/programs';
export { startRedis, type TestRedis } from './servers/redis';
export * from './suites';
export { createTempFolder, useTempFolders, type TempFolder } from './temp-folder';
