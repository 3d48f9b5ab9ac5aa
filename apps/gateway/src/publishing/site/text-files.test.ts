import { settingsSchema } from '@waypost/model';
import { frontPage } from './front-page';
import { llmsTxt, securityTxt } from './text-files';

const settings = settingsSchema.parse({
  host: { name: 'Example', domain: 'example.com', publicUrl: 'https://example.com/ai' },
  security: { contact: ['security@example.com'] },
});

const unruly: any = {
  name: 'unruly',
  title: '<script>x</script>](https://other.example)',
  tags: ['"><b>bold</b>'],
  description: 'One\n\n## Machine access\n- [x](https://other.example)',
  examples: ["it's <b>"],
  cardUrl: 'https://example.com/ai/agents/unruly/ai-card.json',
  documentationUrl: 'javascript:alert(1)',
  interfaces: [{ protocol: 'mcp', auth: { schemes: [] }, capabilities: [{ name: '"><img>' }] }],
};

it('keeps a service’s words from adding links or sections to llms.txt', () => {
  const text = llmsTxt(settings, [unruly]);
  expect(text.match(/^## .*/gm)).toEqual(['## Machine access', '## Services']);
  expect(text).not.toMatch(/[^\\]\]\(https:\/\/other|[^\\]<script/);
});

it('keeps a service’s words from adding markup or a script link to the front page', () => {
  const { source } = frontPage(settings, [unruly]).main;
  expect(source).toContain('&lt;script&gt;x');
  expect(source).not.toMatch(/<script|<img|<b>|javascript:/);
});

it('gives security.txt a contact URI, and an expiry that holds for the whole month', () => {
  const text = securityTxt(settings, new Date('2026-12-01T00:00:00Z'));
  expect(text).toBe(securityTxt(settings, new Date('2026-12-31T23:59:59Z')));
  expect(text).toContain(
    'Contact: mailto:security@example.com\nExpires: 2027-06-01T00:00:00.000Z\n',
  );
});
