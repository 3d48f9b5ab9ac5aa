export { serverEnvironment, serverLogger } from './environment';
export { startServer, type RunningServer, type ServerOptions } from './start-server';
