import type { Sample } from '../hosting/sample';

const KEPT_SENTENCES = 3;

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\p{L}{4,}/gu) ?? [];
}

/** The sentences whose words recur most in the whole text, in their own order. */
function keySentences(text: string): string[] {
  const counts = new Map<string, number>();
  for (const word of wordsOf(text)) counts.set(word, (counts.get(word) ?? 0) + 1);
  const weightOf = (sentence: string): number =>
    wordsOf(sentence).reduce((sum, word) => sum + (counts.get(word) ?? 0), 0);

  const sentences = [...new Set(text.trim().split(/(?<=[.!?])\s+/))];
  const kept = sentences.toSorted((a, b) => weightOf(b) - weightOf(a)).slice(0, KEPT_SENTENCES);
  return sentences.filter((sentence) => kept.includes(sentence));
}

/** Streams its answer, a sentence at a time. */
export const summarizer: Sample = {
  name: 'summarizer',
  title: 'Summarizer',
  description: 'Shortens a long text to its key sentences.',
  agent: {
    streaming: true,
    skills: [
      {
        id: 'summarize',
        name: 'Summarize a text',
        description: 'Picks the key points of an article, a report or meeting notes.',
        tags: ['writing', 'summary'],
        examples: ['summarize these meeting notes', 'give me the key points of this article'],
      },
    ],
    answer: (text) => ['Key points:', ...keySentences(text).map((sentence) => `\n- ${sentence}`)],
  },
};
