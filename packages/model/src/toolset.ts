import { z } from 'zod';
import { visibilitySchema } from './access';
import { publicLink } from './address';
import { accessSchema, serviceNameSchema, teamSchema } from './declaration';

const MAX_ENTRIES = 1000;
/** Each costs a search in the name of each tool of one service. */
const MAX_WILDCARDS = 200;
const MAX_BYTES = 64 * 1024;

const SERVICE = '[a-z0-9][a-z0-9-]*';
const patternSchema = z
  .string()
  .max(320)
  .regex(new RegExp(`^!?${SERVICE}/[^!]`), 'Give service/tool, as in billing/refund or billing/*');

const aliasSchema = z.strictObject({
  tool: z
    .string()
    .max(320)
    .regex(new RegExp(`^${SERVICE}/[^*]+$`), 'Give one tool, as in billing/refund'),
  as: z.string().regex(/^[\w-]{1,64}$/, 'An alias has up to 64 letters, digits, "_" and "-"'),
});

const entriesSchema = z
  .array(z.union([patternSchema, aliasSchema]))
  .max(MAX_ENTRIES, `Give at most ${MAX_ENTRIES} entries`)
  .superRefine((entries, context) => {
    const text = JSON.stringify(entries);
    if (text.length > MAX_BYTES)
      context.addIssue(`The list is longer than ${MAX_BYTES} characters`);
    if (text.split('*').length > MAX_WILDCARDS + 1)
      context.addIssue(`Use "*" at most ${MAX_WILDCARDS} times`);
    const seen = new Set<string>();
    for (const [at, entry] of entries.entries()) {
      if (typeof entry === 'string') continue;
      for (const key of ['tool', 'as'] as const) {
        const message = `An earlier alias has "${entry[key]}" too`;
        if (seen.size === seen.add(entry[key]).size)
          context.addIssue({ code: 'custom', path: [at, key], message });
      }
    }
  })
  .describe('service/tool, where "*" is any text and a leading "!" excludes; or {tool, as}');

/** One item of `toolsets:`. */
export const toolsetDeclarationSchema = z
  .strictObject({
    name: serviceNameSchema,
    owner: teamSchema.optional(),
    visibility: visibilitySchema.optional(),
    access: z.strictObject({ share: accessSchema.shape.share }).optional(),
    title: z.string().min(1).max(200).optional(),
    description: z.string().min(1).max(2000).optional(),
    tools: entriesSchema,
  })
  .meta({ id: 'ToolsetDeclaration' });
export type ToolsetDeclaration = z.infer<typeof toolsetDeclarationSchema>;

/** A toolset as a file declares it. `file` is a team's, and absent for `waypost.yaml`. */
export interface ToolsetInFile {
  declaration: ToolsetDeclaration;
  file?: string;
}

export function toolsetUrls(
  publicUrl: string,
  name: string,
): Record<'mcp' | 'mcpCard' | 'aiCard', string> {
  const base = publicLink(publicUrl, `/toolsets/${name}/`);
  return { mcp: `${base}mcp`, mcpCard: `${base}mcp/server-card`, aiCard: `${base}ai-card.json` };
}
