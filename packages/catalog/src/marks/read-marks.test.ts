import { serviceDeclarationSchema } from '@waypost/model';
import fc from 'fast-check';
import { readMarks } from './read-marks';

const HOST = {
  name: 'billing.pay.svc',
  ports: [{ number: 8080, name: 'http' }],
  hasOtherPorts: false,
};
const POLICY = { owners: {}, visibility: 'unlisted' } as const;

const read = (marks, more = {}) =>
  readMarks(
    {
      id: 'pay/billing',
      name: 'billing',
      group: 'pay',
      host: HOST,
      marks: new Map(Object.entries(marks)),
      ...more,
    },
    POLICY,
  );

it.each([
  ['/mcp', '/mcp'],
  [':8080/v1/mcp?x=1', '/v1/mcp?x=1'],
  [':http/mcp', '/mcp'],
  [':8080', '/'],
])('reads the address %s', (mcp, path) => {
  expect(read({ mcp })).toMatchObject({
    declaration: {
      name: 'billing',
      owner: 'pay',
      mcp: { url: `http://billing.pay.svc:8080${path}`, proxy: true },
    },
    problems: [],
  });
});

it.each([
  '',
  'true',
  'mcp',
  'http://hr.svc/mcp',
  '//hr.svc/mcp',
  '/\\hr.svc',
  ':80@hr.svc/',
  ':9090/mcp',
  '.hr.svc/',
])('lists nothing for the address "%s", and says why', (mcp) => {
  expect(read({ mcp })).toMatchObject({
    declaration: undefined,
    problems: [{ severity: 'error' }],
  });
});

it('keeps the good marks beside a bad one', () => {
  const { declaration, problems } = read({
    mcp: '/mcp',
    a2a: 'yes',
    contact: 'x'.repeat(201),
    tags: '["a", "b", "a"]',
    descripton: 'x',
  });
  expect(declaration).toMatchObject({ tags: ['a', 'b'], contact: undefined, mcp: {} });
  expect(problems.map(({ message }) => message.split(' ')[0])).toEqual(
    ['descripton', 'a2a', 'contact'].map((mark) => `waypost.dev/${mark}`),
  );
});

it.each([
  [undefined, 'unlisted', 0],
  ['Private', 'private', 0],
  ['public', 'unlisted', 1],
  ['privat', 'private', 1],
])('makes the visibility %s into %s', (visibility, expected, problems) => {
  const found = read({ mcp: '/mcp', ...(visibility && { visibility }) });
  expect([found.declaration.visibility, found.problems.length]).toEqual([expected, problems]);
});

it('makes a misspelt mark for the visibility keep the service private', () => {
  expect(read({ mcp: '/mcp', visiblity: 'private' }).declaration.visibility).toBe('private');
});

it('takes a namespace that is named like a member of every object for a team', () => {
  expect(read({ mcp: '/mcp' }, { group: 'constructor' }).owner).toBe('constructor');
});

it('declares only valid services, of its own team and on its own host', () => {
  const value = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.stringMatching(/^(:8080)?\/[/\\@.#?%a-z:]{0,12}$/),
  );
  const names = fc.constantFrom(
    'mcp',
    'a2a',
    'name',
    'owner',
    'visibility',
    'description',
    'tags',
    'contact',
  );
  const property = fc.property(fc.dictionary(names, value), (marks) => {
    const { declaration } = read({ mcp: '/mcp', ...marks });
    if (!declaration) return;
    const { owner, visibility, mcp, a2a } = serviceDeclarationSchema.parse(declaration);
    const hosts = new Set([mcp, a2a].filter(Boolean).map(({ url }) => new URL(url).host));
    expect([owner, visibility === 'public', [...hosts]]).toEqual([
      'pay',
      false,
      ['billing.pay.svc:8080'],
    ]);
  });
  fc.assert(property, { seed: 16, numRuns: 500 });
});
