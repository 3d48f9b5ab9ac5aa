import { z } from 'zod';
import { credentialSchema, maturitySchema } from './service';
import { trustSchema } from './trust';

const word = z.string().min(1).max(500);

function oneOrMany<T extends z.ZodType>(
  item: T,
): z.ZodOptional<z.ZodUnion<readonly [T, z.ZodArray<T>]>> {
  return z.union([item, z.array(item).max(100)]).optional();
}

/** What a caller asks of one interface. `false` asks for nothing, except with `hosted`. */
export const requirementsSchema = z
  .strictObject({
    protocol: oneOrMany(word).describe('Any of these'),
    protocolVersion: oneOrMany(word).describe('Any of these'),
    transport: oneOrMany(word).describe('Any of these'),
    streaming: z.boolean().optional(),
    pushNotifications: z.boolean().optional(),
    inputModes: oneOrMany(word).describe('All of these'),
    outputModes: oneOrMany(word).describe('All of these'),
    canPresent: oneOrMany(credentialSchema).describe("The caller's kinds of credential"),
    capability: oneOrMany(word).describe('Any of these, by name or id'),
    tags: oneOrMany(word).describe('All of these'),
    owner: oneOrMany(word).describe('Any of these teams'),
    publisher: oneOrMany(word).describe("Any of these, by the identifier's domain or by name"),
    hosted: z.boolean().optional(),
    trust: trustSchema.optional().describe('At least this'),
    maturity: oneOrMany(maturitySchema).describe('Any of these'),
    https: z.boolean().optional(),
    readOnly: z.boolean().optional(),
    metadata: z
      .record(z.string(), z.union([z.string(), z.number(), z.boolean()]))
      .optional()
      .describe('All of these pairs'),
  })
  .meta({ id: 'Requirements' });
export type Requirements = z.infer<typeof requirementsSchema>;
