import { CHECKS } from '@waypost/model';
import { checkPlan } from './checks';

const first = (serviceId, more = {}, domain = 'example.com') => ({
  serviceId,
  identifier: `urn:air:${domain}:billing`.replace('billing', serviceId.replace('svc_', '')),
  name: serviceId.replace('svc_', ''),
  ...more,
});
const [billing, other] = [first('billing'), first('other')];
const IMPACT = { breakingTotal: 0, lessons: { lost: 0 }, unchecked: [] };
const failed = (plan, expectations = []) =>
  checkPlan(plan, expectations, [...CHECKS]).checks.flatMap(({ check, passed }) =>
    passed ? [] : check,
  );

it.each<[string, any, any, any, boolean]>([
  ['leaves its service', {}, billing, other, true],
  ['finds nothing', {}, billing, undefined, true],
  [
    "goes to another's service of the same name",
    {},
    billing,
    first('svc_billing', {}, 'b.example'),
    true,
  ],
  ['gets a match that it should not', { expect: ['no-match'] }, undefined, other, true],
  ['loses its capability', { capability: 'a' }, first('billing', { skill: 'a' }), billing, true],
  [
    'loses its certainty',
    { certainty: 'sure' },
    first('billing', { certainty: 'sure' }),
    billing,
    true,
  ],
  [
    'goes to another that is expected',
    { expect: ['billing', other.identifier] },
    billing,
    other,
    false,
  ],
  ['moves within its service', {}, billing, first('billing', { capability: 'b' }), false],
  ['was wrong before', {}, other, undefined, false],
  ['comes right', {}, other, billing, false],
])('judges a need that %s', (_title, expectation, before, after, isRegression) => {
  const plan = { routes: [{ before, after }], impact: IMPACT };
  expect(failed(plan, [{ need: 'refund', expect: ['billing'], ...expectation }])).toEqual(
    isRegression ? ['regression'] : [],
  );
});

it('fails a check that could not be made', () => {
  expect(failed({ impact: { ...IMPACT, unchecked: [{ check: 'breaking' }] } })).toEqual([
    'breaking',
  ]);
  expect(failed({})).toEqual(CHECKS);
});
