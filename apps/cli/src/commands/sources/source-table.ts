import { sourceUrl } from '@waypost/model';
import Papa from 'papaparse';
import { CommandError } from '../../exit';

const HEADING = /^(?:url|domain|source|site|website|homepage|host|hostname|address)s?$/i;
/** A title or a few notes may stand above the heading. */
const ROWS_ABOVE_HEADING = 10;
const MAX_COLUMNS = 200;
/** Tabs come first, so that a tie leaves a comma in a URL's query alone. */
const DELIMITERS = ['\t', ',', ';'];

interface Row {
  line: number;
  cells: string[];
  /** Its quotes do not pair up, so it may have swallowed the rows below. */
  faulty: boolean;
}

/** One way to read the text: a column of the table that one delimiter gives. */
interface Column {
  delimiter: string;
  index: number;
  headed: boolean;
  /** Those below the heading. */
  rows: Row[];
  addresses: number;
}

/**
 * Reads a list with a source on each line, or a spreadsheet's export: the column that is headed as
 * addresses, or else has the most. A row that lacks one gives an empty `url`.
 */
export function sourcesInLines(text: string): { url: string; line: number }[] {
  const [best, next] = DELIMITERS.flatMap((delimiter) => columnsOf(text, delimiter)).toSorted(
    (a, b) => Number(b.headed) - Number(a.headed) || b.addresses - a.addresses,
  );
  if (!best) return [];
  if (next && areEquallyLikely(best, next)) {
    throw new CommandError(
      `Columns ${best.index + 1} and ${next.index + 1} both contain addresses`,
      {
        hint: 'Add a heading row that names the right one "url".',
      },
    );
  }
  const faulty = best.rows.find((row) => row.faulty);
  if (faulty) throw new CommandError(`Line ${faulty.line} has a quote that is not closed`);
  return best.rows.flatMap(({ line, cells }) => {
    const url = addressIn(cells[best.index]);
    const isComment = url === '' && cells.some((cell) => cell.startsWith('#'));
    return isComment ? [] : { url, line };
  });
}

function areEquallyLikely(a: Column, b: Column): boolean {
  return !a.headed && a.delimiter === b.delimiter && a.addresses === b.addresses && a.addresses > 0;
}

function columnsOf(text: string, delimiter: string): Column[] {
  const rows = rowsOf(text, delimiter);
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const top = rows.slice(0, ROWS_ABOVE_HEADING);
  return Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, index) => {
    const heading = top.findIndex(({ cells }) => HEADING.test(cells[index] ?? ''));
    // Below an address, such a word is a value: a partner may be named "Source".
    const headed = heading >= 0 && !top.slice(0, heading + 1).some(hasAddress);
    const below = headed ? rows.slice(heading + 1) : rows;
    const addresses = below.filter(({ cells }) => isAddress(addressIn(cells[index]))).length;
    return { delimiter, index, headed, rows: below, addresses };
  });
}

function rowsOf(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  let [line, start] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      const cells = data.map((cell) => cell.trim());
      if (cells.some(Boolean)) rows.push({ line, cells, faulty: errors.length > 0 });
      line += text.slice(start, meta.cursor).split('\n').length - 1;
      start = meta.cursor;
    },
  });
  return rows;
}

/** Without a list's bullet, a comment, or quotes that follow a space. */
function addressIn(cell = ''): string {
  return cell
    .replace(/(?:^|\s)#.*/s, '')
    .replace(/^[-*] +/, '')
    .trim()
    .replace(/^"(.*)"$/, '$1');
}

function hasAddress({ cells }: Row): boolean {
  return cells.some((cell) => isAddress(addressIn(cell)));
}

/** Stricter than a source must be, so that numbers, mail addresses and whole rows do not count. */
function isAddress(text: string): boolean {
  const [beforeQuery = ''] = text.split('?');
  const hasHost = /^https?:|\.[\p{L}-]{2}|^\d+(?:\.\d+){3}|^localhost/iu.test(beforeQuery);
  return hasHost && !/[,;]|^[^/]*@/.test(beforeQuery) && sourceUrl(text) !== undefined;
}
