import type { ServiceDeclaration } from '@waypost/model';

/** Declared whole and never probed, so nothing is sent to their addresses. */
export const SERVICES: ServiceDeclaration[] = [
  {
    name: 'billing',
    title: 'Billing',
    description: 'Refunds orders and finds invoices',
    tags: ['finance'],
    maturity: 'stable',
    health: false,
    a2a: {
      url: 'https://billing.example.com/a2a',
      auth: { schemes: ['oauth2'], issuer: 'https://auth.example.com', scopes: ['billing'] },
      skills: [{ id: 'refund', name: 'Refund', description: 'Refunds an order' }],
    },
  },
  {
    name: 'rates',
    title: 'Exchange Rates',
    description: 'Converts currencies',
    tags: ['finance'],
    version: '2.1.0',
    health: false,
    mcp: {
      url: 'https://rates.example.com/mcp',
      tools: [
        {
          name: 'convert',
          description: 'Converts an amount between currencies',
          inputSchema: { type: 'object' },
        },
      ],
    },
  },
  {
    name: 'payroll',
    description: 'Calculates salaries',
    owner: 'people',
    visibility: 'private',
    health: false,
    mcp: {
      url: 'https://payroll.example.com/mcp',
      tools: [{ name: 'salary', description: 'Calculates a salary' }],
    },
  },
];
