import type { ServiceRecord } from '@waypost/model';
import type { Identity } from './identity';
import type { PassageVectors } from './passage-vectors';

/** A service as `TextIndex` keeps it. */
export interface IndexedService extends Identity {
  record: ServiceRecord;
  /** It could not be indexed, and only keeps other listings from taking its identifier. */
  skipped: boolean;
  removed: boolean;
  /** Its identifier, as identifiers are compared. */
  readonly key: string;
  /** Tells this indexing of its text from any other. */
  readonly serial: number;
  /** Its document in `serviceDocs`. */
  readonly whole: number;
  /** Its documents in `passages`, in the order of `passagesOf`. */
  readonly passages: number[];
  readonly secondary: boolean[];
  readonly passageLength: number;
  /** The codes of each passage's adjacent terms, one passage after another. */
  readonly pairs: Int32Array;
  readonly pairEnds: number[];
  vectors?: PassageVectors;
}
