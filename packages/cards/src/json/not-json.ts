import { describeSyntaxError } from './syntax-error';
import type { Diagnosis } from './unreadable';

const BOT_CHALLENGE =
  /cf[-_]chl|challenge-platform\/h\/|<title>\s*(?:just a moment|attention required|access denied|vercel security checkpoint)|checking your browser|enable javascript and cookies|verify (?:that )?you are (?:a )?human|captcha-delivery|px-captcha|_incapsula_resource|awswaf|sgcaptcha|ddos-guard|anubis_challenge/i;
const HTML = /<(?:!doctype\s+html|html|head|body|meta|script|title|div|h1|p|a)[\s>]/i;

const OTHER_FORMATS: [RegExp, string][] = [
  [/^%PDF-/, 'a PDF file'],
  [/^</, 'XML'],
  [/^version https:\/\/git-lfs/, 'a Git LFS pointer'],
  [/^(?:user-agent|agentmap|sitemap):/im, 'a robots.txt'],
  [/^(?:event|data): /, 'an event stream, as from a live endpoint'],
  [/^(?:---\s|[\w$-]+:\s)/, 'YAML or plain text'],
  [/^#/, 'Markdown or plain text'],
  // oxlint-disable-next-line no-control-regex
  [/[\0-\b]/, 'binary or compressed data'],
];

/** For text that `JSON.parse` refused: says what it is instead, or where its syntax is wrong. */
export function diagnose(text: string): Diagnosis {
  const head = text.trimStart().slice(0, 32_768);
  if (head === '') return { cause: 'empty', message: 'The document is empty.' };
  if (/^[{[]/.test(head)) return describeSyntaxError(text);
  if (head.startsWith('```')) {
    return invalid('it is wrapped in a Markdown code fence. Remove the ``` lines.');
  }
  if (/^\/[/*]/.test(head)) return invalid('it starts with a comment. JSON has none; remove it.');
  if (BOT_CHALLENGE.test(head)) {
    const message =
      'This is a bot challenge in place of JSON. Exempt the discovery paths from bot protection.';
    return { cause: 'bot-challenge', message };
  }
  if (head.startsWith('<') && HTML.test(head)) {
    const message =
      'This is an HTML page in place of JSON. Serve the file itself at this path, not a fallback page.';
    return { cause: 'html', message };
  }
  const format = OTHER_FORMATS.find(([pattern]) => pattern.test(head))?.[1];
  return format
    ? { cause: 'other-format', message: `This is ${format}, not JSON.` }
    : invalid('it is plain text, where a discovery document starts with "{".');
}

function invalid(reason: string): Diagnosis {
  return { cause: 'invalid-json', message: `Invalid JSON: ${reason}` };
}
