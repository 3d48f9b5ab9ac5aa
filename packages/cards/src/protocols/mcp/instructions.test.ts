import { liveMcp } from '../../samples.test-data';

const opening = 'Gives the times of high and low tide at any harbour.';

it.each([
  [`# Tides\r\n\r\n${opening}\r\n\r\nAlways call list first.`, opening],
  ['Gives the times\nof tides.\n- Call list first', 'Gives the times of tides.'],
  [`${opening} Always ${'and always '.repeat(200)}`, opening],
  ['tide '.repeat(400), `${'tide '.repeat(38)}tide…`],
  ['# Tide tables', 'Tide tables'],
])('describes a server by the opening of instructions %#', (instructions, description) => {
  expect(liveMcp('https://example.org/mcp', { instructions }).description).toBe(description);
});
