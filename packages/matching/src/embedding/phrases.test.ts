import { phrasesOf } from './phrases';

/** Each token's state points along an axis of its own. */
function placesIn(texts) {
  const tokens = texts.map((text, at) => ({
    text,
    state: Float32Array.from(texts, (_, axis) => Number(axis === at)),
  }));
  return phrasesOf(tokens).map((phrase) => [...phrase.keys()].filter((at) => phrase[at] > 0));
}

describe('the phrases of a need', () => {
  it('leave out special tokens, punctuation, stop words and courtesies', () => {
    expect(placesIn(['please', 'ref', '##und', '▁the', '▁order', '!', '[SEP]'])).toEqual([
      [1],
      [2],
      [4],
    ]);
    expect(placesIn(['the', '</s>'])).toEqual([]);
  });

  it('cover a long need in eight runs', () => {
    const places = placesIn(Array.from({ length: 50 }, () => 'parcel'));
    expect(places).toHaveLength(8);
    expect(places.flat()).toEqual(Array.from({ length: 50 }, (_, at) => at));
  });
});
