import { z } from 'zod';
import {
  anyObject,
  exactVersion,
  link,
  listOf,
  nonEmptyText,
  object,
  text,
  texts,
} from '../../fields/rules';

const server = {
  $schema: link,
  version: exactVersion,
  title: nonEmptyText,
  websiteUrl: link,
  icons: listOf({}, { src: link }),
  repository: object({ url: link, source: text }),
  remotes: listOf({
    supportedProtocolVersions: texts,
    headers: listOf({}, { name: nonEmptyText }),
  }),
  _meta: anyObject,
};
const transport = z.enum(
  ['stdio', 'streamable-http', 'sse'],
  'Write stdio, streamable-http or sse',
);
const packages = listOf(
  { version: exactVersion },
  {
    registryType: nonEmptyText,
    identifier: nonEmptyText,
    transport: object({}, { type: transport }),
  },
);

export const MCP_CARD_RULES = object(server);
export const SERVER_JSON_RULES = object({ ...server, packages });
