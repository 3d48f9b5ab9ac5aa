import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '@waypost/testing';

/** Only the team `hr` may learn of it. */
export const PRIVATE_TEXT = 'salaries';

export async function ask(url, { token, method, body }: any = {}) {
  const response = await fetch(url, {
    method: method ?? (body ? 'POST' : 'GET'),
    headers: {
      accept: 'application/json, text/event-stream',
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    },
    body: JSON.stringify(body),
  });
  return { status: response.status, text: await response.text() };
}

export const toolCall = (name, args = {}) => ({
  jsonrpc: '2.0',
  id: 1,
  method: 'tools/call',
  params: { name, arguments: args },
});

/** Steady reads and writes, sent to each gateway that a load balancer would use. */
export class Traffic {
  readonly failures: string[] = [];
  /** The services whose declaration was acknowledged. */
  readonly declared: string[] = [];
  private rounds = 0;
  private running = true;
  private readonly ended: Promise<void>;

  constructor(
    public gateways: string[],
    private readonly tokens: { hr: string; sales: string },
  ) {
    this.ended = this.run();
  }

  /** Resolves when whole rounds have gone to the present gateways. */
  async passes(rounds = 3) {
    const until = this.rounds + 1 + rounds;
    await eventually(() => this.rounds >= until);
  }

  stop() {
    this.running = false;
    return this.ended;
  }

  private async run() {
    while (this.running) {
      await Promise.all(this.gateways.map((url, at) => this.round(url, `${this.rounds}-${at}`)));
      this.rounds++;
      await sleep(300);
    }
  }

  private async round(url, id) {
    const { hr, sales } = this.tokens;
    const check = async (path, request, status, wanted = '') => {
      const answer = await ask(url + path, request).catch((error) => ({
        status: 0,
        text: `${error.cause}`,
      }));
      const leaks = request.token !== hr && answer.text.includes(PRIVATE_TEXT);
      const isRight = answer.status === status && answer.text.includes(wanted) && !leaks;
      if (!isRight)
        this.failures.push(`${url}${path}: ${answer.status} ${answer.text.slice(0, 300)}`);
      return isRight;
    };
    const route = (need, token) => ({ token, body: { need } });

    for (const token of [undefined, sales]) {
      await check('/.well-known/ai-catalog.json', { token }, 200, 'billing');
      await check('/api/v1/route', route('refund an order', token), 200, 'refund_order');
      await check('/api/v1/route', route('pay the staff', token), 200);
      await check('/api/v1/services?q=staff', { token }, 200);
      await check('/api/v1/services/payroll', { token }, 404);
    }
    await check('/api/v1/route', route('pay the staff', hr), 200, PRIVATE_TEXT);
    await check('/api/v1/route', route('translate', hr), 200, 'partner.example');
    await check('/api/v1/route', route('list the parcels', hr), 200);
    await check('/api/v1/services', { token: hr }, 200);
    await check('/ard/search', { body: { query: { text: 'refund an order' } } }, 200, 'billing');
    await check('/agents/billing/mcp', { body: toolCall('refund_order') }, 200, 'refunded');

    const name = `made-${id}`;
    const mcp = { url: `https://${name}.example/mcp`, tools: [{ name: 'noop' }] };
    const declaring = { token: sales, method: 'PUT', body: { owner: 'sales', health: false, mcp } };
    if (await check(`/api/v1/services/${name}`, declaring, 201)) this.declared.push(name);
  }
}
