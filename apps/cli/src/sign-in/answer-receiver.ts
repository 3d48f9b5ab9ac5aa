import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createInterface } from 'node:readline';
import {
  issuerAnswerSchema,
  MINUTE_MS,
  parseHttpUrl,
  SIGN_IN_MINUTES,
  SIGNED_IN_PATH,
} from '@waypost/model';
import type { IssuerAnswer } from '@waypost/model';
import { errorCode } from '@waypost/runtime';
import { CommandError } from '../exit';
import { note } from '../terminal';

const OTHER_ADDRESS = 'That is not the address at which this sign-in ends.';

/** Takes the issuer's answer from a browser on this machine, or from an address that is pasted. */
export class AnswerReceiver {
  private browser?: ServerResponse;

  private constructor(private readonly server: Server) {}

  static async listen(port: number): Promise<AnswerReceiver> {
    const server = createServer();
    await once(server.listen(port, '127.0.0.1'), 'listening').catch((cause: unknown) => {
      throw new CommandError(`Cannot listen on port ${port} (${errorCode(cause)})`, { cause });
    });
    return new AnswerReceiver(server);
  }

  get address(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${SIGNED_IN_PATH}`;
  }

  /** Any page can send a request to a loopback port, so one without the state changes nothing. */
  async receive(state: string): Promise<IssuerAnswer> {
    const { address } = this;
    const lines = createInterface({ input: process.stdin });
    let timer: NodeJS.Timeout | undefined;
    try {
      return await new Promise<IssuerAnswer>((resolve, reject) => {
        this.server.on('request', (request, response) => {
          const answer = answerIn(parseHttpUrl(request.url ?? '', address), state);
          if (!answer || this.browser) return reply(response, 400, OTHER_ADDRESS);
          this.browser = response;
          resolve(answer);
        });
        lines.on('line', (line) => {
          const answer = answerIn(parseHttpUrl(line.trim()), state);
          if (answer) resolve(answer);
          else if (line.trim()) note(`${OTHER_ADDRESS} It starts with ${address}?`);
        });
        const late = new CommandError(`Nobody signed in within ${SIGN_IN_MINUTES} minutes`);
        timer = setTimeout(() => reject(late), SIGN_IN_MINUTES * MINUTE_MS);
      });
    } finally {
      clearTimeout(timer);
      lines.close();
      process.stdin.destroy();
    }
  }

  /** Tells the browser how the sign-in ended, and stops listening. */
  async close(outcome: string): Promise<void> {
    const { browser } = this;
    if (browser && !browser.closed) {
      reply(browser, 200, outcome);
      await once(browser, 'close');
    }
    this.server.close().closeAllConnections();
  }
}

function answerIn(url: URL | undefined, state: string): IssuerAnswer | undefined {
  if (url?.searchParams.get('state') !== state) return undefined;
  const answer = issuerAnswerSchema.safeParse(Object.fromEntries(url.searchParams)).data;
  // The address at which the sign-in begins has the state too.
  return answer?.code || answer?.error ? answer : undefined;
}

function reply(response: ServerResponse, status: number, text: string): void {
  response
    .writeHead(status, {
      'content-type': 'text/plain; charset=utf-8',
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    })
    .end(`${text}\n`);
}
