import { Duplex } from 'node:stream';

type Exchange = (request: Uint8Array) => Promise<Uint8Array>;

/** AuthenticationOk and ReadyForQuery. */
const STARTUP_REPLY = Buffer.from('R\0\0\0\x08\0\0\0\0Z\0\0\0\x05I', 'latin1');

/** Lets `pg` talk to PGlite's one session as if over a socket. `pg` writes whole messages. */
export class PgliteSocket extends Duplex {
  private request: Buffer[] = [];

  constructor(private readonly exchange: Exchange) {
    super();
  }

  connect(): void {
    setImmediate(() => this.emit('connect'));
  }

  setNoDelay(): void {}

  ref(): void {}

  override _read(): void {}

  override _write(message: Buffer, _encoding: string, done: (error?: Error) => void): void {
    const type = message.toString('latin1', 0, 1);
    if (type === '\0') this.push(STARTUP_REPLY);
    else if (type === 'X') this.push(null);
    else this.request.push(message);

    // A request ends with a simple Query or with Sync.
    if (type !== 'Q' && type !== 'S') return done();
    const request = new Uint8Array(Buffer.concat(this.request.splice(0)));
    this.exchange(request).then((reply) => {
      this.push(reply);
      done();
    }, done);
  }
}
