export { CHECKOUT } from './checkout';
export { eventually } from './eventually';
export { freePort } from './free-port';
export { seedDataFolder } from './seed-data-folder';
export { Child } from './servers/child';
export { hasPostgres, startPostgres, type TestPostgres } from './servers/postgres';
export { findProgram } from './servers/programs';
export { hasRedis, startRedis, type TestRedis } from './servers/redis';
export * from './suites';
export { createTempFolder, useTempFolders, type TempFolder } from './temp-folder';
export { startA2aAgent, type A2aAgent, type A2aAgentOptions } from './agents/a2a-agent';
export { startMcpServer, type McpServerOptions, type McpTestServer } from './agents/mcp-server';
export { startIssuer, type Issuer } from './issuer';
export type { LoggedRequest } from './loopback-server';
export * from './publisher/documents';
export type { Fault } from './publisher/faults';
export { startPublisher, type Publisher } from './publisher/publisher';
export { isolatedEnv, runWaypost, spawnWaypost, type CommandResult } from './waypost/command';
export type { WaypostProcess } from './waypost/process';
export {
  startWaypost,
  type Mode,
  type TestConfig,
  type Waypost,
  type WaypostOptions,
} from './waypost/waypost';
