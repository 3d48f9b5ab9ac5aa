import { z } from 'zod';
import type { ServiceDeclaration, SourceDeclaration } from './declaration';
import type { JsonObject } from './json';
import { problemSchema } from './problem';
import { markProviderSchema } from './providers';
import type { Settings } from './settings';
import type { ToolsetInFile } from './toolset';

/** Who named an address: the operator may name any, others only public ones or `network.allow`. */
export type NamedBy = 'operator' | 'caller';

export type SourceKind = 'hosted' | 'external';

/** A declaration with its kind, which says what type it has. */
export type SourceSpec =
  | { kind: 'hosted'; declaration: ServiceDeclaration }
  | { kind: 'external'; declaration: SourceDeclaration };

/**
 * Who manages a declaration, and so may change it. `file` covers `serve` and `apply` alike.
 * The API calls it `managedBy`.
 */
export const providerSchema = z.enum(['file', 'api', ...markProviderSchema.options]);
export type Provider = z.infer<typeof providerSchema>;

export const sourceStateSchema = z.enum(['pending', 'ok', 'failing', 'held']);
export type SourceState = z.infer<typeof sourceStateSchema>;

/** How the crawls of a source, hosted or external, are going. */
export const crawlStatusSchema = z.object({
  state: sourceStateSchema,
  /** How many services it has in the store. */
  services: z.number(),
  /** Finished attempts. */
  crawls: z.number(),
  /** Failed attempts in a row. */
  failures: z.number(),
  problems: z.array(problemSchema),
  /** Whether a crawl is due or under way. */
  crawling: z.boolean(),
  /** Documents that the crawl under way has read so far. */
  progress: z.number().optional(),
  crawledAt: z.string().optional(),
  /** When the last good crawl ended. */
  verifiedAt: z.string().optional(),
  dueAt: z.string().optional(),
  /** A mass removal that waits for the listing to return, for an operator, or for `until`. */
  hold: z.object({ since: z.string(), until: z.string(), services: z.number() }).optional(),
});
export type CrawlStatus = z.infer<typeof crawlStatusSchema>;

/** Private JWKs, each with its `kid`. The first signs; the rest stay published after a rotation. */
export type SigningKeys = JsonObject[];

/** One file in a folder of teams' files. It has the rights of its team, and no more. */
export interface TeamFileInfo {
  /** Within the folder, as in `payments.yaml`. */
  name: string;
  /** Absent when the file has an error. It then declares nothing, and removes nothing. */
  team?: string;
}

/** A configuration with its files read and its variables expanded, ready to be applied. */
export interface LoadedConfig {
  settings: Settings;
  services: { declaration: ServiceDeclaration; namedBy: NamedBy; file?: string }[];
  /** Present when the services come from teams' files. Each service then names its `file`. */
  teamFiles?: TeamFileInfo[];
  /** Those of `waypost.yaml`, and then those of teams' files. */
  toolsets?: ToolsetInFile[];
  sources: SourceDeclaration[];
  signingKeys: SigningKeys;
}
