import { grown } from '../grown';
import type { IndexedService } from './indexed-service';

const MAX_COLUMNS = 32;
/** Services that do not fit in a column are read again for each request. */
const MAX_COLUMN_BYTES = 4 * 2 ** 20;
const CELL_BYTES = 8;
/** What a distinct value takes besides its characters. */
const VALUE_BYTES = 40;
/** A mask has one bit for each list. */
const MAX_LISTS = 30;

/** The mask of a service with more lists than a mask has bits. Any of them may match. */
export const UNDECIDED = -1;

/** A service's values for one field: one list, or a list for each of its entries. */
export type ReadLists = (service: IndexedService) => string[][];

/** For a document in `serviceDocs`, the mask of its lists that have an accepted value. */
export type ColumnTest = (whole: number) => number;

type Accepts = (value: string) => boolean;
type Services = readonly (IndexedService | undefined)[];

/** One field's values as numbers. A service is read when it is first tested. */
class Column {
  private readonly codes = new Map<string, number>();
  private readonly values: string[] = [];
  /** By document, where its cells start. 0 until it is read. */
  private starts = new Int32Array(0);
  /** For each service a count, then that many pairs of a value's code and its list's bit. */
  private cells = new Int32Array(0);
  private end = 1;
  private bytes = 0;
  private kept = 0;
  private forgotten = 0;

  get isMostlyOutdated(): boolean {
    return this.forgotten * 2 > this.kept;
  }

  forget(whole: number): void {
    if (!this.starts[whole]) return;
    this.starts[whole] = 0;
    this.forgotten++;
  }

  test(services: Services, read: ReadLists, accepts: Accepts): ColumnTest {
    this.starts = grown(this.starts, services.length);
    // By code: 1 when it is accepted, -1 when it is not, 0 until it is tried.
    const verdicts = new Int8Array(this.values.length);
    return (whole) => {
      const start = this.starts[whole]!;
      if (start === 0) return this.firstTest(whole, read(services[whole]!), accepts);
      const { cells } = this;
      let mask = 0;
      for (let left = cells[start]!, at = start + 1; left > 0; left--, at += 2) {
        const code = cells[at]!;
        const verdict = verdicts[code] || (verdicts[code] = accepts(this.values[code]!) ? 1 : -1);
        if (verdict === 1) mask |= cells[at + 1]!;
      }
      return mask;
    };
  }

  private firstTest(whole: number, lists: string[][], accepts: Accepts): number {
    if (lists.length > MAX_LISTS) return UNDECIDED;
    this.keep(whole, lists);
    return lists.reduce((mask, list, at) => (list.some(accepts) ? mask | (1 << at) : mask), 0);
  }

  private keep(whole: number, lists: string[][]): void {
    let count = 0;
    let mostBytes = CELL_BYTES;
    for (const list of lists) {
      count += list.length;
      for (const value of list) mostBytes += CELL_BYTES + VALUE_BYTES + value.length;
    }
    if (this.bytes + mostBytes > MAX_COLUMN_BYTES) return;
    const cells = (this.cells = grown(this.cells, this.end + 1 + 2 * count));
    this.starts[whole] = this.end;
    cells[this.end++] = count;
    for (let at = 0; at < lists.length; at++) {
      for (const value of lists[at]!) {
        cells[this.end++] = this.codeOf(value);
        cells[this.end++] = 1 << at;
      }
    }
    this.bytes += CELL_BYTES * (1 + count);
    this.kept++;
  }

  private codeOf(value: string): number {
    const known = this.codes.get(value);
    if (known !== undefined) return known;
    this.codes.set(value, this.values.length);
    this.bytes += VALUE_BYTES + value.length;
    return this.values.push(value) - 1;
  }
}

/**
 * The fields that filters and requirements have lately asked about. A test reads typed arrays
 * and tests each distinct value once, which costs far less than visiting every record.
 */
export class Columns {
  private readonly byField = new Map<string, Column>();

  /** Takes the services by their documents in `serviceDocs`. */
  constructor(private readonly services: Services) {}

  /** To be called when a document's record or entries change. */
  forget(whole: number): void {
    for (const column of this.byField.values()) column.forget(whole);
  }

  /** One `field` always comes with the same `read`. The test is valid until the index changes. */
  test(field: string, read: ReadLists, accepts: Accepts): ColumnTest {
    const known = this.byField.get(field);
    const column = known && !known.isMostlyOutdated ? known : new Column();
    // The one that was used longest ago goes.
    this.byField.delete(field);
    if (this.byField.size >= MAX_COLUMNS) this.byField.delete(this.byField.keys().next().value!);
    this.byField.set(field, column);
    return column.test(this.services, read, accepts);
  }
}

/** Whether a document passes every test. Later tests are not tried once one fails. */
export function passesAll(tests: ColumnTest[], whole: number): boolean {
  for (const test of tests) if (test(whole) === 0) return false;
  return true;
}
