import type { CallProtocol, JsonObject } from '@waypost/model';
import { endOfA2aAnswer, endOfMcpAnswer } from '../record/answers';
import type { CallEnd, OpenCall } from '../record/call';

const END_READERS: Record<CallProtocol, (answer: JsonObject) => CallEnd | undefined> = {
  a2a: endOfA2aAnswer,
  mcp: endOfMcpAnswer,
};

/** The calls whose answers are to come in one response. */
export class PendingCalls {
  /** A caller can give several the same id. */
  private readonly byId = new Map<unknown, OpenCall[]>();
  size = 0;

  constructor(private readonly protocol: CallProtocol) {}

  add(id: unknown, call: OpenCall): void {
    if (!this.byId.get(id)?.push(call)) this.byId.set(id, [call]);
    this.size++;
  }

  /** Ends the call that a message answers. A call whose id is not known takes any answer. */
  readonly onMessage = (message: JsonObject): void => {
    if (message.method !== undefined) return;
    const id = this.byId.has(message.id) ? message.id : undefined;
    const calls = this.byId.get(id);
    const end = calls && END_READERS[this.protocol](message);
    if (!end) return;
    calls.pop()?.end(end);
    this.size--;
    if (calls.length === 0) this.byId.delete(id);
  };

  endAll(end: CallEnd): void {
    for (const calls of this.byId.values()) for (const call of calls) call.end(end);
    this.byId.clear();
    this.size = 0;
  }
}
