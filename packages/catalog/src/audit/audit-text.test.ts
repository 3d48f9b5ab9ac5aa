import { auditText } from './audit-text';
import { changedFields } from './changed-fields';

it.each([
  [
    'http://billing.payments.svc:8080/v1/customer-support-tools/mcp',
    'http://billing.payments.svc:8080/v1/customer-support-tools/mcp',
  ],
  ['https://me:hunter2@a.example/mcp?key=1#x', 'https://a.example/mcp?[redacted]'],
  [
    'See https://a.example/s/NjQ4ZjA5YTctZDkz/mcp now',
    'See https://a.example/s/[redacted]/mcp now',
  ],
  ['https://a.example/NjQ4Z-A5YTctZD_kbc2a/mcp;key=1', 'https://a.example/[redacted]/[redacted]'],
  ['https://a.example/0b7e6c1a-52f1-4c1e-9d3a-7f5e2b8c4d10', 'https://a.example/[redacted]'],
  [`It was wpt_${'a'.repeat(43)}`, 'It was [redacted]'],
  ['a'.repeat(300), `${'a'.repeat(200)}…`],
])('keeps of %s only %s', (text, kept) => {
  expect(auditText(text)).toBe(kept);
});

it('shows no free-form value, and lets no number of them crowd out another field', () => {
  const wide = Object.fromEntries(Array.from({ length: 500 }, (_, at) => [`h${at}`, 'secret']));
  const changes = changedFields(
    {},
    {
      metadata: { key: 'secret' },
      a2a: { readWith: { headers: wide } },
      mcp: { url: 'https://b.example' },
    },
  );
  expect(changes).toEqual([
    { field: 'metadata', after: '(key)' },
    { field: 'a2a.readWith.headers', after: '[redacted]' },
    { field: 'mcp.url', after: 'https://b.example' },
  ]);
});
