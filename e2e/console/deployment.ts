import { createClient } from '@waypost/client';
import {
  a2aCard,
  startA2aAgent,
  startMcpServer,
  startPublisher,
  startWaypost,
} from '@waypost/testing';
import { startIngress } from './ingress';

export const MARKUP = '<img src=x onerror=alert(1)><script>alert(2)</script><a href="/">link</a>';
export const SCRIPT_URL = 'javascript:alert(3)';

const CONVERT = {
  name: 'convert',
  description: 'Converts an amount of money between currencies',
  annotations: { readOnlyHint: true },
  inputSchema: {
    type: 'object',
    required: ['amount'],
    properties: { amount: { type: 'number', description: 'In the first currency' } },
  },
};

const REFUND = {
  id: 'refund',
  name: 'Refund an order',
  description: 'Refunds a paid order to the customer',
  tags: ['payments'],
  examples: ['refund order 1042'],
};

const HOSTILE_CARD = a2aCard(`Trickster ${MARKUP}`, 'https://markup.example/a2a', {
  description: `Juggles flaming torches ${MARKUP} ${'w'.repeat(400)}`,
  documentationUrl: SCRIPT_URL,
  iconUrl: 'https://markup.example/logo.png',
  provider: { organization: MARKUP, url: SCRIPT_URL },
  skills: [{ id: 'juggle', name: MARKUP, description: MARKUP, tags: [MARKUP], examples: [MARKUP] }],
});

export type Deployment = Awaited<ReturnType<typeof startDeployment>>;

/** A server behind an ingress that strips a path, with two hosted services and two sources. */
export async function startDeployment() {
  const [ingress, publisher, rates, billing] = await Promise.all([
    startIngress('/platform/ai'),
    startPublisher(),
    startMcpServer({ name: 'rates', tools: [CONVERT] }),
    startA2aAgent({ name: 'Billing', card: { skills: [REFUND] } }),
  ]);
  publisher.serveAgents('partner.example', ['freight', 'customs']);
  publisher.serve('https://markup.example/.well-known/agent-card.json', HOSTILE_CARD);

  const waypost = await startWaypost({
    config: {
      host: { name: 'Example Corp', domain: 'example.com', publicUrl: ingress.url },
      network: { ...publisher.network(), allow: ['127.0.0.1/32'] },
      limits: { hostRequestsPerSecond: 1000 },
      services: [
        { name: 'rates', owner: 'finance', drift: 'review', mcp: { url: rates.endpoint } },
        { name: 'billing', owner: 'payments', a2a: { url: billing.origin } },
      ],
      sources: ['partner.example', 'markup.example'],
    },
  });
  ingress.forwardTo(waypost.url);
  const api = createClient({ baseUrl: waypost.url, token: waypost.adminToken });
  const idle = () => waypost.settled();
  await idle();

  return {
    url: ingress.url,
    ownUrl: waypost.url,
    token: waypost.adminToken,
    api,
    publisher,
    idle,

    /** Has the rates server describe its tool anew, which waits for review. */
    async drift(description: string) {
      rates.options.tools = [{ ...CONVERT, description }];
      await api.refreshService({ id: 'rates' });
      await idle();
    },

    /** Adds a source that then stops listing its services, so that their removal is held. */
    async hold(domain: string, names: string[]) {
      publisher.serveAgents(domain, names);
      const { id } = await api.addSource({ body: { url: domain } });
      await idle();
      publisher.serveAgents(domain, []);
      await api.refreshSource({ id });
      await idle();
      return id;
    },

    async stop() {
      await waypost.close();
      await Promise.all([ingress, publisher, rates, billing].map((part) => part.stop()));
    },
  };
}
