import { spellsFormat } from '@waypost/model';
import { quote } from './quote';
import type { Form } from './schema-forms';

const SIZES: Record<string, [least: string, most: string, unit: string]> = {
  string: ['minLength', 'maxLength', 'characters'],
  array: ['minItems', 'maxItems', 'items'],
  object: ['minProperties', 'maxProperties', 'members'],
};
/** These say how to show or send a text, and not which texts are valid. */
const FORMAT_HINTS = new Set<unknown>(['password', 'binary', 'textarea']);
/** For a format, the others whose texts all fit it. */
const NARROWER_FORMATS = new Map<unknown, unknown[]>([
  ['uri-reference', ['uri']],
  ['iri', ['uri']],
  ['iri-reference', ['uri', 'uri-reference', 'iri']],
  ['idn-email', ['email']],
  ['idn-hostname', ['hostname']],
]);

interface Bound {
  value: number;
  exclusive: boolean;
}

/** The limits that `after` puts on values of one type, and that `before` did not. */
export function newLimits(type: string, before: Form, after: Form): string[] {
  const isNew = (keyword: string): boolean => uses(after, keyword) && !uses(before, keyword);
  return [
    ...sizeLimits(type, before, after),
    ...(type === 'number' || type === 'integer' ? numberLimits(type, before, after) : []),
    ...(type === 'string' ? textLimits(before, after) : []),
    ...(type === 'array' && isNew('uniqueItems') ? ['may no longer repeat an item'] : []),
  ];
}

/** Patterns are others' code, and so are never run: a listed value is taken to fit them. */
export function takesValue(form: Form, json: string, value: unknown): boolean {
  if (!form.takes(typeOf(value)) || form.values?.has(json) === false) return false;
  if (typeof value === 'string') {
    const { least, most } = sizeOf('string', form);
    const length = least > 0 || most < Infinity ? Array.from(value).length : 0;
    return length >= least && length <= most;
  }
  if (typeof value !== 'number') return true;
  return (
    ([1, -1] as const).every(
      (side) => !isTighter(boundOf(form, side, false), { value: side * value, exclusive: false }),
    ) && form.numbers('multipleOf').every((step) => divides(step, value))
  );
}

export function typeOf(value: unknown): string {
  if (value === null) return 'null';
  if (Number.isInteger(value)) return 'integer';
  return Array.isArray(value) ? 'array' : typeof value;
}

function uses(form: Form, keyword: string): boolean {
  return form.all(keyword).some((value) => value !== false);
}

export function sizeOf(type: string, form: Form): { least: number; most: number } {
  const [least = '', most = ''] = SIZES[type] ?? [];
  return {
    least: form.numbers(least).reduce((a, b) => Math.max(a, b), 0),
    most: form.numbers(most).reduce((a, b) => Math.min(a, b), Infinity),
  };
}

function sizeLimits(type: string, before: Form, after: Form): string[] {
  const unit = SIZES[type]?.[2];
  const [was, is] = [sizeOf(type, before), sizeOf(type, after)];
  return [
    is.least > was.least ? `must now have ${is.least} or more ${unit}` : [],
    is.most < was.most ? `must now have ${is.most} or fewer ${unit}` : [],
  ].flat();
}

function numberLimits(type: string, before: Form, after: Form): string[] {
  const isWhole = type === 'integer';
  const bounds = ([1, -1] as const).flatMap((side) => {
    const bound = boundOf(after, side, isWhole);
    if (!isTighter(bound, boundOf(before, side, isWhole))) return [];
    const words = side === 1 ? ['at least', 'more than'] : ['at most', 'less than'];
    return `must now be ${words[Number(bound.exclusive)]} ${side * bound.value}`;
  });
  const steps = [...before.numbers('multipleOf').slice(0, 8), ...(isWhole ? [1] : [])];
  const newSteps = after
    .numbers('multipleOf')
    .filter((step) => !steps.some((known) => divides(step, known)));
  return [...bounds, ...newSteps.map((step) => `must now be a multiple of ${step}`)];
}

/** The lower bound, or with `side` -1 the upper one with its sign changed. */
function boundOf(form: Form, side: 1 | -1, isWhole: boolean): Bound {
  const [plain, strict] =
    side === 1 ? ['minimum', 'exclusiveMinimum'] : ['maximum', 'exclusiveMaximum'];
  const { value, exclusive } = [
    ...form.numbers(plain).map((limit) => ({ value: side * limit, exclusive: false })),
    ...form.numbers(strict).map((limit) => ({ value: side * limit, exclusive: true })),
  ]
    // zod gives every integer the bounds of a safe one.
    .filter((bound) => bound.value > Number.MIN_SAFE_INTEGER)
    .reduce((a, b) => (isTighter(b, a) ? b : a), { value: -Infinity, exclusive: false });
  if (!isWhole) return { value, exclusive };
  return { value: exclusive ? Math.floor(value) + 1 : Math.ceil(value), exclusive: false };
}

function isTighter(bound: Bound, than: Bound): boolean {
  return bound.value === than.value ? bound.exclusive && !than.exclusive : bound.value > than.value;
}

function divides(step: number, value: number): boolean {
  const times = value / step;
  return !Number.isFinite(times) || Math.abs(times - Math.round(times)) < 1e-9;
}

function textLimits(before: Form, after: Form): string[] {
  const added = (keyword: string): unknown[] => {
    const known = new Set(before.all(keyword));
    return after.all(keyword).filter((one) => typeof one === 'string' && !known.has(one));
  };
  const hadFormats = new Set(before.all('format'));
  const format = added('format').find(
    (one) =>
      !FORMAT_HINTS.has(one) && !NARROWER_FORMATS.get(one)?.some((was) => hadFormats.has(was)),
  );
  if (format !== undefined) return [`must now have the format ${quote(format)}`];
  const [stated] = after.all('format');
  const pattern = added('pattern').findLast((one) => !spellsFormat(stated, one));
  return pattern === undefined ? [] : [`must now match ${quote(pattern)}`];
}
