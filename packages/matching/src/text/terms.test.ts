import fc from 'fast-check';
import { wordsOf } from './terms';

describe('words', () => {
  it.each([
    ['getHTTPStatus_v2', ['get', 'http', 'status', 'v', '2']],
    ['PDFs and APIs', ['pdfs', 'and', 'apis']],
    ['Crème-Brûlée', ['creme', 'brulee']],
    ['ＡＰＩ查询天气', ['api', '查询', '询天', '天气']],
    ['Погода', ['погода']],
  ])('of %s are %j', (text, words) => {
    expect(wordsOf(text)).toEqual(words);
  });

  it('are the same whether or not the text has other characters than ASCII', () => {
    const ascii = fc.string({ unit: fc.constantFrom(...'abcABC12 _'.split('')) });
    const property = fc.property(ascii, (text) => {
      expect(wordsOf(`${text} →`)).toEqual(wordsOf(text));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
