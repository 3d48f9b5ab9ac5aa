import { askRegistries, capImitations, mergeResults } from './federation';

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

it('caps the score of a result that is named after a hosted capability, unless it meets more of the need', () => {
  const hosted: any = [
    { capability: 'refund_order', entry: { displayName: 'Billing' }, score: 0.7 },
  ];
  const foreign = [
    { ...result('copy', 100, 'x'), displayName: 'Refund order' },
    { ...result('better', 100, 'x'), displayName: 'Refund order of train tickets' },
  ];
  expect(capImitations(hosted, foreign, 'refund my train order').map(({ score }) => score)).toEqual(
    [70, 100],
  );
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
    {
      identifier: 'urn:air:a.example:one',
      displayName: 'one',
      type: 'application/json',
      data: {},
      score: 100,
      source: 'https://a.example/ard/',
    },
  ]);
  expect(unanswered.map(({ registry }) => registry)).toEqual(['https://b.example/search']);
});
