import type { ReactNode } from 'react';
import './table.css';

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  align?: 'end';
  /** For a column of buttons, whose title only a screen reader needs. */
  untitled?: boolean;
  /** Left out where space is short. */
  minor?: boolean;
}

interface Props<Row> {
  label: string;
  /** The first names the row, and takes the width that the others leave. */
  columns: Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row) => string;
}

export function Table<Row>({ label, columns, rows, rowKey }: Props<Row>): ReactNode {
  return (
    <div className="table">
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ title, align, untitled, minor }) => (
              <th key={title} scope="col" data-align={align} data-minor={minor}>
                <span className={untitled ? 'visually-hidden' : undefined}>{title}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={rowKey(row)}>
              {columns.map(({ title, cell, align, minor }) => (
                <td key={title} data-align={align} data-minor={minor}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
