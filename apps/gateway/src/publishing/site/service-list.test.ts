import { listing, SETTINGS } from '@waypost/store/testing';
import { frontPage } from './front-page';
import { apiCatalog, llmsTxt } from './text-files';

const LONG = '<&'.repeat(5000);
const service = (name, owner, text) => {
  const endpoint = `https://example.com/${name}`;
  const capabilities = [{ name: text, kind: 'tool' as const }];
  const iface = { protocol: 'mcp', protocolVersions: [], auth: { schemes: [] }, features: {} };
  const interfaces = [{ ...iface, endpoint, cardUrl: `${endpoint}/card`, capabilities }];
  const documentationUrl = `https://example.com/${text}`;
  const facts = { title: text, description: text, examples: [text], documentationUrl, interfaces };
  return { ...listing(name, facts).service, owner };
};

it.each([
  ['llms.txt', (services) => llmsTxt(SETTINGS, services)],
  ['the front page', (services) => frontPage(SETTINGS, services).main.source],
  ['the API catalog', (services) => JSON.stringify(apiCatalog(SETTINGS, services))],
])('keeps %s small, with the services of other teams in it', (_, write) => {
  expect(write([service('one', 'crowd', LONG)]).length).toBeLessThan(20_000);
  const crowd = Array.from({ length: 1500 }, (__, index) => service(`s${index}`, 'crowd', LONG));
  const text = write([...crowd, service('zebra', 'zoo', 'Stripes')]);
  expect(text.length).toBeLessThan(4.1 * 1024 * 1024);
  expect(text).toContain('https://example.com/zebra');
  expect(text).toContain('Stripes');
});
