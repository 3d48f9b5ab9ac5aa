import { membersOf, objectText } from '@waypost/model';
import fc from 'fast-check';
import { EventReader } from './event-reader';
import { JsonOutline, outlineOf } from './json-outline';

const SEEDED = { seed: 14, numRuns: 200 };
const calls = fc.record({
  id: fc.oneof(fc.integer(), fc.string({ unit: 'grapheme' })),
  params: fc.record({
    name: fc.string({ unit: 'binary' }),
    arguments: fc.dictionary(fc.string(), fc.jsonValue()),
  }),
});
const chunksOf = (text, size) => {
  const bytes = Buffer.from(text);
  return Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
    bytes.subarray(at * size, (at + 1) * size),
  );
};
const withoutArguments = ({ id, params }) => ({ id, params: { name: params.name, arguments: {} } });

it('reads what JSON.parse does, without the arguments, however the bytes are split', () => {
  fc.assert(
    fc.property(
      fc.array(calls),
      fc.integer({ min: 1, max: 40 }),
      fc.nat(2),
      (batch, size, indent) => {
        const outline = new JsonOutline();
        for (const chunk of chunksOf(JSON.stringify(batch, null, indent), size))
          outline.write(chunk);
        expect(outline.read()).toEqual({
          messages: batch.map(withoutArguments),
          isBatch: true,
          repeatsName: false,
        });
      },
    ),
    SEEDED,
  );
});

it('finds the events of a stream with any line ending, however the bytes are split', () => {
  fc.assert(
    fc.property(
      fc.array(calls),
      fc.integer({ min: 1, max: 40 }),
      fc.constantFrom('\n', '\r', '\r\n'),
      (sent, size, end) => {
        const events = sent.map((call) =>
          [
            'id: 1',
            ...JSON.stringify(call, null, 1)
              .split('\n')
              .map((line) => `data:${line}`),
            ': note',
            '',
            '',
          ].join(end),
        );
        const [reader, found] = [new EventReader(), []];
        for (const chunk of chunksOf(events.join(''), size))
          reader.read(chunk, (_end, data) => found.push(data?.read().messages[0]));
        expect(found).toEqual(sent.map(withoutArguments));
      },
    ),
    SEEDED,
  );
});

it('takes an object apart and puts it together as the same text', () => {
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.jsonValue()), (object) => {
      expect(objectText(membersOf(JSON.stringify(object)))).toBe(JSON.stringify(object));
    }),
    SEEDED,
  );
});

it.each([
  '',
  '1',
  '{"a":"b',
  '{"a":[}',
  '{"a":NaN}',
  '{"a":[/**/]}',
  "{'a':1}",
  '{}{}',
  `{${'"a":1,'.repeat(50_000)}"b":1}`,
])('cannot read text number %#', (text) => {
  expect(outlineOf(Buffer.from(text))).toBeUndefined();
});
