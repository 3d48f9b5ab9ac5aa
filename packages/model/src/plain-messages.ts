import { z } from 'zod';

type Issue = z.core.$ZodRawIssue;

const KINDS: Record<string, string> = {
  array: 'a list',
  boolean: 'true or false',
  int: 'a whole number',
  number: 'a number',
  object: 'an object',
  record: 'an object',
  string: 'text',
};

const FORMATS: Record<string, string> = {
  date: 'a date such as 2030-01-31',
  datetime: 'a time such as 2030-01-31T12:00:00Z',
  email: 'an email address',
  url: 'a URL',
  uuid: 'a UUID',
};

const UNITS: Record<string, string> = { string: 'character', array: 'item', set: 'item' };

function amount(count: number | bigint, origin: string): string {
  const unit = UNITS[origin];
  const number = count.toLocaleString('en');
  return unit ? `${number} ${unit}${Number(count) === 1 ? '' : 's'}` : number;
}

function plainMessage(issue: Issue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return 'Required';
      return `Expected ${KINDS[issue.expected] ?? issue.expected}`;
    case 'too_small':
      if (issue.origin in UNITS && issue.minimum === 1) return 'This cannot be empty';
      return `Expected ${issue.inclusive ? 'at least' : 'more than'} ${amount(issue.minimum, issue.origin)}`;
    case 'too_big':
      return `Expected ${issue.inclusive ? 'at most' : 'less than'} ${amount(issue.maximum, issue.origin)}`;
    case 'invalid_value':
      return `Expected ${issue.values.length > 1 ? 'one of ' : ''}${issue.values.map(String).join(', ')}`;
    case 'invalid_format':
      return FORMATS[issue.format] && `Expected ${FORMATS[issue.format]}`;
    case 'invalid_key':
      return issue.issues.map(({ message }) => message).join('. ');
    case 'unrecognized_keys':
      return `Unknown ${issue.keys.length > 1 ? 'keys' : 'key'}: ${issue.keys.map((key) => `"${key}"`).join(', ')}`;
    case 'invalid_union':
      return 'This is not one of the accepted forms';
    default:
      return undefined;
  }
}

// Set for the process, so that the API, the command and the console's forms all use these words.
// A message that a schema gives itself still comes first.
z.config({ customError: plainMessage });
