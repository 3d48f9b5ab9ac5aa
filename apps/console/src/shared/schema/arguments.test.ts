import { argumentsOf, argumentsText, faultOf } from './arguments';

const fields = argumentsOf({
  $defs: { Size: { enum: ['s', 2] } },
  required: ['id'],
  properties: {
    id: { type: 'integer' },
    note: { anyOf: [{ type: 'string' }, { type: 'null' }] },
    size: { $ref: '#/$defs/Size' },
    urgent: { type: 'boolean' },
    lines: { type: 'array' },
  },
});

describe('the arguments of a tool', () => {
  it('each get the simplest field that fits', () => {
    expect(fields.map(({ kind, choices }) => [kind, ...choices])).toEqual([
      ['integer'],
      ['string'],
      ['choice', '"s"', '2'],
      ['choice', 'true', 'false'],
      ['json'],
    ]);
  });

  it('keep a large number exact, and leave out what is empty', () => {
    const typed = new Map(Object.entries({ id: '12345678901234567890', note: '"5"', lines: '' }));
    expect(argumentsText(fields, typed)).toBe(
      '{\n  "id": 12345678901234567890,\n  "note": "\\"5\\""\n}',
    );
  });

  it.each([
    [0, ''],
    [0, '1.5'],
    [0, '007'],
    [4, '[1], "id": 2'],
  ])('refuse for field %i the text %j', (place, text) => {
    expect(faultOf(fields[place], text)).toEqual(expect.any(String));
  });
});
