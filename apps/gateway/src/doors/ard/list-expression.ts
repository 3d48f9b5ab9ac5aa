import { LIST_ORDER_FIELDS } from '@waypost/model';
import type { ListOptions } from '@waypost/model';
import { invalidInput } from '../../platform/http/http-error';

export interface ListFilter {
  filter: Record<string, string[]>;
  listing: ListOptions;
}

const CLAUSE = /^(\w+)\s*([=>])\s*(?:'((?:[^']|'')*)'|"([^"]*)"|([^\s'"=]+))(?:\s+AND\s+|$)/i;
const ISO_DATE = /^\d{4}-\d\d-\d\d(?:T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)?)?$/;
const FIELDS = 'displayName, type, publisherId, createdAfter and updatedAfter';

function refuse(path: string, message: string): never {
  throw invalidInput([{ path, message }]);
}

/** Reads `type = 'a,b' AND createdAfter > '2026-01-01'`. ARD gives this example and no grammar. */
export function parseListFilter(expression: string): ListFilter {
  const parsed: ListFilter = { filter: {}, listing: {} };
  const seen = new Set<string>();
  for (let rest = expression.trim(); rest !== '';) {
    const [clause, field = '', operator = '', single, double, bare] = CLAUSE.exec(rest) ?? [];
    if (!clause) refuse('/filter', `Expected field = 'value', joined by AND, at: ${rest}`);
    if (seen.has(field)) refuse('/filter', `${field} is given twice; a comma means "or"`);
    seen.add(field);
    addClause(parsed, field, operator, single?.replaceAll("''", "'") ?? double ?? bare ?? '');
    rest = rest.slice(clause.length);
  }
  return parsed;
}

function addClause(
  { filter, listing }: ListFilter,
  field: string,
  operator: string,
  value: string,
): void {
  if (field === 'createdAfter' || field === 'updatedAfter') {
    listing[field] =
      utcTime(value) ?? refuse('/filter', `${field} needs an ISO 8601 date, such as '2026-01-01'`);
    return;
  }
  const values = value.split(',').map((item) => item.trim());
  if (field === 'displayName') listing.displayName = value;
  else if (field === 'type') filter.type = values;
  else if (field === 'publisherId') filter.publisher = values.map((item) => item.toLowerCase());
  else refuse('/filter', `Cannot filter by ${field}; the fields are ${FIELDS}`);
  if (operator !== '=') refuse('/filter', `${field} is compared with =`);
}

/** A time without an offset is UTC, so that every replica reads it alike. */
function utcTime(text: string): string | undefined {
  if (!ISO_DATE.test(text)) return undefined;
  const time = Date.parse(/T[\d:.]+$/.test(text) ? `${text}Z` : text);
  return Number.isNaN(time) ? undefined : new Date(time).toISOString();
}

/** Reads `updatedAt DESC, displayName`. */
export function parseOrderBy(expression: string): ListOptions['orderBy'] {
  if (expression.trim() === '') return undefined;
  return expression.split(',').map((term) => {
    const [, name, direction] = /^(\w+)(?:\s+(asc|desc))?$/i.exec(term.trim()) ?? [];
    const field = LIST_ORDER_FIELDS.find((known) => known === name);
    if (!field) refuse('/orderBy', `Expected ${LIST_ORDER_FIELDS.join(', ')}, then ASC or DESC`);
    return { field, descending: direction?.toLowerCase() === 'desc' };
  });
}
