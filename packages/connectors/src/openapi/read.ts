import { affectsWholeHost } from '@waypost/outbound';
import { meansAbsent } from '../connector';
import type { Detected, DocumentReader, LiveReading } from '../connector';
import { baseOf, isDocumentUrl, isMcpEndpointUrl } from '../urls';

/** Where FastAPI, springdoc, ASP.NET, NestJS, Quarkus and others put the document. */
const USUAL_PATHS = [
  '/openapi.json',
  '/openapi.yaml',
  '/v3/api-docs',
  '/swagger/v1/swagger.json',
  '/openapi/v1.json',
  '/swagger.json',
  '/api-json',
  '/api/openapi.json',
  '/q/openapi',
];
/** The pages that show a document, which is what people have in their browser. */
const VIEWER_PAGE = /\/(?:docs|redoc|swagger(?:-ui)?(?:\.html|\/index\.html)?)$/;

export async function detectApi(
  address: string,
  reader: DocumentReader,
): Promise<Detected | undefined> {
  const url = new URL(address);
  if (isMcpEndpointUrl(url) || /\.md$/i.test(url.pathname)) return undefined;
  const base = baseOf(url).replace(VIEWER_PAGE, '');
  const usual = isDocumentUrl(url) ? [] : USUAL_PATHS.map((path) => base + path);
  let broken: Detected | undefined;
  for (const tried of url.pathname === '/' ? usual : [address, ...usual]) {
    const reading = await readApi(tried, reader);
    if (!reading.failure) return { url: tried, reading };
    if (!meansAbsent(reading.failure)) broken ??= { url: tried, reading };
    if (affectsWholeHost(reading.failure)) break;
  }
  return broken;
}

export function readApi(url: string, reader: DocumentReader): Promise<LiveReading> {
  const locations = [{ url, accepts: ({ kind }: { kind: string }) => kind === 'openapi' }];
  return reader.firstCard(new URL(url), locations, 'Give the URL of the OpenAPI document.');
}
