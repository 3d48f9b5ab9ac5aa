import { toolsetDeclarationSchema } from '@waypost/model';
import fc from 'fast-check';
import { chooseTools } from './choose-tools';
import { toolsetName } from './tool-names';

const SERVICES = {
  billing: ['refund', 'get_invoice', 'drop'],
  files: ['a.b', 'a_b', 'read'],
  locked: ['open'],
};

function choose(...tools) {
  const { tools: chosen, problems } = chooseTools(
    toolsetDeclarationSchema.parse({ name: 'set', tools }),
    (service) =>
      SERVICES[service] && {
        tools: SERVICES[service].map((name) => ({ name, kind: 'tool' })),
        refusal: () => (service === 'locked' ? 'It is not proxied' : undefined),
      },
  );
  return [[...chosen.keys()], problems.map(({ code }) => code)];
}

it.each([
  [['billing/*', '!billing/drop', 'billing/refund'], ['billing_get_invoice', 'billing_refund'], []],
  [['billing/*e*', { tool: 'billing/refund', as: 'pay' }], ['billing_get_invoice', 'pay'], []],
  [['!billing/drop'], [], []],
  [['files/*'], ['files_read'], ['name-collision']],
  [['files/a*', { tool: 'files/a.b', as: 'dotted' }], ['dotted', 'files_a_b'], []],
  [['files/read', { tool: 'billing/drop', as: 'files_read' }], [], ['name-collision']],
  [
    ['billing/refnud', 'nobody/*', 'locked/*'],
    [],
    ['no-such-tool', 'no-such-service', 'not-callable'],
  ],
])('chooses for %j', (tools, names, problems) => {
  expect(choose(...tools)).toEqual([names, problems]);
});

it.each([
  [['billing']],
  [['Billing/refund']],
  [[{ tool: 'billing/*', as: 'all' }]],
  [[{ tool: 'billing/refund', as: 'a.b' }]],
  [
    [
      { tool: 'billing/refund', as: 'pay' },
      { tool: 'billing/drop', as: 'pay' },
    ],
  ],
])('refuses the entries %j', (tools) => {
  expect(toolsetDeclarationSchema.safeParse({ name: 'set', tools }).success).toBe(false);
});

it('gives the same names in every release', () => {
  expect(toolsetName('customer-relationship-management', 'search_contacts_by_email')).toBe(
    'customer-r_search_contacts_by_ema_49c711',
  );
});

it('gives names that every host takes', () => {
  const names = fc.tuple(
    fc.stringMatching(/^[a-z0-9][a-z0-9-]{0,62}$/),
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 80 }),
  );
  fc.assert(
    fc.property(
      names,
      ([service, tool]) => void expect(toolsetName(service, tool)).toMatch(/^[\w-]{1,40}$/),
    ),
    { seed: 1 },
  );
});
