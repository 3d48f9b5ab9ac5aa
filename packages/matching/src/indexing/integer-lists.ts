import { grown } from '../grown';

/** Where a list starts in the values, where it ends, and where its room ends. */
const [START, END, LIMIT] = [0, 1, 2];
const PLACE_CELLS = 3;

/**
 * Numbered lists of 32-bit integers, all in one typed array. An index has tens of millions of
 * postings, and here the garbage collector neither copies nor scans them.
 */
export class IntegerLists {
  private places = new Int32Array(0);
  private values = new Int32Array(0);
  private used = 0;

  /** No list from this number on has a value. */
  get count(): number {
    return this.places.length / PLACE_CELLS;
  }

  /** Valid until any list changes. */
  of(list: number): Int32Array {
    const place = list * PLACE_CELLS;
    return this.values.subarray(this.places[place + START] ?? 0, this.places[place + END] ?? 0);
  }

  isEmpty(list: number): boolean {
    const place = list * PLACE_CELLS;
    return this.places[place + START] === this.places[place + END];
  }

  push(list: number, value: number): void {
    const place = list * PLACE_CELLS;
    if (place >= this.places.length) this.places = grown(this.places, place + PLACE_CELLS);
    const { places } = this;
    if (places[place + END] === places[place + LIMIT]) this.enlarge(place);
    this.values[places[place + END]!++] = value;
  }

  keepOnly(isKept: (value: number) => boolean): void {
    const { places, values } = this;
    for (let place = 0; place < places.length; place += PLACE_CELLS) {
      let end = places[place + START]!;
      for (let at = end; at < places[place + END]!; at++)
        if (isKept(values[at]!)) values[end++] = values[at]!;
      places[place + END] = end;
      places[place + LIMIT] = Math.min(places[place + LIMIT]!, 2 * end - places[place + START]!);
    }
  }

  private roomOf(place: number): number {
    return this.places[place + LIMIT]! - this.places[place + START]!;
  }

  /** Moves a list behind the others, with twice the room. */
  private enlarge(place: number): void {
    const room = 2 * this.roomOf(place) || 1;
    if (this.used + room > this.values.length) this.compact(room);
    this.append(place, this.values, room);
  }

  /** Copies the lists to a new array, without the gaps that moves have left. */
  private compact(wanted: number): void {
    const { places, values } = this;
    let total = wanted;
    for (let place = 0; place < places.length; place += PLACE_CELLS) total += this.roomOf(place);
    this.values = new Int32Array(2 * total + places.length);
    this.used = 0;
    for (let place = 0; place < places.length; place += PLACE_CELLS)
      this.append(place, values, this.roomOf(place));
  }

  private append(place: number, from: Int32Array, room: number): void {
    const { places, values, used } = this;
    const oldEnd = places[place + END]!;
    let end = used;
    for (let at = places[place + START]!; at < oldEnd; at++) values[end++] = from[at]!;
    places[place + START] = used;
    places[place + END] = end;
    places[place + LIMIT] = this.used = used + room;
  }
}
