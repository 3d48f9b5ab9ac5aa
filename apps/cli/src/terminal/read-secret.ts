import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';

/**
 * A value from a pipe, without a byte order mark or its last line break, or one that is typed unseen. It stops reading a
 * pipe once that has passed `maxBytes`.
 */
export async function readSecret(question: string, maxBytes: number): Promise<string> {
  const { stdin: input, stderr } = process;
  if (!input.isTTY) {
    let bytes = Buffer.alloc(0);
    for await (const chunk of input) {
      bytes = Buffer.concat([bytes, chunk as Buffer]);
      if (bytes.length > maxBytes + Buffer.byteLength('\ufeff\r\n')) break;
    }
    return new TextDecoder().decode(bytes).replace(/\r?\n$/, '');
  }

  // As a terminal, readline turns the echo off, and writes its own to `output`.
  const output = new Writable({ write: (_chunk, _encoding, done) => done() });
  const reader = createInterface({ input, output, terminal: true, historySize: 0 });
  stderr.write(question);
  const ended = new Promise<string>((resolve) => reader.once('close', () => resolve('')));
  const answer = await Promise.race([reader.question('').catch(() => ''), ended]);
  reader.close();
  stderr.write('\n');
  return answer;
}
