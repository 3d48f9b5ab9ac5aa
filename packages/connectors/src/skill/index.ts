import type { DocumentReader, LiveReading, ReadingConnector } from '../connector';
import { baseOf, isDocumentUrl } from '../urls';

/** A skill is loaded and not called, so there is nothing to probe. */
export const skillConnector = {
  async detect(address, reader) {
    const url = new URL(address);
    const isFolder = !isDocumentUrl(url) && /skill/i.test(url.pathname);
    if (!isFolder && !/\.md$/i.test(url.pathname)) return undefined;
    const file = isFolder ? `${baseOf(url)}/SKILL.md` : address;
    return { url: file, reading: await readSkill(file, reader) };
  },
  draft: async ({ url, reading }) => (reading.failure ? undefined : { url }),
  read: readSkill,
} satisfies ReadingConnector<'skill'>;

async function readSkill(url: string, reader: DocumentReader): Promise<LiveReading> {
  const advice = 'Give the URL of the raw SKILL.md.';
  const locations = [{ url, accepts: ({ kind }: { kind: string }) => kind === 'skill' }];
  const reading = await reader.firstCard(new URL(url), locations, advice);
  if (reading.failure?.code !== 'html') return reading;
  const message = `This is an HTML page in place of Markdown. ${advice}`;
  return { url, failure: { ...reading.failure, message } };
}
