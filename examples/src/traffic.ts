import type { Feedback, JsonObject } from '@waypost/model';

/** What one of the demo's callers does at its start. No call changes a sample's data. */
export interface SampleCaller {
  name: string;
  team: string;
  needs: string[];
  /** To the toolset `support`. */
  calls: [tool: string, input: JsonObject][];
  proposal?: Feedback;
}

export const SAMPLE_TOOLSET = 'support';

export const SAMPLE_CALLERS: SampleCaller[] = [
  {
    name: 'support-bot',
    team: 'workplace',
    needs: [
      'show the invoice for order 1041',
      'I forgot my password',
      'book a flight to Lisbon',
      'book a flight to Lisbon for Friday',
      'send me a copy of my receipt',
    ],
    calls: [
      ['billing_get_invoice', { order: 1041 }],
      ['billing_get_invoice', { order: 1043 }],
      // There is no such order, so this one is counted as an error.
      ['billing_get_invoice', { order: 9999 }],
      ['inventory_check_stock', { product: 'keyboard' }],
    ],
    proposal: {
      need: 'send me a copy of my receipt',
      service: 'billing',
      capability: 'get_invoice',
    },
  },
  {
    name: 'storefront',
    team: 'sales',
    needs: [
      'where is my parcel',
      'convert 20 dollars to euros',
      'book a flight to Lisbon',
      'cancel my order',
      'do we have any lamps left',
    ],
    calls: [
      ['inventory_check_stock', { product: 'desk lamp' }],
      ['inventory_check_stock', { product: 'standing desk' }],
      ['rates_convert', { amount: 39, from: 'USD', to: 'EUR' }],
      ['billing_get_invoice', { order: 1041 }],
    ],
  },
];
