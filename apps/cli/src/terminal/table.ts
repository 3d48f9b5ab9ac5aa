import stringWidth from 'string-width';
import { paint } from './paint';
import type { Colour } from './paint';
import { safe, truncate } from './text';

const GAP = '  ';
const MIN_LAST_COLUMN = 24;

/** A cell is always made `safe`, so its colour is given beside its text. */
export type Cell = string | number | undefined | { text: string; colour?: Colour };

function contentOf(cell: Cell): { text: string; colour?: Colour } {
  const { text, colour } = typeof cell === 'object' ? cell : { text: String(cell ?? '') };
  return { text: safe(text), colour };
}

/** Aligned columns. On a terminal the last is cut to fit, so put prose there. */
export function table(rows: Cell[][], headings?: string[]): string {
  const heading = headings?.map((text): Cell => ({ text: text.toUpperCase(), colour: 'dim' }));
  const cells = (heading ? [heading, ...rows] : rows).map((row) => row.map(contentOf));
  const widths: number[] = [];
  for (const row of cells) {
    row.slice(0, -1).forEach(({ text }, column) => {
      widths[column] = Math.max(widths[column] ?? 0, stringWidth(text));
    });
  }
  const used = widths.reduce((sum, width) => sum + width + GAP.length, GAP.length);
  const lastWidth = process.stdout.columns
    ? Math.max(process.stdout.columns - used, MIN_LAST_COLUMN)
    : 0;

  const lines = cells.map((row) =>
    row.map(({ text, colour }, column) => {
      const last = column === row.length - 1;
      const shown = last && lastWidth ? truncate(text, lastWidth) : text;
      const padding = last ? 0 : (widths[column] ?? 0) - stringWidth(text);
      return (colour ? paint[colour](shown) : shown) + ' '.repeat(padding);
    }),
  );
  return lines.map((line) => line.join(GAP).trimEnd()).join('\n');
}

/** Labelled values, never cut. A list takes a line for each item; what has no value is left out. */
export function facts(values: Record<string, Cell | Cell[]>): string {
  const rows = Object.entries(values).flatMap(([label, cells]) =>
    [cells]
      .flat()
      .map(contentOf)
      .filter(({ text }) => text !== '')
      .map((content, index) => ({ label: index === 0 ? label : '', ...content })),
  );
  const width = Math.max(...rows.map(({ label }) => label.length));
  return rows
    .map(({ label, text, colour }) =>
      [paint.dim(label.padEnd(width)), colour ? paint[colour](text) : text].join(GAP),
    )
    .join('\n');
}
