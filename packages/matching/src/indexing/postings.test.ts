import { Lexicon } from '../text/lexicon';
import { documentOf, Postings } from './postings';

it('gives postings in the order of their documents, when numbers are used again', () => {
  const lexicon = new Lexicon();
  const postings = new Postings(lexicon);
  const add = () => postings.add({ terms: [lexicon.add('refund')], frequencies: [1], length: 1 });
  const documents = Array.from({ length: 300 }, add);
  const swept = documents.slice(0, 256).map((document) => postings.remove(document));
  expect(swept.at(-1)).toBe(true);
  const reused = [add(), add()].toSorted((a, b) => a - b);
  expect(Array.from(postings.of('refund'), documentOf)).toEqual([
    ...reused,
    ...documents.slice(256),
  ]);
});
