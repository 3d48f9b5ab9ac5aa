import { sql } from 'kysely';
import type { Database } from './database';
import { CHANNELS } from './log/write';
import type { Db } from './schema/tables';
import type { SecretBox } from './secret-box';

/** PostgreSQL takes less than 8,000 bytes in one notification. */
const PIECE = 7900;

/** Brief messages from one gateway to all. They are encrypted, never stored, and may be lost in an outage. */
export class Signals {
  constructor(
    private readonly db: Db,
    private readonly database: Database,
    private readonly box: SecretBox,
  ) {}

  /** The notifications of one statement arrive together, and in order. */
  async send(signal: unknown): Promise<void> {
    const pieces = `<${this.box.seal(signal)}>`.match(new RegExp(`.{1,${PIECE}}`, 'g'));
    await sql`select pg_notify(${CHANNELS.signals}, piece) from unnest(${pieces}::text[]) as piece`.execute(
      this.db,
    );
  }

  /** Gives the function that stops listening. */
  listen<T>(onSignal: (signal: T) => void): Promise<() => Promise<void>> {
    let text = '';
    return this.database.listen(CHANNELS.signals, (piece = '') => {
      text = piece.startsWith('<') ? piece : text + piece;
      if (!piece.endsWith('>')) return;
      const signal = this.box.openIfPossible<T>(text.slice(1, -1));
      text = '';
      if (signal) onSignal(signal);
    });
  }
}
