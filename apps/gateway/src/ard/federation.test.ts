import { askRegistries, mergeResults } from './federation';

const result = (name: string, score: number, source = 'here') => ({
  identifier: `urn:air:example.com:${name}`,
  score,
  source,
});

it('keeps our own result for a duplicate, and the best of the others', () => {
  const merged = mergeResults(
    [result('a', 60)],
    [result('a', 99, 'x'), result('b', 50, 'x'), result('b', 70, 'y')],
  );
  expect(merged).toEqual([result('b', 70, 'y'), result('a', 60)]);
});

it('gives the same order however far our own results were read', () => {
  const own = Array.from({ length: 150 }, (_, index) => result(`own-${index}`, 90));
  const others = [result('other', 40, 'x'), result('own-120', 95, 'x')];
  const shallow = mergeResults(own.slice(0, 110), others);
  const deep = mergeResults(own, others);
  expect(deep.slice(0, shallow.length)).toEqual(shallow);
  expect(deep).toHaveLength(151);
});

it('repairs what another registry answers, and names those that give no answer', async () => {
  const answers: Record<string, unknown> = {
    'https://a.example/ard/search': {
      results: [
        { identifier: 'urn:ai:A.example:one', score: 187.4, tags: 'x', url: 'javascript:alert(1)' },
        { identifier: 'did:web:a.example', score: 50 },
        'nonsense',
      ],
    },
    'https://b.example/search': { error: 'no' },
  };
  const { results, unanswered } = await askRegistries(
    ['https://a.example/ard/', 'https://b.example/search'],
    { text: 'one' },
    async (url) => answers[url],
  );
  expect(results).toEqual([
    { identifier: 'urn:air:a.example:one', score: 100, source: 'https://a.example/ard/' },
  ]);
  expect(unanswered.map(({ registry }) => registry)).toEqual(['https://b.example/search']);
});
