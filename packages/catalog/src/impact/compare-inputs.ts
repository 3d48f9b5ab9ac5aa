import { isJsonObject, sameJson } from '@waypost/model';
import type { BreakingChange, JsonObject } from '@waypost/model';
import { changedRules } from './other-rules';
import { quote, quoteSome, shortened } from './quote';
import { FormReader, stepsFor } from './schema-forms';
import type { Budget, Form } from './schema-forms';
import { newLimits, sizeOf, takesValue, typeOf } from './value-limits';

/** For one value, with all that lies within it. */
export const MAX_CHANGES = 20;
const MAX_PATH_CHARACTERS = 200;
/** Each part of a form is asked for many keywords. */
const STEPS_PER_PART = 12;
const TYPE_NAMES: Record<string, string> = {
  string: 'a string',
  number: 'a fraction',
  integer: 'an integer',
  boolean: 'a boolean',
  null: 'null',
  array: 'a list',
  object: 'an object',
};

/** `path` leads from the value that was compared, and `what` follows its name. */
interface Finding {
  kind: BreakingChange['kind'];
  path: string;
  what: string;
}

/**
 * Why a call that fitted the input schema `before` may not fit `after`. It throws a
 * `TooComplexError` when the budget is used up.
 */
export function compareInputs(
  before: JsonObject = {},
  after: JsonObject = {},
  budget: Budget,
): BreakingChange[] {
  if (sameJson(before, after)) return [];
  const comparison = new Comparison(before, after, budget);
  // Arguments are always named, and a tool that lists none is sent none.
  const named = { type: 'object', properties: {} };
  return comparison.ofSchemas([before, named], [after], 0).map(({ kind, path, what }) => {
    const parameter = shortened(path.replace(/^\./, ''), MAX_PATH_CHARACTERS) || undefined;
    const name = parameter ? `The parameter ${JSON.stringify(parameter)}` : 'The input';
    return { kind, parameter, message: `${name} ${what}` };
  });
}

class Comparison {
  private readonly was: FormReader;
  private readonly is: FormReader;
  private readonly known = new Map<Form, Map<Form, Map<string, Finding[]>>>();

  constructor(
    before: JsonObject,
    after: JsonObject,
    private readonly budget: Budget,
  ) {
    this.was = new FormReader(before, budget);
    this.is = new FormReader(after, budget);
  }

  ofSchemas(before: unknown[], after: unknown[], depth: number): Finding[] {
    this.budget.spend(1, depth);
    const options = this.is.formsOf(after);
    const lostValues: unknown[] = [];
    const lostTypes = new Set<string>();
    const findings: Finding[] = [];
    for (const form of this.was.formsOf(before)) {
      const keptTypes = new Set<string>();
      for (const [json, value] of form.values ?? []) {
        if (!takesValue(form, json, value)) continue;
        if (this.takes(options, json, value)) keptTypes.add(typeOf(value));
        else lostValues.push(value);
      }
      for (const type of keptTypes) {
        const ofOptions = options
          .filter((option) => option.takes(type))
          .map((option) => this.ofRules(type, form, option));
        if (ofOptions.every((found) => found.length > 0)) findings.push(...(ofOptions[0] ?? []));
      }
      for (const type of form.values ? [] : form.types) {
        this.budget.spend(options.length);
        const open = options.filter((option) => option.takes(type) && !option.values);
        const isCovered = type === 'integer' && form.takes('number') && takesFractions(options);
        if (isCovered) continue;
        if (open.length > 0) findings.push(...this.closest(type, form, open, depth));
        else if (!this.listsAll(type, options)) lostTypes.add(type);
      }
    }
    const whole = [
      lostValues.length > 0 ? `no longer takes ${quoteSome(lostValues)}` : [],
      lostTypes.size > 0 ? this.describeLoss(lostTypes, options) : [],
    ].flat();
    return distinct([...whole.map(narrowed), ...findings]);
  }

  private takes(options: Form[], json: string, value: unknown): boolean {
    return options.some((option) => {
      this.budget.spend(stepsFor(json) * (1 + option.parts.length));
      return takesValue(option, json, value);
    });
  }

  /** Whether the options name each value of a type that has only a few. */
  private listsAll(type: string, options: Form[]): boolean {
    const values = { boolean: [true, false], null: [null] }[type];
    return values?.every((value) => this.takes(options, String(value), value)) ?? false;
  }

  private describeLoss(types: Set<string>, options: Form[]): string {
    if (options.length > 0 && options.every(({ values }) => values)) {
      this.budget.spend(options.reduce((sum, { values }) => sum + (values?.size ?? 0), 0));
      const listed = options.flatMap(({ values }) => [...(values?.values() ?? [])]);
      return `now takes only ${quoteSome(listed)}`;
    }
    const names = [...types].flatMap((type) => {
      if (!types.has('number') || !types.has('integer')) return TYPE_NAMES[type] ?? [];
      return type === 'integer' ? [] : type === 'number' ? 'a number' : (TYPE_NAMES[type] ?? []);
    });
    return `no longer takes ${names.join(' or ')}`;
  }

  /** What is wrong with the option that comes closest to taking all that `form` did. */
  private closest(type: string, form: Form, options: Form[], depth: number): Finding[] {
    const tag = type === 'object' && options.length > 1 ? this.tagOf(form) : undefined;
    let best: Finding[] | undefined;
    for (const option of options) {
      const tagged = tag && option.properties.get(tag.name);
      if (tagged && !this.takes(this.is.formsOf(tagged), tag.json, tag.value)) continue;
      const findings = this.ofForms(type, form, option, depth);
      if (findings.length === 0) return [];
      if (!best || findings.length < best.length) best = findings;
    }
    return best ?? within(`.${tag?.name}`, [narrowed(`no longer takes ${quote(tag?.value)}`)]);
  }

  /** The member whose one value tells an object from the others of a union. */
  private tagOf(form: Form): { name: string; json: string; value: unknown } | undefined {
    for (const name of form.required) {
      const [only, other] = this.was.formsOf(form.properties.get(name) ?? []);
      const [first] = !other && only?.values?.size === 1 ? only.values : [];
      if (first) return { name, json: first[0], value: first[1] };
    }
    return undefined;
  }

  private ofForms(type: string, before: Form, after: Form, depth: number): Finding[] {
    this.budget.spend(STEPS_PER_PART * (1 + before.parts.length + after.parts.length));
    const byOption = this.known.get(before) ?? new Map<Form, Map<string, Finding[]>>();
    const byType = byOption.get(after) ?? new Map<string, Finding[]>();
    this.known.set(before, byOption.set(after, byType));
    const known = byType.get(type);
    if (known) return known;
    // Where a schema recurs within itself, its changes are told at its first place alone.
    byType.set(type, []);
    const findings = distinct([
      ...newLimits(type, before, after).map(narrowed),
      ...this.ofRules(type, before, after),
      ...(type === 'object' ? this.ofMembers(before, after, depth + 1) : []),
      ...(type === 'object' ? this.ofPatterns(before, after, depth + 1) : []),
      ...(type === 'array' ? this.ofItems(before, after, depth + 1) : []),
    ]);
    byType.set(type, findings);
    return findings;
  }

  private ofRules(type: string, before: Form, after: Form): Finding[] {
    this.budget.spend(1 + before.parts.length + after.parts.length);
    const [was, is] = [
      { form: before, reader: this.was },
      { form: after, reader: this.is },
    ];
    return changedRules(type, was, is).map(narrowed);
  }

  /** Patterns are not run, so one is compared with itself, or else with the rule for other members. */
  private ofPatterns(before: Form, after: Form, depth: number): Finding[] {
    const [was, is] = [this.patternsOf(before), this.patternsOf(after)];
    if (is.size === 0) return [];
    const [had, has] = [before.all('additionalProperties'), after.all('additionalProperties')];
    const ofPatterns = [...new Set([...was.keys(), ...is.keys()])].flatMap((pattern) =>
      this.ofSchemas(was.get(pattern) ?? had, is.get(pattern) ?? has, depth),
    );
    return within('.*', [
      ...ofPatterns,
      ...(had.length > 0 ? this.ofSchemas(had, has, depth) : []),
    ]);
  }

  private patternsOf(form: Form): Map<string, unknown[]> {
    const entries = form.all('patternProperties').filter(isJsonObject).flatMap(Object.entries);
    this.budget.spend(entries.length);
    const patterns = new Map<string, unknown[]>();
    for (const [pattern, schema] of entries)
      if (!patterns.get(pattern)?.push(schema)) patterns.set(pattern, [schema]);
    return patterns;
  }

  private ofMembers(before: Form, after: Form, depth: number): Finding[] {
    this.budget.spend(after.required.size + after.properties.size);
    const findings = [...after.required]
      .filter((name) => !before.required.has(name))
      .map((name): Finding => {
        const what = before.properties.has(name) ? 'is now required' : 'is new, and required';
        return { kind: 'parameter-required', path: `.${name}`, what };
      });
    const [hadOthers, hasOthers] = [otherMembers(before), otherMembers(after)];
    for (const [name, schemas] of before.properties) {
      const now = after.properties.get(name) ?? hasOthers;
      if (now) findings.push(...within(`.${name}`, this.ofSchemas(schemas, now, depth)));
      else if (this.was.formsOf(schemas).length > 0)
        findings.push({ kind: 'parameter-removed', path: `.${name}`, what: 'is gone' });
    }
    if (!hadOthers) return findings;

    // A map's keys were all in use, unlike a name that an object did not list.
    if (before.properties.size === 0) {
      for (const [name, schemas] of after.properties)
        findings.push(...within(`.${name}`, this.ofSchemas(hadOthers, schemas, depth)));
    }
    if (hasOthers) findings.push(...within('.*', this.ofSchemas(hadOthers, hasOthers, depth)));
    else if (after.all('additionalProperties').includes(false))
      findings.push(narrowed('no longer takes members that it does not list'));
    const names = this.ofSchemas(keysOf(before), keysOf(after), depth);
    return [
      ...findings,
      ...names.map(({ what }) => narrowed(`has new rules for its keys, where each ${what}`)),
    ];
  }

  private ofItems(before: Form, after: Form, depth: number): Finding[] {
    const [was, is] = [itemsOf(before), itemsOf(after)];
    const places = Math.max(was.length, is.length);
    return Array.from({ length: Math.min(places + 1, sizeOf('array', before).most) }, (_, at) => {
      this.budget.spend(before.parts.length + after.parts.length);
      const findings = this.ofSchemas(was.at(at), is.at(at), depth);
      return within(at < places ? `[${at}]` : '[]', findings);
    }).flat();
  }
}

const TEXT = { type: 'string' };

function keysOf(form: Form): unknown[] {
  return [TEXT, ...form.all('propertyNames')];
}

function takesFractions(options: Form[]): boolean {
  return options.some((option) => option.takes('number') && !option.values);
}

/**
 * The schemas of the members that it does not list, if it has a use for any. An object that lists
 * its members and says no more is taken to ignore the rest, as servers do.
 */
function otherMembers(form: Form): unknown[] | undefined {
  const stated = form.all('additionalProperties');
  if (form.all('patternProperties').some(isJsonObject)) return [];
  if (stated.includes(false)) return undefined;
  return stated.length > 0 || form.all('properties').length === 0 ? stated : undefined;
}

/** A tuple's places are in `prefixItems`, or before 2020 in `items`. */
function itemsOf({ parts }: Form): { length: number; at: (place: number) => unknown[] } {
  const lists = parts.map(({ prefixItems, items, additionalItems }) =>
    Array.isArray(items)
      ? { first: items as unknown[], rest: additionalItems }
      : { first: Array.isArray(prefixItems) ? (prefixItems as unknown[]) : [], rest: items },
  );
  return {
    length: lists.reduce((most, { first }) => Math.max(most, first.length), 0),
    at: (place) =>
      lists.map(({ first, rest }) => first[place] ?? rest).filter((one) => one !== undefined),
  };
}

function narrowed(what: string): Finding {
  return { kind: 'parameter-narrowed', path: '', what };
}

function within(step: string, findings: Finding[]): Finding[] {
  return findings.map((finding) => ({ ...finding, path: step + finding.path }));
}

function distinct(findings: Finding[]): Finding[] {
  const byText = new Map<string, Finding>();
  for (const finding of findings) {
    if (byText.size === MAX_CHANGES) break;
    const path = finding.path.slice(0, MAX_PATH_CHARACTERS + 2);
    byText.set(`${path} ${finding.what}`, { ...finding, path });
  }
  return [...byText.values()];
}
