import { Injectable } from '@nestjs/common';
import type { CallStart, OpenCall } from './call';

/** The one record of calls. Every way of calling a service tells it when a call starts and ends. */
@Injectable()
export class CallRecorder {
  start(call: CallStart): OpenCall {
    return { trace: call.messageTrace ?? call.trace ?? {}, end: () => {} };
  }
}
