import { useQuery } from '@tanstack/react-query';
import type { UseQueryResult } from '@tanstack/react-query';
import { ASK_ONCE } from '../../api/queries';
import { SERVER_URL } from '../../lib/addresses';

export const OPENAPI_URL = `${SERVER_URL}/openapi.json`;

export type Content = Record<string, { schema?: unknown }>;

export interface Parameter {
  name: string;
  in: string;
  required?: boolean;
  description?: string;
  schema?: object;
}

interface Described {
  operationId?: string;
  summary?: string;
  description?: string;
  tags?: string[];
  parameters?: Parameter[];
  requestBody?: { content: Content };
  responses?: Record<string, unknown>;
  'x-role'?: string;
}

export interface Endpoint extends Described {
  id: string;
  tag: string;
  method: string;
  path: string;
}

export interface OpenApi {
  info: { version: string; description?: string };
  paths: Record<string, Record<string, Described>>;
}

/** What most callers came for. Other groups follow in the document's order. */
const FIRST_TAGS = ['Routing', 'Services', 'Sources', 'Documents'];
const METHODS = ['get', 'post', 'put', 'patch', 'delete'];

/** OpenAPI's descriptions are Markdown, and the console shows them as text. */
function withoutBackticks(key: string, value: unknown): unknown {
  const isProse = (key === 'description' || key === 'summary') && typeof value === 'string';
  return isProse ? value.replaceAll('`', '') : value;
}

export function useOpenApi(): UseQueryResult<OpenApi> {
  return useQuery({
    ...ASK_ONCE,
    queryKey: ['openapi'],
    async queryFn({ signal }) {
      const response = await fetch(OPENAPI_URL, { signal });
      if (!response.ok) throw new Error(`${OPENAPI_URL} answered ${response.status}`);
      return JSON.parse(await response.text(), withoutBackticks) as OpenApi;
    },
  });
}

export function endpointsOf({ paths }: OpenApi): Endpoint[] {
  const endpoints = Object.entries(paths).flatMap(([path, item]) =>
    METHODS.filter((method) => method in item).map((method) => ({
      ...item[method],
      id: item[method]?.operationId ?? method + path.replaceAll(/\W+/g, '-'),
      tag: item[method]?.tags?.[0] ?? 'Other',
      method: method.toUpperCase(),
      path,
    })),
  );
  return [
    ...FIRST_TAGS.flatMap((first) => endpoints.filter(({ tag }) => tag === first)),
    ...endpoints.filter(({ tag }) => !FIRST_TAGS.includes(tag)),
  ];
}
