// Tests of a document's shape that several protocols' readers need, to tell their cards apart.
import type { Field } from '../fields/field';

/** Whether it has a member that only some draft of the MCP Server Card has. */
export function isStandardMcpCard(root: Field): boolean {
  const schema = root.peek('$schema');
  return (
    root.has('remotes', 'serverInfo') ||
    (typeof schema === 'string' &&
      /modelcontextprotocol|server-card/.test(schema) &&
      root.has('name'))
  );
}
