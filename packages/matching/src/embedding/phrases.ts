import { meanDirection } from '../indexing/vectors';
import { COURTESY_WORDS, STOP_WORDS } from '../text/word-lists';
import type { Token } from './onnx-encoder';

const MAX_PHRASES = 8;
/** A word or a piece of one, after the marks by which tokenizers tell the two apart. */
const PIECE = /^(?:##|▁|Ġ)?([\p{L}\p{N}]+)$/u;

function isContent({ text }: Token): boolean {
  const word = PIECE.exec(text)?.[1]?.toLowerCase();
  return word !== undefined && !STOP_WORDS.has(word) && !COURTESY_WORDS.has(word);
}

/**
 * A vector for each of a few runs of a need's words. The need's own vector averages all that it
 * mentions, and these keep the parts apart, without another pass through the model.
 */
export function phrasesOf(tokens: Token[]): Float32Array[] {
  const states = tokens.filter(isContent).map(({ state }) => state);
  const count = Math.min(MAX_PHRASES, states.length);
  const start = (phrase: number): number => Math.floor((phrase * states.length) / count);
  return Array.from({ length: count }, (_, at) =>
    meanDirection(states.slice(start(at), start(at + 1))),
  );
}
