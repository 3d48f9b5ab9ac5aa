import { isJsonObject, REDACTED, sameJson } from '@waypost/model';
import type { AuditChange } from '@waypost/model';
import { auditText } from './audit-text';

const MOST_LIST_ITEMS = 20;
/** Deeper than any member of a declaration or of the settings, but for free-form ones. */
const DEEPEST = 5;
const SECRET_MEMBER = /^(?:headers|clientSecret|apiKey|signing)$/;
/** Their keys are anyone's, so each is one change, and the fields of an event are bounded. */
const FREE_FORM_MEMBER =
  /^(?:headers|metadata|extensions|profile|owners|connectTo|require|parameters)$/;
/** More than a declaration or a section of the settings has fields. */
const MOST_CHANGES = 200;

/** What differs between two declarations or settings. A secret shows that it changed, and no more. */
export function changedFields(before: unknown, after: unknown): AuditChange[] {
  return compare(before, after, []).slice(0, MOST_CHANGES);
}

function compare(before: unknown, after: unknown, path: string[]): AuditChange[] {
  if (sameJson(before, after)) return [];
  const [was, is] = [before ?? {}, after ?? {}];
  const opens = path.length < DEEPEST && !FREE_FORM_MEMBER.test(path.at(-1) ?? '');
  if (opens && isJsonObject(was) && isJsonObject(is) && !sameJson(was, is)) {
    const member = (object: typeof was, key: string): unknown =>
      Object.hasOwn(object, key) ? object[key] : undefined;
    return Object.keys({ ...was, ...is }).flatMap((key) =>
      compare(member(was, key), member(is, key), [...path, key]),
    );
  }
  const isSecret = path.some((key) => SECRET_MEMBER.test(key));
  const shown = (value: unknown): unknown =>
    isSecret && value !== undefined ? REDACTED : summary(value);
  return [{ field: auditText(path.join('.')), before: shown(before), after: shown(after) }];
}

function summary(value: unknown): unknown {
  if (typeof value === 'string') return auditText(value);
  if (isJsonObject(value))
    return auditText(`(${Object.keys(value).slice(0, MOST_LIST_ITEMS).join(', ')})`);
  if (!Array.isArray(value)) return value;
  const isShort =
    value.length <= MOST_LIST_ITEMS && value.every((item) => typeof item === 'string');
  return isShort ? auditText(value.join(', ')) : `(items: ${value.length})`;
}
