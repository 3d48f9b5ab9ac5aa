import { z } from 'zod';
import { READ_ONLY, textResult } from '../hosting/sample';
import type { Sample } from '../hosting/sample';

const BASE_USD = 6;
const USD_PER_KG = 3.5;
const PARCELS = new Map([
  ['PX-1042', 'Out for delivery in Lisbon, due today by 18:00.'],
  ['PX-1043', 'At the sorting centre in Rotterdam, due in 2 days.'],
]);

export const shipping: Sample = {
  name: 'shipping',
  title: 'Parcel shipping',
  description: 'Tracks parcels and quotes the cost of shipping them.',
  tools(server) {
    server.registerTool(
      'track_parcel',
      {
        description: 'Tracks a parcel: where the package is now, and when it will be delivered.',
        inputSchema: z.object({
          number: z.string().describe('Its tracking number, such as PX-1042'),
        }),
        annotations: READ_ONLY,
      },
      ({ number }) => {
        const status = PARCELS.get(number.toUpperCase());
        if (!status) throw new Error(`No such parcel. Try ${[...PARCELS.keys()].join(' or ')}.`);
        return textResult(`${number.toUpperCase()}: ${status}`);
      },
    );
    server.registerTool(
      'quote_shipping',
      {
        description: 'Quotes the price of sending a parcel of a given weight.',
        inputSchema: z.object({ kg: z.number().positive(), express: z.boolean().default(false) }),
        annotations: READ_ONLY,
      },
      ({ kg, express }) => {
        const price = (BASE_USD + USD_PER_KG * kg) * (express ? 2 : 1);
        return textResult(`${price.toFixed(2)} USD, ${express ? 'next day' : 'in 3 to 5 days'}`);
      },
    );
  },
};
