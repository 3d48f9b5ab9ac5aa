import { createInterface } from 'node:readline/promises';

/** An answer that is piped in is there already. */
const PIPED_WAIT_MS = 300;

/** Asks the person at the terminal. With nobody there, the answer is no. */
export async function confirm(question: string): Promise<boolean> {
  return process.stdin.isTTY && /^y(?:es)?$/i.test(await prompt(`${question} [y/N] `));
}

/** A line from the person at the terminal, or from a pipe. Empty when there is none. */
export async function prompt(question: string): Promise<string> {
  const { stdin: input, stderr } = process;
  const reader = createInterface({ input, output: input.isTTY ? stderr : undefined });
  const signal = input.isTTY ? undefined : AbortSignal.timeout(PIPED_WAIT_MS);
  const ended = new Promise<string>((resolve) => reader.once('close', () => resolve('')));
  const answer = await Promise.race([reader.question(question, { signal }).catch(() => ''), ended]);
  reader.close();
  return answer.trim();
}
