import { z } from 'zod';
import { READ_ONLY, textResult } from '../hosting/sample';
import type { Sample } from '../hosting/sample';

const STOCK = new Map([
  ['desk lamp', 42],
  ['mechanical keyboard', 7],
  ['monitor arm', 0],
]);

function find(typed: string): [product: string, units: number] {
  const found = [...STOCK].find(([product]) => product.includes(typed.trim().toLowerCase()));
  if (!found) throw new Error(`No such product. There are: ${[...STOCK.keys()].join(', ')}.`);
  return found;
}

const product = z.string().min(1).describe('Its name, such as keyboard');

export const inventory: Sample = {
  name: 'inventory',
  title: 'Inventory',
  description: 'Checks and reserves the stock in the warehouse.',
  tools(server) {
    server.registerTool(
      'check_stock',
      {
        description: 'Says how many units of a product are in stock.',
        inputSchema: z.object({ product }),
        annotations: READ_ONLY,
      },
      (input) => {
        const [name, units] = find(input.product);
        return textResult(`${name}: ${units} in stock`);
      },
    );
    server.registerTool(
      'reserve',
      {
        description: 'Sets units of a product aside for a customer.',
        inputSchema: z.object({ product, units: z.int().min(1) }),
      },
      (input) => {
        const [name, units] = find(input.product);
        if (units < input.units) throw new Error(`${name}: only ${units} in stock`);
        STOCK.set(name, units - input.units);
        return textResult(`${name}: ${input.units} reserved, ${units - input.units} left`);
      },
    );
  },
};
