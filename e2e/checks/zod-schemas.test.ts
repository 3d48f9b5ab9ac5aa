import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { breakingChanges } from '@waypost/catalog';
import { z as z4 } from 'zod';
import { z as z3 } from 'zod/v3';
import { mcpServerOf } from './servers';

/** A service whose one tool has the schema that the official SDK lists for a zod shape. */
async function offering(shape): Promise<any> {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: 'test', version: '1' });
  await Promise.all([mcpServerOf({ tool: ['A tool', shape] }).connect(far), client.connect(near)]);
  const capabilities = (await client.listTools()).tools.map((tool) => ({ ...tool, kind: 'tool' }));
  await client.close();
  const interfaces = [{ protocol: 'mcp', features: {}, auth: { schemes: [] }, capabilities }];
  return { visibility: 'public', proxied: [], call: 'all', interfaces };
}

async function messages(before, after) {
  const { broken, uncompared } = breakingChanges(await offering(before), await offering(after));
  expect(uncompared).toBe(0);
  return broken.flatMap(({ changes }) => changes.map(({ message }) => message));
}

const kinds = (z, ...more) =>
  z.discriminatedUnion('kind', [z.object({ kind: z.literal('cash') }), ...more]);
const card = (z, more = {}) => z.object({ kind: z.literal('card'), number: z.string(), ...more });
const bank = (z) => z.object({ kind: z.literal('bank'), iban: z.string() });
function tree(z, label) {
  const node = z.lazy(() => object);
  const object = z.object({ label, children: z.array(node).optional() });
  return object;
}

/** The wider schema, the narrower one, and what is said of the change to the narrower. */
const narrowings = (z): [any, any, string][] => [
  [z.string().optional(), z.string(), '"x" is now required'],
  [z.string().default('a'), z.string(), '"x" is now required'],
  [z.string().nullable(), z.string(), '"x" no longer takes null'],
  [z.union([z.string(), z.number()]), z.string(), '"x" no longer takes a number'],
  [z.number(), z.number().int(), '"x" no longer takes a fraction'],
  [z.number().max(100), z.number().max(10), '"x" must now be at most 10'],
  [z.number().min(0), z.number().positive(), '"x" must now be more than 0'],
  [z.number().int(), z.number().int().positive(), '"x" must now be at least 1'],
  [z.number().multipleOf(5), z.number().multipleOf(10), '"x" must now be a multiple of 10'],
  [z.string(), z.string().max(5), '"x" must now have 5 or fewer characters'],
  [z.string(), z.string().email(), '"x" must now have the format "email"'],
  [z.string(), z.string().regex(/^a+$/), '"x" must now match "^a+$"'],
  [z.string(), z.enum(['a', 'b']), '"x" now takes only "a", "b"'],
  [z.string().max(3), z.enum(['a', 'bcd']), '"x" now takes only "a", "bcd"'],
  [z.enum(['a', 'b', 'c']), z.enum(['b', 'a']), '"x" no longer takes "c"'],
  [z.union([z.literal(1), z.literal(2)]), z.literal(1), '"x" no longer takes 2'],
  [z.boolean(), z.literal(true), '"x" now takes only true'],
  [z.array(z.string()), z.array(z.string()).min(1), '"x" must now have 1 or more items'],
  [z.array(z.string().nullable()), z.array(z.string()), '"x[]" no longer takes null'],
  [
    z.tuple([z.string(), z.number()]),
    z.tuple([z.string(), z.number().min(1)]),
    '"x[1]" must now be at least 1',
  ],
  [
    z.record(z.string(), z.number()),
    z.record(z.string(), z.number().min(0)),
    '"x.*" must now be at least 0',
  ],
  [
    z.array(z.object({ to: z.object({ zip: z.string().optional() }).nullable() })),
    z.array(z.object({ to: z.object({ zip: z.string() }).nullable() })),
    '"x[].to.zip" is now required',
  ],
  [
    z.object({ a: z.string(), b: z.string().optional() }),
    z.object({ a: z.string() }),
    '"x.b" is gone',
  ],
  [kinds(z, bank(z), card(z)), kinds(z, card(z)), '"x.kind" no longer takes "bank"'],
  [
    kinds(z, card(z, { cvc: z.string().optional() }), bank(z)),
    kinds(z, bank(z), card(z, { cvc: z.string() })),
    '"x.cvc" is now required',
  ],
  [
    z.intersection(z.object({ a: z.string() }), z.object({ b: z.number() })),
    z.intersection(z.object({ a: z.string() }), z.object({ b: z.number().max(1) })),
    '"x.b" must now be at most 1',
  ],
  [tree(z, z.string()), tree(z, z.string().min(2)), '"x.label" must now have 2 or more characters'],
];

describe.each([
  ['zod 4', z4],
  ['zod 3', z3],
])("the official SDK's schemas from %s", (_name, z: any) => {
  it.each(narrowings(z).map(([wide, narrow, said]) => [said, wide, narrow]))(
    'break when %s, and not the other way',
    async (said, wide, narrow) => {
      expect(await messages({ x: wide }, { x: narrow })).toEqual([`The parameter ${said}`]);
      expect(await messages({ x: narrow }, { x: wide })).toEqual([]);
    },
  );

  it('break with a new required parameter, and not with an optional one or new wording', async () => {
    const id = z.string().describe('The order');
    const harmless = { note: z.string().optional(), id: id.describe('Its number') };
    expect(await messages({ id }, harmless)).toEqual([]);
    expect(await messages({}, { note: harmless.note })).toEqual([]);
    expect(await messages({ id }, { id: z.any() })).toEqual([]);
    expect(await messages({}, { id })).toEqual(['The parameter "id" is new, and required']);
  });
});

it('finds nothing in a move from zod 3 to zod 4, or back', async () => {
  const [old, present] = [z3, z4].map((z) =>
    Object.fromEntries(narrowings(z).map(([, narrow], at) => [`p${at}`, narrow])),
  );
  expect(await messages(old, present)).toEqual([]);
  expect(await messages(present, old)).toEqual([]);
});
