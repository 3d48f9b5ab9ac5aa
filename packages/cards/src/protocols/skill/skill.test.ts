import { readDocument, reportDocument, writeSkillIndex } from '../..';

const URL = 'https://a.example/skills/pdf/SKILL.md';
const read = (text, url = URL) => readDocument(Buffer.from(text), { url });
const skill = (frontMatter) => `---\n${frontMatter}\n---\n# Steps\n`;

it('reads a skill with a byte order mark and CRLF, and keeps its text', () => {
  const text = skill(
    'name: pdf\ndescription: >\n  Fills\n  forms\nmetadata:\n  version: "1.2"',
  ).replaceAll('\n', '\r\n');
  expect(read(`\ufeff${text}`)).toMatchObject({
    kind: 'skill',
    problems: [],
    services: [
      { name: 'pdf', description: 'Fills forms', version: '1.2', interfaces: [{ card: { text } }] },
    ],
  });
});

it.each([
  ['name: pdf\ndescription: Use when: a form is attached', 'pdf', 'invalid-document'],
  ['description: Use when a form is attached', 'pdf', 'missing-field'],
  ['name: PDF Forms\ndescription: Use when a form is attached', 'PDF Forms', 'skill-name'],
])('reads %j with a warning', (frontMatter, name, code) => {
  expect(read(skill(frontMatter))).toMatchObject({
    services: [{ name, description: expect.stringMatching(/^Use when.*attached$/) }],
    problems: [{ severity: 'warning', code }],
  });
});

it.each([
  ['# A README', /no front matter/],
  ['---\nname: pdf', /does not end/],
  [skill('name: pdf'), /no "description"/],
  [skill('name: pdf\ndescription: a') + 'x'.repeat(600_000), /characters/],
  ['{"name": "pdf", "description": "a", "text": "<script>"}', /JSON of another format/],
])('names what is wrong with a SKILL.md (case %#)', (text, message) => {
  expect(read(text)).toMatchObject({
    kind: null,
    problems: [{ message: expect.stringMatching(message) }],
  });
});

it("does not take another page's front matter for a skill", () => {
  expect(
    read(skill('title: Blog\ndescription: News'), 'https://a.example/index.md').kind,
  ).toBeNull();
});

it('writes an index that names each skill by its service, and reads it without a problem', () => {
  const text = skill('name: pdf\ndescription: Fills forms');
  const { interfaces } = read(text).services[0];
  const index = writeSkillIndex(
    ['copy', 'forms'].map((name) => ({ service: { name, interfaces }, text })),
  );
  expect(index.skills).toMatchObject([{ name: 'copy' }, { name: 'forms' }]);
  expect(reportDocument(Buffer.from(JSON.stringify(index)))).toMatchObject({
    kind: 'skill-index',
    entries: 2,
    problems: [],
  });
});
