export { describeMcpServer } from './mcp/list';
export { describeStdioServer } from './mcp/list-stdio';
export { McpError } from './mcp/connection';
export { connectMcp } from './mcp/session';
export { ping, probe } from './probe';
