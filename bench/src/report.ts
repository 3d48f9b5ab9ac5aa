export type Cell = string | number;

/** Three significant digits, and whole numbers from 100 up. */
export function formatNumber(value: number): string {
  return Math.abs(value) >= 100 || Number.isInteger(value)
    ? Math.round(value).toLocaleString('en-US')
    : value.toPrecision(3);
}

/** Prints a Markdown table whose columns are the keys of its rows. */
export function printTable(title: string, rows: Record<string, Cell>[]): void {
  const columns = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const text = (cell: Cell = ''): string => (typeof cell === 'number' ? formatNumber(cell) : cell);
  const body = rows.map((row) => columns.map((column) => text(row[column])));
  const widths = columns.map((column, at) =>
    Math.max(3, column.length, ...body.map((cells) => cells[at]?.length ?? 0)),
  );
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(' | ')} |`;
  const rule = widths.map((width) => '-'.repeat(width));
  console.log(['', title, '', ...[columns, rule, ...body].map(line)].join('\n'));
}

export type Target = { measure: string; value: number } & (
  | { atLeast: number }
  | { atMost: number }
);

/** Prints each figure beside its target. A miss is reported and is no failure: machines differ. */
export function printTargets(targets: Target[]): void {
  const rows = targets.map((target) => {
    const [bound, met] =
      'atLeast' in target
        ? [`≥ ${formatNumber(target.atLeast)}`, target.value >= target.atLeast]
        : [`≤ ${formatNumber(target.atMost)}`, target.value <= target.atMost];
    return { measure: target.measure, value: target.value, target: bound, met: met ? 'yes' : 'NO' };
  });
  printTable('Targets', rows);
}

/** Standard output holds only results. */
export function progress(message: string): void {
  console.error(message);
}
