import { settingsSchema } from '@waypost/model';
import { isAllowedOrigin } from './origin';

it.each([
  ['https://example.com/ai', undefined, true],
  ['https://example.com/ai', 'https://example.com', true],
  ['https://example.com/ai', 'https://chat.example.org', true],
  ['https://example.com/ai', 'http://example.com', false],
  ['https://example.com/ai', 'https://example.com.other.example', false],
  ['https://example.com/ai', 'http://localhost:6274', false],
  ['https://example.com/ai', 'null', false],
  ['http://127.0.0.1:4280', 'http://localhost:6274', true],
  ['http://127.0.0.1:4280', 'http://rebound.example:4280', false],
])('at %s, a page of %s is let in: %s', (publicUrl, origin, allowed) => {
  const settings = settingsSchema.parse({
    host: { name: 'Example', domain: 'example.com', publicUrl },
    mcp: { allowedOrigins: ['https://Chat.example.org/'] },
  });
  expect(isAllowedOrigin(origin, settings)).toBe(allowed);
});
