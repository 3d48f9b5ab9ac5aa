import compile from 'watr/compile';

/** A row starts with its owner, in a word of its own so that the signs are aligned. */
export const WORD_BYTES = 8;

export interface SignScanner {
  memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
  /**
   * Compares the query, which is the memory's first row, with each later row before `end`. For each
   * owner it lowers the 32-bit number at `end + 4 * owner` to the fewest signs that differ.
   */
  scan(end: number): void;
}

/** Node has it, but TypeScript declares it only along with the DOM. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: SignScanner };
};

const modules = new Map<number, object>();

/**
 * This is WebAssembly because that counts a word's bits in one instruction, and JavaScript cannot.
 * It is compiled from this text when the first vector arrives, with the loop over a row unrolled.
 */
function sourceOf(words: number): string {
  const offsets = Array.from({ length: words }, (_, word) => (word + 1) * WORD_BYTES);
  const addDifferences = (offset: number): string => `
    (i64.add (i64.popcnt (i64.xor
      (i64.load offset=${offset} (local.get $row))
      (i64.load offset=${offset} (i32.const 0)))))`;
  return `(module
    (memory (export "memory") 0)
    (func (export "scan") (param $end i32)
      (local $row i32) (local $distance i32) (local $cell i32) (local $least i32)
      (loop $next
        (local.set $row (i32.add (local.get $row) (i32.const ${(words + 1) * WORD_BYTES})))
        (if (i32.ge_u (local.get $row) (local.get $end)) (then (return)))

        ;; distance = the bits in which this row differs from the query
        (i64.const 0)
        ${offsets.map(addDifferences).join('')}
        (local.set $distance (i32.wrap_i64))

        ;; distances[owner] = min(distances[owner], distance)
        (local.set $cell
          (i32.add (local.get $end) (i32.shl (i32.load (local.get $row)) (i32.const 2))))
        (local.set $least (i32.load (local.get $cell)))
        (i32.store (local.get $cell)
          (select (local.get $distance) (local.get $least)
            (i32.lt_u (local.get $distance) (local.get $least))))
        (br $next))))`;
}

/** For rows that have this many words of signs. */
export function createSignScanner(words: number): SignScanner {
  const module = modules.get(words) ?? new WebAssembly.Module(compile(sourceOf(words)));
  modules.set(words, module);
  return new WebAssembly.Instance(module).exports;
}
