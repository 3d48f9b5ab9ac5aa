import { wildcardTest } from '@waypost/model';
import type { Problem, Service, ServiceDeclaration, Settings } from '@waypost/model';
import { quote } from '../json/findings';
import { isProxied } from './placement';

const MAX_NAMED = 5;

/** Warns where a declaration hides less than it seems to. `reading` has all the server's tools. */
export function checkExposure(
  { mcp: declared }: ServiceDeclaration,
  reading: Service | undefined,
  settings: Pick<Settings, 'host' | 'defaults'>,
): Problem[] {
  if (!declared?.url) return [];
  const { expose, tools } = declared;
  const proxied = isProxied({ declared, settings });
  if (!expose) {
    const message =
      'mcp.tools only describes the server, so proxied callers can list and call its other tools too. To allow only some, name them in mcp.expose.';
    return proxied && tools ? [warning('tools-not-enforced', '/mcp/tools', message)] : [];
  }

  const problems: Problem[] = [];
  if (!proxied) {
    const message =
      'Callers reach this server without Waypost, and can call there the tools that mcp.expose leaves out. Set mcp.proxy to true.';
    problems.push(warning('expose-not-enforced', '/mcp/expose', message));
  }
  const idle = tools ? [] : patternsWithoutTool(expose, reading);
  if (idle.length > 0) {
    const named = idle.slice(0, MAX_NAMED).map((pattern) => quote(pattern));
    const message = `No tool of the server fits ${named.join(', ')}. Check the spelling.`;
    problems.push(warning('expose-fits-nothing', '/mcp/expose', message));
  }
  return problems;
}

function patternsWithoutTool(expose: string[], reading: Service | undefined): string[] {
  const names = (reading?.interfaces ?? [])
    .flatMap(({ capabilities }) => capabilities)
    .flatMap(({ kind, name }) => (kind === 'tool' ? name : []));
  if (names.length === 0) return [];
  const exact = new Set(names);
  return expose.filter((given) => {
    const pattern = given.replace(/^!/, '');
    return pattern.includes('*') ? !names.some(wildcardTest(pattern)) : !exact.has(pattern);
  });
}

function warning(code: string, path: string, message: string): Problem {
  return { severity: 'warning', code, path, message };
}
