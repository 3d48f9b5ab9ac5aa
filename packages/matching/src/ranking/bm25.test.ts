import { Postings } from '../indexing/postings';
import { Lexicon } from '../text/lexicon';
import { Bm25 } from './bm25';

const TEXTS = [['refund'], ['refund', 'refunding'], ['refunding', 'order'], ['parcel']];
const form = (term, weight) => ({ term, weight });
const NEED = [
  { forms: [form('refund', 1), form('refunding', 0.5)] },
  { forms: [form('order', 1)] },
];

it('gives each term once, by its best form, in every part of a large index', () => {
  const lexicon = new Lexicon();
  const index = new Postings(lexicon);
  const count = 20_000;
  for (let document = 0; document < count; document++) {
    const terms = TEXTS[document % TEXTS.length].map((text) => lexicon.add(text));
    // A frequency of 1 in a document of the average length earns exactly the form's weight.
    index.add({ terms, frequencies: terms.map(() => 16), length: 1 });
  }
  const byDocument = Int32Array.from({ length: count }, (_, document) => document >> 1);
  const owners = { byDocument, count: count / 2 };
  const { scores, best } = new Bm25(NEED, index, { effect: 0.5, average: 1 }, owners);
  expect(scores.findIndex((score, at) => score !== [1, 1, 1.5, 0][at % 4])).toBe(-1);
  expect(best.findIndex((score, at) => score !== [1, 1.5][at % 2])).toBe(-1);
});
