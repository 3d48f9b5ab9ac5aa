import type { ReactNode } from 'react';
import { CopyButton } from './copy-button';
import './code.css';

/** Longer text is shown uncoloured, since it would need too many elements. */
const MAX_COLOURED_CHARACTERS = 100_000;
const JSON_TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*":?|-?\d[\d.e+-]*|true|false|null)/;

function tokenKind(token: string): string {
  if (!token.startsWith('"')) return 'json-literal';
  return token.endsWith(':') ? 'json-key' : 'json-string';
}

function colour(json: string): ReactNode {
  if (json.length > MAX_COLOURED_CHARACTERS) return json;
  return json.split(JSON_TOKEN).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} className={tokenKind(part)}>
        {part}
      </span>
    ),
  );
}

interface Props {
  label: string;
  text: string;
  children?: ReactNode;
}

export function Code({ label, text, children = text }: Props): ReactNode {
  return (
    <figure className="code">
      <figcaption>
        <span className="clamp">{label}</span>
        <CopyButton text={text} label={`Copy ${label}`} />
      </figcaption>
      <pre tabIndex={0}>{children}</pre>
    </figure>
  );
}

export function Json({ label, value }: { label: string; value: unknown }): ReactNode {
  const text = JSON.stringify(value, null, 2);
  return (
    <Code label={label} text={text}>
      {colour(text)}
    </Code>
  );
}
