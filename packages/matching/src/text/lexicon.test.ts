import fc from 'fast-check';
import { Lexicon, STOP, termIn } from './lexicon';
import { termOf, wordsOf } from './terms';

const PIECES = [
  ...'a B 1 0 p _ - . é Ж 天 气 ’ ﬁ'.split(' '),
  ...'the HTTP Status refunds internationalization'.split(' '),
  ...' | |\n|\u00a0|\u0301'.split('|'),
];

function termsRead(lexicon, text) {
  const terms = lexicon.read(text).map(termIn);
  return terms.map((term) => (term === STOP ? undefined : lexicon.textOf(term)));
}

it('reads a text into the terms that a need with that text has', () => {
  const lexicon = new Lexicon();
  const texts = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 30, size: 'max' });
  const property = fc.property(texts, (text) => {
    expect(termsRead(lexicon, text)).toEqual(wordsOf(text).map(termOf));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

it('gives the number of a forgotten term to a new one, and does not confuse the two', () => {
  const lexicon = new Lexicon();
  const [kept, forgotten] = lexicon.read('refund parcel').map(termIn);
  lexicon.keepOnly((term) => term === kept);
  expect(lexicon.find('parcel')).toBeUndefined();
  expect(lexicon.read('ticket refund').map(termIn)).toEqual([forgotten, kept]);
  expect(termsRead(lexicon, 'parcel ticket')).toEqual(['parcel', 'ticket']);
});
