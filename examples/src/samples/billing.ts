import { z } from 'zod';
import { READ_ONLY, textResult } from '../hosting/sample';
import type { Sample } from '../hosting/sample';

const ORDERS = new Map([
  [1041, { item: 'Desk lamp', total: 39, refunded: false }],
  [1042, { item: 'Mechanical keyboard', total: 129.5, refunded: false }],
  [1043, { item: 'Monitor arm', total: 74.9, refunded: false }],
]);
const KNOWN = `The orders are ${[...ORDERS.keys()].join(', ')}.`;

function orderOf(number: number): { item: string; total: number; refunded: boolean } {
  const order = ORDERS.get(number);
  if (!order) throw new Error(`There is no order ${number}. ${KNOWN}`);
  return order;
}

function invoice(number: number): string {
  const { item, total, refunded } = orderOf(number);
  return `Invoice for order ${number}: ${item}, ${total.toFixed(2)} USD, ${refunded ? 'refunded' : 'paid'}.`;
}

function refund(number: number): string {
  const order = orderOf(number);
  if (order.refunded) return `Order ${number} was already refunded.`;
  order.refunded = true;
  return `Refunded ${order.total.toFixed(2)} USD for order ${number} (${order.item}).`;
}

const inputSchema = z.object({ order: z.int().describe('The order number, such as 1042') });

/** One service behind both protocols. */
export const billing: Sample = {
  name: 'billing',
  title: 'Billing',
  description: 'Looks up invoices and refunds orders.',
  agent: {
    skills: [
      {
        id: 'refund',
        name: 'Refund an order',
        description: "Returns an order's payment to the customer.",
        tags: ['payments', 'refund'],
        examples: ['refund order 1042', 'give the customer their money back'],
      },
      {
        id: 'invoice',
        name: 'Find an invoice',
        description: 'Says what was bought in an order and what was paid.',
        tags: ['payments', 'invoice'],
        examples: ['show the invoice for order 1041'],
      },
    ],
    answer(text) {
      const number = Number(/\d+/.exec(text)?.[0]);
      if (!ORDERS.has(number)) return `Which order? ${KNOWN}`;
      return /refund|money back/i.test(text) ? refund(number) : invoice(number);
    },
  },
  tools(server) {
    server.registerTool(
      'get_invoice',
      { description: 'Gets the invoice of an order.', inputSchema, annotations: READ_ONLY },
      ({ order }) => textResult(invoice(order)),
    );
    server.registerTool(
      'refund',
      {
        description: 'Refunds an order in full.',
        inputSchema,
        annotations: { destructiveHint: true, idempotentHint: true },
      },
      ({ order }) => textResult(refund(order)),
    );
  },
};
