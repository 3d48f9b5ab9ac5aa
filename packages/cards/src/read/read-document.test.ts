import { gzipSync } from 'node:zlib';
import { readDocument, readJson, reportDocument } from '..';
import {
  CARD_URL,
  a2a,
  bytesOf,
  entry,
  faults,
  read,
  readCatalog,
  serviceOf,
} from '../samples.test-data';

describe('documents as people save them', () => {
  const card = a2a({ description: 'Rückgabe für 5 € “sofort”' });
  const text = JSON.stringify(card, undefined, 2).replaceAll('\n', '\r\n');
  const utf16 = (content) => Buffer.from(content, 'utf16le');
  const windows1252 = text.replace('€', '\x80').replace('“', '\x93').replace('”', '\x94');

  it.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE', utf16(`\ufeff${text}`)],
    ['UTF-16BE', utf16(`\ufeff${text}`).swap16()],
    ['UTF-16LE with no mark', utf16(text)],
    ['UTF-16BE with no mark', utf16(text).swap16()],
    ['Windows-1252', Buffer.from(windows1252, 'latin1')],
  ])('reads %s like UTF-8, and says so', (_, bytes) => {
    const reading = readDocument(bytes, { url: CARD_URL });
    expect(reading.services).toEqual([serviceOf(card)]);
    expect(faults(reading)).toEqual(['encoding']);
  });

  it.each([
    ['snake_case', (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)],
    ['PascalCase', (name) => name[0].toUpperCase() + name.slice(1)],
    ['capitals', (name) => name.toUpperCase()],
  ])('reads member names in %s', (_, respell) => {
    const reading = read(
      JSON.stringify(a2a()).replace(/"(\w+)":/g, (__, name) => `"${respell(name)}":`),
    );
    const [iface] = serviceOf(a2a()).interfaces;
    expect(reading.services[0].interfaces).toEqual([{ ...iface, card: reading.json }]);
    expect(new Set(reading.problems.map(({ code }) => code))).toEqual(new Set(['member-name']));
  });

  it('reads a string where a list belongs, and splits only what holds no commas itself', () => {
    const reading = read(
      a2a({ skills: { id: 'a', name: 'A', description: 'd', tags: 'x, y', examples: 'Hi, you' } }),
    );
    expect(reading.services[0].interfaces[0].capabilities).toMatchObject([
      { tags: ['x', 'y'], examples: ['Hi, you'] },
    ]);
    expect(faults(reading)).toEqual([
      'wrong-type /skills',
      'wrong-type /skills/tags',
      'wrong-type /skills/examples',
    ]);
  });

  it.each([
    ['2026-03-31', '2026-03-31T00:00:00Z'],
    ['2026/3/31 14:05', '2026-03-31T14:05:00Z'],
    ['2026-03-31 14:05:09+0200', '2026-03-31T12:05:09Z'],
    ['20260331T140509Z', '2026-03-31T14:05:09Z'],
    ['01.02.2026', '2026-02-01T00:00:00Z'],
    ['3/31/2026 2:05 PM', '2026-03-31T14:05:00Z'],
    ['31/03/2026', '2026-03-31T00:00:00Z'],
    ['March 31st, 2026', '2026-03-31T00:00:00Z'],
    ['Tue, 31 Mar 2026 14:05:09 GMT', '2026-03-31T14:05:09Z'],
    ['1774965909', '2026-03-31T14:05:09Z'],
    ['01/02/2026', undefined],
    ['2026-02-30T00:00:00Z', undefined],
    ['2026-03-31T25:00:00Z', undefined],
    ['yesterday', undefined],
  ])('reads the date %s as %s', (updatedAt, wanted) => {
    const reading = readCatalog([entry('a', { updatedAt })]);
    expect(reading.entries[0].json.updatedAt).toBe(wanted);
    expect(faults(reading)).toEqual(['date-format /entries/0/updatedAt']);
  });
});

describe('what is not a discovery document', () => {
  it.each([
    [' \n', 'empty', /empty/],
    ['<!DOCTYPE html><html><body>Home</body></html>', 'html', /HTML page/],
    ['<html><title>Just a moment...</title></html>', 'bot-challenge', /bot challenge/],
    ['<?xml version="1.0"?><Error/>', 'other-format', /XML/],
    ['name: Billing\n', 'other-format', /YAML/],
    ['```json\n{}\n```', 'invalid-json', /code fence/],
    ['{\n  "name": "a",\n}', 'invalid-json', /line 3, column 1: remove the comma/],
    [
      '{\n  "name": "Billing",\n  "tags": ["a", "b",],\n  "more": "text"\n}',
      'invalid-json',
      /line 3, column 21: remove the comma/,
    ],
    [
      '{\n  "name": "Billing",\n  "streaming": True,\n  "more": "text"}',
      'invalid-json',
      /line 3, column 16: the only bare words/,
    ],
    ['{"a": [1,]}', 'invalid-json', /column 10/],
    ['{ // note\n}', 'invalid-json', /no comments/],
    ["{'name': 1}", 'invalid-json', /double quotes/],
    ['{"a": 1\n "b": 2}', 'invalid-json', /line 2.*comma/],
    ['{"name": "Bil', 'invalid-json', /cut short/],
    ['['.repeat(1_000_000), 'too-deep', /64 levels/],
    [`[${'{},'.repeat(1_000_000)}{}]`, 'too-large', /values/],
    ['[]', 'other-format', /list/],
    ['{"swagger": "2.0", "info": {}}', 'invalid-document', /Swagger 2/],
    ['{"error": "Not found"}', 'other-format', /error message/],
    ['{"mcpServers": {"a": {"command": "npx"}}}', 'other-format', /launch configuration/],
    ['{"ucp": {"version": "0", "available": false}}', 'other-format', /notice/],
  ])('names the cause (case %#)', (text, cause, message) => {
    expect(read(text)).toMatchObject({
      kind: null,
      cause,
      problems: [{ severity: 'error', code: cause, message: expect.stringMatching(message) }],
    });
  });

  it('names compressed data, and the limit that a document is past', () => {
    expect(readDocument(gzipSync('{}')).problems[0].message).toMatch(/compressed/);
    expect(readDocument(bytesOf(a2a()), { limits: { documentBytes: 9 } }).cause).toBe('too-large');
    expect(readJson(a2a(), { limits: { documentDepth: 2 } }).cause).toBe('too-deep');
  });

  it('counts no bracket within a string as depth', () => {
    expect(faults(read(a2a({ description: `\\"${'[{:'.repeat(100)}\\` })))).toEqual([]);
  });
});

describe('problems', () => {
  it('reports what cannot be stored, at its place', () => {
    const text =
      '{"entries": [], "a\\u0000": ["\\ud800"], "__proto__": {"x": 1}, "n": 1e999, "b": 1, "b": 2}';
    const reading = read(text);
    expect(reading.json).toStrictEqual({ entries: [], 'a\ufffd': ['\ufffd'], n: null, b: 2 });
    expect(faults(reading)).toEqual([
      'unsafe-value /a\ufffd',
      'unsafe-value /a\ufffd/0',
      'unsafe-value /__proto__',
      'unsafe-value /n',
      'duplicate-member',
    ]);
  });

  it('bounds those of one kind, and still reads every entry', () => {
    const reading = readCatalog(
      Array.from({ length: 500 }, (_, n) => entry(`a${n}`, { tags: 'x' })),
    );
    expect(reading.entries).toHaveLength(500);
    expect(reading.problems).toHaveLength(101);
    expect(reading.problems.at(-1).message).toMatch(/not listed/);
  });

  it('reports on inline cards and their digests, at their place in the catalog', () => {
    const data = a2a({ version: undefined });
    const catalog = bytesOf({
      entries: [entry('a', { data, digest: `sha256:${'0'.repeat(64)}` })],
    });
    expect(faults(reportDocument(catalog))).toEqual([
      'digest-mismatch /entries/0/digest',
      'missing-field /entries/0/data/version',
    ]);
  });

  it('makes every violation an error when strict', () => {
    const bytes = bytesOf(a2a({ pricing: 'free' }));
    expect(reportDocument(bytes).problems).toMatchObject([{ severity: 'warning' }]);
    expect(reportDocument(bytes, { strict: true }).problems).toMatchObject([{ severity: 'error' }]);
  });
});
