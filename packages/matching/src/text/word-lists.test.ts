import { wordsOf } from './terms';
import * as lists from './word-lists';

describe('the word lists', () => {
  it.each(Object.entries(lists))('%s has only words as a text is split into them', (_, words) => {
    expect(wordsOf([...words].join(' '))).toEqual([...words]);
  });

  it('take "trying" for courtesy, and leave "retrying" its meaning', () => {
    expect(lists.COURTESY_WORDS.has('trying')).toBe(true);
    expect(lists.COURTESY_WORDS.has('retrying')).toBe(false);
  });
});
