import { parseHttpUrl } from '@waypost/model';
import type { ReactNode } from 'react';

/** The one way that a fetched address becomes a link. Any but an http(s) URL stays text. */
export function ExternalLink({ url, children }: { url: string; children?: ReactNode }): ReactNode {
  const href = parseHttpUrl(url)?.href;
  if (!href) return <span>{children ?? url}</span>;
  return (
    <a href={href} target="_blank" rel="noopener noreferrer">
      {children ?? url}
    </a>
  );
}
