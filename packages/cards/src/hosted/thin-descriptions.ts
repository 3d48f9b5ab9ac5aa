import { liveProtocols } from '@waypost/model';
import type { Capability, Interface, Problem, Service, ServiceDeclaration } from '@waypost/model';
import { shorten } from '../json/objects';

const NAMES_SHOWN = 5;
const NAME_LENGTH = 60;
/** A longer text says more than a name, and need not be read. */
const LONGEST_THIN_TEXT = 300;
/** Words that say nothing of what a service does. */
const FILLER = new Set(
  'a an the this is for of my our agent server service tool tools skill api mcp a2a'.split(' '),
);

/** Warns of what has too few words for a need to find it. Its paths point into the declaration. */
export function checkDescriptions(service: Service, declaration: ServiceDeclaration): Problem[] {
  const problems = service.interfaces.flatMap((iface) => checkCapabilities(iface, declaration));
  if (!isThin(service)) return problems;
  const message =
    'The service has no description beyond its name, so few needs will find it. In its declaration, ' +
    'add a "description" that says what it does in the words that callers use, and a few "examples" of their requests.';
  return [warning('/description', message), ...problems];
}

function checkCapabilities(iface: Interface, declaration: ServiceDeclaration): Problem[] {
  const thin = iface.capabilities.filter(
    (one) => (one.kind === 'tool' || one.kind === 'skill') && isUndescribed(one),
  );
  const [first] = thin;
  if (!first) return [];
  const { protocol } = iface;
  const list = `${first.kind}s`;
  const isLive = liveProtocols(declaration).some((live) => live === protocol);
  const names = thin.slice(0, NAMES_SHOWN).map(({ name }) => `"${shorten(name, NAME_LENGTH)}"`);
  const more = thin.length > NAMES_SHOWN ? ` and ${thin.length - NAMES_SHOWN} more` : '';
  const place = isLive
    ? `in the ${list} that the running service lists`
    : `under ${protocol}.${list} in the declaration`;
  const message =
    `Only a name describes the ${thin.length > 1 ? list : first.kind} ${names.join(', ')}${more}, which few needs will match. ` +
    `Add a "description" ${place}: one sentence on what it does, and to what.`;
  return [warning(isLive ? `/${protocol}` : `/${protocol}/${list}`, message)];
}

/** "Get the weather" is enough for `get_weather`, since callers ask in those words. */
function isUndescribed({ name, description = '', examples }: Capability): boolean {
  if (examples?.length || description.length > LONGEST_THIN_TEXT) return false;
  const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  return ['', lettersOf(name)].includes(lettersOf(description));
}

function isThin({ name, title, description = '' }: Service): boolean {
  if (description.length > LONGEST_THIN_TEXT) return false;
  const known = new Set(wordsOf(`${name} ${title ?? ''}`));
  return wordsOf(description).every((word) => known.has(word));
}

function wordsOf(text: string): string[] {
  const spaced = text.slice(0, 2 * LONGEST_THIN_TEXT).replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  const words = spaced.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.filter((word) => !FILLER.has(word));
}

function warning(path: string, message: string): Problem {
  return { severity: 'warning', code: 'thin-description', path, message };
}
