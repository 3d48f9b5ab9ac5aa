import type { UnreadableCause } from '../read/reading';

export interface Diagnosis {
  cause: UnreadableCause;
  message: string;
  line?: number;
}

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

/** Says what text is that `JSON.parse` refused. */
export function diagnose(text: string, error: Error): Diagnosis {
  const head = text.trimStart().slice(0, 32_768);
  if (head === '') return { cause: 'empty', message: 'The document is empty.' };
  if (/^[{[]/.test(head)) return syntaxFault(text, error);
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

function syntaxFault(text: string, error: Error): Diagnosis {
  const at = faultOffset(text, error.message);
  let line = 1;
  let lineStart = 0;
  for (let end = text.indexOf('\n'); end >= 0 && end < at; end = text.indexOf('\n', end + 1)) {
    line++;
    lineStart = end + 1;
  }
  const place = `line ${line}, column ${at - lineStart + 1}`;
  return { cause: 'invalid-json', line, message: `Invalid JSON at ${place}: ${hint(text, at)}` };
}

/** V8 gives a position for most faults, but for a stray character only the text around it. */
function faultOffset(text: string, message: string): number {
  const position = /^(?!Unexpected token).* at position (\d+)/.exec(message)?.[1];
  if (position) return Number(position);
  const [, token, cut, around] = /^Unexpected token '(.)', (\.{3})?"(.*)"/s.exec(message) ?? [];
  if (token === undefined || around === undefined) return text.length;
  return cut ? text.indexOf(around) + 10 : firstStray(around, token);
}

/** Within the few characters that V8 quotes whole, the first `token` that no JSON goes on with. */
function firstStray(text: string, token: string): number {
  for (let at = text.indexOf(token); at >= 0; at = text.indexOf(token, at + 1)) {
    try {
      JSON.parse(text.slice(0, at + 1));
    } catch (error) {
      if ((error as Error).message.startsWith('Unexpected token')) return at;
    }
  }
  return 0;
}

function hint(text: string, at: number): string {
  const rest = text.slice(at, at + 12);
  const previous = text.slice(0, at).trimEnd().at(-1);
  if (rest === '') return 'it ends too early. The file may be cut short.';
  if (/^[}\]]/.test(rest) && previous === ',') return 'remove the comma before this bracket.';
  if (/^(?:\/[/*]|#)/.test(rest)) return 'JSON has no comments. Remove this one.';
  if (/^['‘’“”]/.test(rest)) return 'use straight double quotes (").';
  if (/^(?:True|False|None|NaN|Infinity|undefined)/.test(rest)) {
    return 'the only bare words in JSON are true, false and null.';
  }
  if (/^[\n\r\t]/.test(rest)) return 'close the string, or write its line break or tab escaped.';
  if (/^["{[]/.test(rest) && /["}\]\w]/.test(previous ?? '')) {
    return 'a comma or colon is missing before this, or a second value follows the first.';
  }
  return `${JSON.stringify(rest.charAt(0))} is not expected here.`;
}
