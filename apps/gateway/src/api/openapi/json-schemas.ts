import type { JsonObject } from '@waypost/model';
import { z } from 'zod';

export interface JsonSchemas {
  /** Under the keys that were given. */
  schemas: Record<string, JsonObject>;
  /** The named schemas that those refer to. */
  components: Record<string, JsonObject>;
}

/**
 * Converts schemas together, so that they share components. What is sent and what is answered
 * differ in their defaults, so a component of the input has the suffix `Input`.
 */
export function toJsonSchemas(
  schemas: Record<string, z.ZodType>,
  io: 'input' | 'output',
): JsonSchemas {
  const suffix = io === 'input' ? 'Input' : '';
  const converted = z.toJSONSchema(z.object(schemas), {
    io,
    override: ({ jsonSchema }) => {
      delete jsonSchema.id;
      // A later release may add members to any answer.
      if (io === 'output' && jsonSchema.additionalProperties === false)
        delete jsonSchema.additionalProperties;
    },
  });
  const text = JSON.stringify(converted).replace(
    /"#\/\$defs\/(\w+)"/g,
    `"#/components/schemas/$1${suffix}"`,
  );
  const { properties, $defs = {} } = JSON.parse(text) as Record<
    string,
    Record<string, JsonObject> | undefined
  >;
  return {
    schemas: properties ?? {},
    components: Object.fromEntries(
      Object.entries($defs).map(([name, schema]) => [name + suffix, schema]),
    ),
  };
}
