import { composeHosted, readDocument } from '@waypost/cards';
import { SETTINGS } from '@waypost/store/testing';
import type { GrowthCase, Trial } from '../growth-case';

const URL = 'https://a.example/document';

function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

function members(count: number, prefix: string, make: (index: number) => unknown): object {
  return Object.fromEntries(times(count, (index) => [prefix + index, make(index)]));
}

function reading(document: string | object): Trial {
  const bytes = Buffer.from(typeof document === 'string' ? document : JSON.stringify(document));
  return { run: () => readDocument(bytes, { url: URL }) };
}

/** Every operation takes the schema `S0`. */
function api(operations: number, schemas: object): object {
  const content = { 'application/json': { schema: { $ref: '#/components/schemas/S0' } } };
  const paths = members(operations, '/p', () => ({ post: { requestBody: { content } } }));
  return { openapi: '3.1.0', info: { title: 'A', version: '1' }, paths, components: { schemas } };
}

const textSchema = (properties: number): object => ({
  S0: { properties: members(properties, 'p', () => ({ type: 'string' })) },
});

export const cases: GrowthCase[] = [
  {
    input: 'Operations of a hosted OpenAPI document',
    controlledBy: 'team',
    usual: 300,
    prepare(size) {
      const bytes = Buffer.from(JSON.stringify(api(size, textSchema(5))));
      const declaration = { name: 'a', openapi: { url: URL, publicUrl: 'https://b.example' } };
      return {
        run() {
          const read = readDocument(bytes, { url: URL });
          if (read.kind !== 'openapi') throw new Error(JSON.stringify(read.problems));
          const readings = { openapi: read.services[0] };
          return composeHosted({ declaration, readings, settings: SETTINGS });
        },
      };
    },
  },
  {
    input: 'Operations of an OpenAPI document, and properties of the schema that they share',
    controlledBy: 'publisher',
    usual: 300,
    prepare: (size) => reading(api(size, textSchema(size))),
  },
  {
    input: 'Schemas of an OpenAPI document that each refer to the next ten times',
    controlledBy: 'publisher',
    usual: 300,
    prepare(size) {
      const schemas = members(size, 'S', (index) => ({
        properties: members(10, 'p', () => ({ $ref: `#/components/schemas/S${index + 1}` })),
      }));
      return reading(api(size / 10, schemas));
    },
  },
  {
    input: 'Aliases of one long list in an OpenAPI document in YAML',
    controlledBy: 'publisher',
    usual: 3000,
    prepare: (size) =>
      reading(`openapi: 3.1.0\na: &a [${'x,'.repeat(size)}]\ninfo:\n${'- *a\n'.repeat(size)}`),
  },
  {
    input: 'Lines of a SKILL.md',
    controlledBy: 'publisher',
    usual: 3000,
    prepare: (size) => reading(`---\nname: a\ndescription: b\n---\n${'--- step\n'.repeat(size)}`),
  },
  {
    input: 'Skills in a well-known index',
    controlledBy: 'publisher',
    usual: 1000,
    prepare: (size) =>
      reading({ skills: times(size, (index) => ({ name: `s${index}`, files: ['SKILL.md'] })) }),
  },
];
