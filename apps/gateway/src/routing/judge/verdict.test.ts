import { readChoice } from './prompts';
import { certaintyOfChoice, shortlistOf, withChoice } from './verdict';

const candidate = (serviceId, capability, rest = {}) => ({
  serviceId,
  name: serviceId,
  capability,
  score: 0.7,
  why: [],
  call: {},
  ...rest,
});
const hinted = (annotations) => ({ call: { annotations } });
const isHosted = ({ serviceId }) => serviceId !== 'outside';

it.each([
  ['sure', candidate('own', 'create_ticket'), false],
  ['sure', candidate('own', 'get_ticket'), true],
  ['unsure', candidate('own', 'create_ticket'), true],
  ['unsure', candidate('own', 'tidy', hinted({ destructiveHint: true })), false],
  ['unsure', candidate('own', 'delete_all', hinted({ readOnlyHint: true })), false],
  ['unsure', candidate('outside', 'get_ticket', hinted({ readOnlyHint: true })), true],
  ['unsure', candidate('own', 'get_ticket', { score: 0.3 }), false],
  ['unsure', candidate('own', 'get_ticket', { description: 'Deprecated: use find' }), false],
])('is %s of %j, with outside text: %s', (certainty, chosen, hasOutside) => {
  const shortlist = [chosen, candidate(hasOutside ? 'outside' : 'own', 'other')];
  expect(certaintyOfChoice(chosen, shortlist, isHosted)).toBe(certainty);
});

it('keeps room in the shortlist for a second service', () => {
  const many = Array.from({ length: 12 }, (_, at) => candidate('large', `tool${at}`));
  const small = candidate('small', 'tool');
  expect(shortlistOf([...many, small])).toEqual([...many.slice(0, 7), small]);
});

it('shows a service once, within the limit, and explains who lost to the choice', () => {
  const decision = {
    candidates: [candidate('a', 'one'), candidate('b', 'one')],
    near: [candidate('c', 'one')],
    explained: { serviceId: 'a', rank: 1, reasons: [] },
  };
  expect(
    withChoice(decision, { per: 'service', limit: 3 }, candidate('b', 'two'), 'sure'),
  ).toMatchObject({
    candidates: [{ serviceId: 'b', capability: 'two' }, { serviceId: 'a' }],
    near: [{ serviceId: 'c' }],
    explained: { rank: 2, reasons: [{ code: 'judge' }] },
  });
});

it.each([
  ['{"choice": "2"}', 1],
  ['<think>1?</think>\n```json\n{"choice": 3}\n```', 2],
  ['1', 0],
  ['None', null],
  ['{"choice": null}', null],
])('reads the answer %j', (answer, at) => expect(readChoice(answer, 3)).toBe(at));

it.each(['', '0', '4', '1.5', 'not 2', '{}', '{"choice": [1]}', '{"choice": "delete_all"}'])(
  'refuses the answer %j',
  (answer) => expect(() => readChoice(answer, 3)).toThrow('nothing that was offered'),
);
