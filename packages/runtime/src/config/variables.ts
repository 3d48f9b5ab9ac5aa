import {
  hasMalformedReference,
  MALFORMED_REFERENCE,
  MISPLACED_REFERENCE,
  SECRET_REFERENCE_START,
} from '@waypost/model';
import type { Findings, Path } from './problems';

export interface Variables {
  /** Absent for a file whose author may not read the operator's environment. */
  env?: NodeJS.ProcessEnv;
  /** `warn` is for a check on another machine, which lacks the server's secrets. */
  unsetVariables?: 'error' | 'warn';
}

const REFERENCE = /\$(\$?)\{([A-Za-z_]\w*)(?::-([^}]*))?\}/g;

/**
 * Replaces `${NAME}` and `${NAME:-default}` within one value. `$${NAME}` is the text itself.
 * `${secret:NAME}` stays, since the server resolves it each time that it is sent.
 */
export function expandVariables(
  text: string,
  path: Path,
  { env, unsetVariables, findings }: Variables & { findings: Findings },
): string {
  checkSecretReferences(text, path, findings);
  return text.replaceAll(REFERENCE, (whole, escaped: string, name: string, fallback?: string) => {
    if (escaped) return whole.slice(1);
    if (!env) {
      findings.warning(path, 'variable-not-read', `\${${name}} is not expanded in this file`);
      return whole;
    }
    // A secret that was read from a file often ends in a line break.
    const value = Object.hasOwn(env, name) ? env[name]?.replace(/[\r\n]+$/, '') : undefined;
    if (value) {
      findings.expanded.push([...path]);
      return value;
    }
    if (fallback !== undefined) return fallback;
    if (value === '') {
      findings.warning(path, 'empty-variable', `The environment variable ${name} is empty`);
      return value;
    }
    const message = `The environment variable ${name} is not set. Set it, or write $\${${name}} for the text itself`;
    findings[unsetVariables === 'warn' ? 'warning' : 'error'](path, 'unset-variable', message);
    findings.markReported(path);
    return whole;
  });
}

const TAKES_SECRET =
  /\/(?:readWith|callWith)\/(?:headers\/[^/]+|(?:oauth|exchange)\/client(?:Id|Secret))$/;
const IS_SENT =
  /^\/sources\/|\/(?:a2a|mcp|openapi|skill)\/(?:url$|readWith\/|callWith\/)|\/apiKey$/;

function checkSecretReferences(text: string, path: Path, findings: Findings): void {
  if (!text.includes(SECRET_REFERENCE_START)) return;
  const pointer = `/${path.join('/')}`;
  if (!TAKES_SECRET.test(pointer)) {
    // Elsewhere it may be meant as text, as in a description.
    const severity = IS_SENT.test(pointer) ? 'error' : 'warning';
    findings[severity](path, 'secret-reference', MISPLACED_REFERENCE);
  } else if (hasMalformedReference(text)) {
    findings.error(path, 'secret-reference', MALFORMED_REFERENCE);
  }
}
