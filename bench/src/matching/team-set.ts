import type { LabelledSet, Query, SetService } from './sets';

// A catalog as one team would write it, and needs as its callers would put them. Model-labelled.

/** By name: the description, then each tool's. */
const SERVICES: Record<string, [string, Record<string, string>]> = {
  billing: [
    'Payments, invoices and refunds',
    { refund: 'Refunds an order', get_invoice: 'Returns the invoice for an order as a PDF' },
  ],
  weather: ['Weather forecasts', { get_forecast: 'Gives the forecast for a city' }],
  rates: ['Currency conversion', { convert: 'Converts an amount between two currencies' }],
  translator: ['Translates text between languages', {}],
  shipping: [
    'Parcel delivery',
    { trackParcel: 'Tracks a shipment', create_label: 'Prints a shipping label' },
  ],
  people: [
    'Human resources',
    { request_leave: 'Books vacation days', get_payslip: 'Shows the salary paid in a month' },
  ],
  calendar: ['Meetings and rooms', { schedule_meeting: 'Finds a free slot and invites people' }],
  helpdesk: [
    'IT support',
    { reset_password: 'Resets a password', open_ticket: 'Opens a support ticket' },
  ],
  travel: ['Business trips', { book_flight: 'Books a flight', book_hotel: 'Reserves a hotel' }],
  inventory: ['Warehouse stock', { check_stock: 'Says how many units of a product are in stock' }],
};

/** By the service that answers them. Some share no word with it. */
const NEEDS: Record<string, string[]> = {
  billing: [
    'refund order 1042',
    'I was charged twice and would like a refund',
    'send me the invoice for last March',
    'the customer wants their money back',
    'Our accountant is closing the quarter and asks for a copy of invoice 2291, can you dig it up?',
    'payment',
  ],
  weather: [
    "what's the weather in Paris tomorrow?",
    'forecast for Oslo',
    'will it rain this weekend',
    'We are planning a picnic near Lisbon on Saturday and wonder what the weather will be like',
    'wether forcast',
  ],
  rates: [
    'convert 20 dollars to euros',
    'exchange rate of the yen',
    'how much is 300 GBP in Swiss francs',
    'currency',
  ],
  translator: [
    'translate this paragraph into German',
    'I need a Japanese translation of our onboarding guide',
    'how do you say good morning in Spanish',
    'translate "where is the station" to French',
  ],
  shipping: [
    'where is my parcel?',
    'track package 1Z999AA10123456784',
    'print a label for a box going to Madrid',
    'has the delivery left the depot yet',
    'ship a pallet to Hamburg',
  ],
  people: [
    'take three vacation days in July',
    'download my payslip',
    'I want some time off next week',
    'request parental leave',
    'when was my salary paid',
  ],
  calendar: [
    'schedule a meeting with the design team on Tuesday',
    'find a room for six at 3pm',
    'set up an appointment with my manager',
    'what is on my calendar',
  ],
  helpdesk: [
    'I forgot my password',
    'open a ticket about the broken printer',
    'I am locked out of my laptop',
    'My VPN has dropped every ten minutes since the update, please file a support ticket',
  ],
  travel: [
    'Please could you book me a flight from Oslo to Rome next Friday',
    'hotel in Berlin for two nights',
    'plan a trip to the Chicago office',
    'cheapest flights to Tokyo',
  ],
  inventory: [
    'is SKU 88-113 in stock',
    'how many blue widgets are left in the warehouse',
    'check inventory levels',
    'are we running out of product A12',
  ],
};

const UNANSWERED = [
  'xqzzy flurb wibble',
  'how tall is a giraffe',
  'write a poem about the sea',
  'please help me get some information',
  'bake sourdough bread',
  'who won the world cup in 1998',
  'explain quantum entanglement to a child',
  'deploy the new build to the Kubernetes cluster',
  'play some jazz',
  'diagnose a rash on my arm',
  'generate an image of a red fox',
  'tune a grand piano',
  'solve this differential equation',
  'which city did the Romans found first',
  'recommend a good novel about people at sea',
  'open the garage door',
  'how many days does a butterfly live',
  'compose a symphony in D minor',
  'remove the background from a photo',
  'what is the meaning of life',
];

function serviceOf([name, [description, tools]]: [string, (typeof SERVICES)[string]]): SetService {
  const capabilities = Object.entries(tools).map(([tool, text]) => ({
    name: tool,
    description: text,
  }));
  return { id: `team-${name}`, name, description, capabilities };
}

function queryOf(text: string, service?: string): Query {
  return { id: text, text, relevant: service ? [{ service: `team-${service}` }] : [] };
}

export const TEAM_SET: LabelledSet = {
  services: Object.entries(SERVICES).map(serviceOf),
  queries: [
    ...Object.entries(NEEDS).flatMap(([name, needs]) => needs.map((need) => queryOf(need, name))),
    ...UNANSWERED.map((need) => queryOf(need)),
  ],
};
