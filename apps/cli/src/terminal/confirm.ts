import { createInterface } from 'node:readline/promises';

/** Asks the person at the terminal. With nobody there, the answer is no. */
export async function confirm(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  const reader = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await reader.question(`${question} [y/N] `).catch(() => '');
  reader.close();
  return /^y(?:es)?$/i.test(answer.trim());
}
