export { startGateway } from './start-gateway';
export type { GatewayOptions, RunningGateway } from './start-gateway';
