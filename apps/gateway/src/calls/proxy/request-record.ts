import type { FastifyRequest } from 'fastify';
import type { CallEnd, CallParties, OpenCall, TraceContext } from '../record/call';
import type { CallRecorder } from '../record/call-recorder';
import { JsonOutline } from './bodies/json-outline';
import { PendingCalls } from './pending-calls';
import { callsIn } from './proxied-calls';
import type { ProxiedCall } from './proxied-calls';

/** Of a larger batch, which only a service without rules gets, the rest are not recorded. */
const MAX_CALLS = 1000;

/** Records the calls that one proxied request makes. */
export class RequestRecord {
  /** Where its calls wait for their answers. */
  readonly pending: PendingCalls;
  private readonly startedAt = performance.now();
  /** Absent until the body has been read. */
  private calls?: { id: unknown; open: OpenCall }[];
  private isAnsweredElsewhere = false;

  constructor(
    private readonly recorder: CallRecorder,
    private readonly parties: CallParties,
    private readonly request: FastifyRequest,
    private readonly subPath: string,
  ) {
    this.pending = new PendingCalls(parties.protocol);
  }

  /** The context to send upstream. */
  get trace(): TraceContext | undefined {
    return this.calls?.[0]?.open.trace;
  }

  /** Whether its answer says anything for the record. */
  get awaitsAnswer(): boolean {
    return this.calls === undefined || this.pending.size > 0;
  }

  start(calls: ProxiedCall[]): void {
    if (this.calls) return;
    const {
      parties: { caller, service, protocol },
      startedAt,
    } = this;
    const trace = this.request.headers as TraceContext;
    // Spreading objects here would cost several percent of a proxied call.
    this.calls = calls.slice(0, MAX_CALLS).map(({ id, method, capability, messageTrace }) => ({
      id,
      open: this.recorder.start({
        caller,
        service,
        protocol,
        via: 'proxy',
        method,
        capability,
        startedAt,
        trace,
        messageTrace,
      }),
    }));
    for (const { id, open } of this.calls) this.pending.add(id, open);
  }

  /** For a body that is sent on as it arrives. */
  startWhenRead(): void {
    const outline = new JsonOutline();
    this.request.raw
      .on('data', (chunk: Buffer) => outline.write(chunk))
      .once('end', () => this.start(callsIn(this.parties.protocol, this.subPath, outline.read())));
  }

  /** On HTTP+SSE, the answers come on another response. */
  awaitOn(stream: PendingCalls): void {
    this.isAnsweredElsewhere = true;
    for (const { id, open } of this.calls ?? []) if (id !== undefined) stream.add(id, open);
  }

  /** A refused handshake counts too, since its caller then never gets as far as a call. */
  refuse(end: CallEnd): void {
    if (this.calls?.length === 0 && this.request.method === 'POST') this.calls = undefined;
    this.start(this.request.method === 'POST' ? [{}] : []);
    this.pending.endAll(end);
  }

  /** Ends the calls that no message of the answer has ended. */
  end(end: CallEnd): void {
    if (!this.calls) this.start(callsIn(this.parties.protocol, this.subPath, undefined));
    if (this.calls?.length === 0) this.recorder.reportFailure(this.parties, end);
    if (!this.isAnsweredElsewhere || end.outcome !== 'ok') this.pending.endAll(end);
  }
}
