import type { Format } from '../read/reading';
import { a2aCard } from './a2a/card';
import { aiCard } from './ai-card';
import { catalog } from './catalog/catalog';
import { mcpCard } from './mcp/card';
import { mcpRegistry } from './mcp/registry';
import { ucpProfile } from './ucp';

/** The first that recognizes a document reads it, so those with the surest marks come first. */
export const FORMATS: readonly Format[] = [
  ucpProfile,
  catalog,
  aiCard,
  mcpRegistry,
  a2aCard,
  mcpCard,
];
