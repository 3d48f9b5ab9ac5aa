import { exampleOf, fieldsOf, typeName } from './read-schema';

describe('reading a JSON Schema for display', () => {
  const root = {
    type: 'object',
    required: ['amount', 'to'],
    properties: {
      amount: { type: 'number' },
      to: { $ref: '#/$defs/currency' },
      notes: { type: 'array', items: { type: ['string', 'null'] } },
    },
    $defs: { currency: { enum: ['EUR', 'USD'] } },
  };

  it('names each member’s type, through references', () => {
    const members = fieldsOf(root, root).map((f) => [f.name, typeName(f.schema, root), f.required]);
    expect(members).toEqual([
      ['amount', 'number', true],
      ['to', '"EUR" | "USD"', true],
      ['notes', '(string | null)[]', false],
    ]);
  });

  it('makes an example of the required members', () => {
    expect(exampleOf(root, root)).toEqual({ amount: 1, to: 'EUR' });
  });

  it('ends on a schema that refers to itself', () => {
    const self = { $ref: '#' };
    const loop = { anyOf: [self, self], items: self, allOf: [self] };
    expect(typeName(loop, loop)).toBe('…');
    expect(fieldsOf(loop, loop)).toEqual([]);
  });

  it('reads a schema once, however many references lead to it', () => {
    const refs = Array.from({ length: 8 }, () => ({ $ref: '#' }));
    let reads = 0;
    const loop = {
      allOf: refs,
      anyOf: refs,
      items: { $ref: '#' },
      get properties() {
        reads += 1;
        return { next: { $ref: '#' } };
      },
    };
    expect(fieldsOf(loop, loop).map(({ name }) => name)).toEqual(['next']);
    // Once for itself, and once for its member.
    expect(reads).toBeLessThanOrEqual(3);
    expect(typeName(loop, loop)).toBe('…');
    expect(reads).toBeLessThan(50);
  });

  it.each([
    null,
    true,
    'text',
    [],
    { properties: 5, required: 'a', enum: {}, $ref: '#/__proto__' },
  ])('reads %j as anything', (schema) =>
    expect([typeName(schema, schema), fieldsOf(schema, schema)]).toEqual(['any', []]),
  );
});
