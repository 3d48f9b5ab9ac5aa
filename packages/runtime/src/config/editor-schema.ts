import { configSchema } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import { z } from 'zod';

type Node = z.core.JSONSchema.BaseSchema;

/** The JSON Schema of `waypost.yaml`, for editors. Wherever text has a form, `${NAME}` may stand. */
export function editorSchema(): JsonObject {
  const schema = z.toJSONSchema(configSchema.extend({ $schema: z.string().optional() }), {
    io: 'input',
    target: 'draft-7',
    override: ({ jsonSchema }) => allowVariable(jsonSchema),
  });
  return { title: 'waypost.yaml', ...schema };
}

function allowVariable(node: Node): void {
  const variable = String.raw`|\$\{`;
  if (node.pattern && !node.pattern.endsWith(variable)) node.pattern += variable;
}
