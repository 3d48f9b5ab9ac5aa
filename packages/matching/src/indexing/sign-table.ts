import { createSignScanner, WORD_BYTES } from './sign-scan';
import type { SignScanner } from './sign-scan';
import type { Vector } from './vectors';

const PAGE_BYTES = 2 ** 16;
const CELL_BYTES = 4;
const CELLS_PER_WORD = WORD_BYTES / CELL_BYTES;
/** The largest distance that a cell can have, as it is read back. */
const NO_DISTANCE = -1;

/** The memory that is scanned: the query's row, a row for each passage, and room for the result. */
class Rows {
  private cells = new Int32Array(0);
  private count = 1;
  private readonly rowCells: number;
  private readonly scanner: SignScanner;

  constructor(dimensions: number) {
    const words = Math.ceil(dimensions / (WORD_BYTES * 8));
    this.rowCells = (words + 1) * CELLS_PER_WORD;
    this.scanner = createSignScanner(words);
  }

  set(row: number, owner: number, vector: Float32Array | Vector): void {
    const { rowCells, count } = this;
    this.count = Math.max(count, row + 1);
    const cells = this.reserve(this.count * rowCells);
    // New rows may hold an earlier result.
    cells.fill(0, Math.min(count, row) * rowCells, (row + 1) * rowCells);
    cells[row * rowCells] = owner;
    const signs = row * rowCells + CELLS_PER_WORD;
    for (let at = 0; at < vector.length; at++)
      cells[signs + (at >> 5)]! |= Number(vector[at]! > 0) << (at & 31);
  }

  disown(row: number): void {
    if (row < this.count) this.cells[row * this.rowCells] = 0;
  }

  /** By owner, the fewest signs in which a row differs from the query. Valid until the next call. */
  distances(query: Float32Array, ownerCount: number): Int32Array {
    this.set(0, 0, query);
    const end = this.count * this.rowCells;
    const distances = this.reserve(end + ownerCount).subarray(end, end + ownerCount);
    distances.fill(NO_DISTANCE);
    this.scanner.scan(end * CELL_BYTES);
    return distances;
  }

  private reserve(cellCount: number): Int32Array {
    if (cellCount > this.cells.length) {
      const { memory } = this.scanner;
      memory.grow(Math.ceil(((cellCount * 1.25 - this.cells.length) * CELL_BYTES) / PAGE_BYTES));
      this.cells = new Int32Array(memory.buffer);
    }
    return this.cells;
  }
}

/**
 * One bit for each dimension of each passage's vector: whether it is positive. The share of signs
 * in which two vectors differ estimates their angle, at a small part of the cost of measuring it.
 */
export class SignTable {
  /** Passages and services are numbered from 1 here: row 0 is the query, and owner 0 is nobody. */
  private rows?: Rows;

  set(passage: number, owner: number, vector: Vector): void {
    (this.rows ??= new Rows(vector.length)).set(passage + 1, owner + 1, vector);
  }

  clear(passage: number): void {
    this.rows?.disown(passage + 1);
  }

  /** By service, the estimated cosine of its nearest passage; -1 if it has no vectors. */
  nearest(embedding: Float32Array, serviceCount: number): Float32Array {
    const nearest = new Float32Array(serviceCount).fill(-1);
    if (!this.rows) return nearest;
    const distances = this.rows.distances(embedding, serviceCount + 1);
    const cosineAt = Float32Array.from({ length: embedding.length + 1 }, (_, distance) =>
      Math.max(0, Math.cos((Math.PI * distance) / embedding.length)),
    );
    for (let service = 0; service < serviceCount; service++) {
      const distance = distances[service + 1]!;
      if (distance !== NO_DISTANCE) nearest[service] = cosineAt[distance]!;
    }
    return nearest;
  }
}
