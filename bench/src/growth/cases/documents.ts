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

function hosting(document: object, publicUrl?: string): Trial {
  const bytes = Buffer.from(JSON.stringify(document));
  const declaration = { name: 'a', openapi: { url: URL, publicUrl } };
  return {
    run() {
      const read = readDocument(bytes, { url: URL });
      if (read.kind !== 'openapi') throw new Error(JSON.stringify(read.problems));
      const readings = { openapi: read.services[0] };
      return composeHosted({ declaration, readings, settings: SETTINGS });
    },
  };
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
    prepare: (size) => hosting(api(size, textSchema(5)), 'https://b.example'),
  },
  {
    input: 'Links in a hosted OpenAPI document, and the length of its 20 servers',
    controlledBy: 'team',
    usual: 1000,
    prepare(size) {
      const path = 'a'.repeat(Math.min(1900, size / 10));
      const servers = times(20, (index) => ({ url: `https://s${index}.example/${path}` }));
      const links = 'http://a.b //c.internal d.e:1 '.repeat(size);
      return hosting({ ...api(1, textSchema(1)), servers, 'x-links': links });
    },
  },
  {
    input: 'Paths that refer to one item, and the size of its servers, security and texts',
    controlledBy: 'publisher',
    usual: 300,
    prepare(size) {
      const url = `https://a.example/${'{a}'.repeat(16)}${'a'.repeat(Math.min(1900, size / 10))}`;
      const servers = times(20, () => ({ url, variables: { a: { default: '' } } }));
      const security = times(20, () => members(size, 's', () => []));
      const get = { security, description: ' '.repeat(size), tags: times(20, () => ' ') };
      const paths = members(size, '/p', () => ({ $ref: '#/x-item' }));
      return reading({ ...api(0, {}), paths, 'x-item': { servers, get } });
    },
  },
  {
    input: 'Items of a list in an OpenAPI document in YAML',
    controlledBy: 'publisher',
    usual: 10_000,
    prepare: (size) => reading(`openapi: 3.1.0\npaths: {}\nx-a: [${'a,'.repeat(size)}]\n`),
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
