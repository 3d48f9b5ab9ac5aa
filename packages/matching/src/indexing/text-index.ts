import { identifierKey } from '@waypost/model';
import type { ServiceRecord } from '@waypost/model';
import { grown } from '../grown';
import { Lexicon } from '../text/lexicon';
import { analyse } from './analysis';
import type { Analysis } from './analysis';
import { Columns } from './columns';
import type { Identity } from './identity';
import type { IndexedService } from './indexed-service';
import { PassageVectors } from './passage-vectors';
import { isSecondary, passagesOf } from './passages';
import { Postings } from './postings';
import { SignTable } from './sign-table';
import type { Vector } from './vectors';
import { Vocabulary } from './vocabulary';

/** The words and vectors of every service. A `View` says which of them a caller may see. */
export class TextIndex {
  readonly lexicon = new Lexicon();
  readonly serviceDocs = new Postings(this.lexicon);
  readonly passages = new Postings(this.lexicon);
  readonly signs = new SignTable();
  private serial = 0;
  vocabulary = new Vocabulary();
  /** By passage, its service's document in `serviceDocs`; -1 once it is removed. */
  owners = new Int32Array(0);
  /** By document in `serviceDocs`. */
  readonly services: (IndexedService | undefined)[] = [];
  /** By document in `serviceDocs`, whether its service has vectors. */
  readonly embedded: boolean[] = [];
  readonly columns = new Columns(this.services);

  /** When it throws, nothing has been added. */
  add(record: ServiceRecord, { localName, entries }: Identity): IndexedService {
    const analysis = this.analysed(record);
    for (const term of analysis.whole.terms) {
      if (!this.serviceDocs.has(term)) this.vocabulary.add(this.lexicon.textOf(term));
    }
    const whole = this.serviceDocs.add(analysis.whole);
    const passages = analysis.passages.map((bag) => this.passages.add(bag));
    this.owners = grown(this.owners, this.passages.count);
    for (const passage of passages) this.owners[passage] = whole;
    const service: IndexedService = {
      record,
      skipped: false,
      removed: false,
      localName,
      entries,
      key: identifierKey(record.identifier),
      serial: ++this.serial,
      whole,
      passages,
      secondary: passagesOf(record).map(isSecondary),
      passageLength: analysis.passages.reduce((sum, bag) => sum + bag.length, 0),
      pairs: new Int32Array(analysis.pairs),
      pairEnds: analysis.pairEnds,
      vectors: undefined,
    };
    this.services[whole] = service;
    this.embedded[whole] = false;
    return service;
  }

  /** Takes one for each passage. */
  setVectors(service: IndexedService, vectors: Vector[]): void {
    service.vectors = new PassageVectors(vectors);
    this.embedded[service.whole] = true;
    for (const [at, vector] of vectors.entries())
      this.signs.set(service.passages[at]!, service.whole, vector);
  }

  remove(service: IndexedService): void {
    service.removed = true;
    this.services[service.whole] = undefined;
    this.columns.forget(service.whole);
    let isSwept = false;
    for (const passage of service.passages) {
      if (this.passages.remove(passage)) isSwept = true;
      this.signs.clear(passage);
      this.owners[passage] = -1;
    }
    if (this.serviceDocs.remove(service.whole)) {
      isSwept = true;
      this.vocabulary = new Vocabulary(this.serviceDocs.terms());
    }
    if (isSwept) this.forgetUnusedTerms();
  }

  private analysed(record: ServiceRecord): Analysis {
    try {
      return analyse(record, this.lexicon);
    } catch (error) {
      this.forgetUnusedTerms();
      throw error;
    }
  }

  private forgetUnusedTerms(): void {
    this.lexicon.keepOnly((term) => this.passages.has(term) || this.serviceDocs.has(term));
  }
}
