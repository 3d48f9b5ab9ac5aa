import { z } from 'zod';
import { READ_ONLY, textResult } from '../hosting/sample';
import type { Sample } from '../hosting/sample';

const PER_DOLLAR = { USD: 1, EUR: 0.92, GBP: 0.79, JPY: 150, CHF: 0.88, INR: 83 };
const currency = z.enum(Object.keys(PER_DOLLAR) as (keyof typeof PER_DOLLAR)[]);

export const rates: Sample = {
  name: 'rates',
  title: 'Exchange rates',
  description: 'Converts money between currencies, at fixed sample rates.',
  tools(server) {
    server.registerTool(
      'convert',
      {
        description: 'Converts an amount from one currency to another, such as dollars to euros.',
        inputSchema: z.object({ amount: z.number(), from: currency, to: currency }),
        annotations: READ_ONLY,
      },
      ({ amount, from, to }) => {
        const converted = (amount / PER_DOLLAR[from]) * PER_DOLLAR[to];
        return textResult(`${amount} ${from} = ${converted.toFixed(2)} ${to}`);
      },
    );
    server.registerTool(
      'list_rates',
      { description: 'Lists the exchange rate of each currency.', annotations: READ_ONLY },
      () => {
        const lines = Object.entries(PER_DOLLAR).map(([code, rate]) => `1 USD = ${rate} ${code}`);
        return textResult(lines.join('\n'));
      },
    );
  },
};
