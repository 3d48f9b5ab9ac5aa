import { isJsonObject, parseHttpUrl } from '@waypost/model';
import type { Interface, JsonObject, Problem } from '@waypost/model';
import type { Field } from '../../fields/field';
import { cardService } from '../../fields/identity';
import type { Format, TextContext } from '../../fields/reading';
import { quote } from '../../json/findings';
import { compact, shorten, storableText } from '../../json/objects';
import type { Parsed } from '../../json/parse';
import { unreadable } from '../../json/unreadable';
import type { Unreadable } from '../../json/unreadable';
import { parseYaml } from '../../json/yaml';

const MAX_SKILL_CHARACTERS = 512 * 1024;
const MAX_FRONT_MATTER = 32 * 1024;
const MAX_DESCRIPTION = 1024;
const MAX_NAME = 64;
const OPENING = /^\s*---[ \t]*\r?\n/;
const CLOSING = /^(?:---|\.\.\.)[ \t]*$/m;
const HINT = 'A SKILL.md opens with "name" and "description" between two lines of "---".';

/** The cards that `parseText` made, which no JSON document can pass for. */
const parsedSkills = new WeakSet<object>();

/** An Agent Skill's SKILL.md. Its card is the main members of its front matter, and its whole `text`. */
export const skillFile: Format = {
  pathPattern: /(?:^|\/)skill\.md$/,
  hint: HINT,
  parseText: parseSkill,
  recognizes: ({ value }) => isJsonObject(value) && parsedSkills.has(value),

  read(root) {
    const [name, description] = [root.get('name'), root.get('description')];
    root.expect('Agent Skills', 'name');
    const written = name.text();
    if (written !== undefined && !isSkillName(written)) {
      const message = `${quote(written)} should have at most ${MAX_NAME} lower-case letters, digits and single inner hyphens.`;
      name.warn('skill-name', message);
    }
    if ((description.text()?.length ?? 0) > MAX_DESCRIPTION)
      description.warn('too-long', `A description has at most ${MAX_DESCRIPTION} characters.`);
    const iface = readSkillInterface(root);
    const service = cardService(root, {
      name: iface.capabilities[0]?.name,
      description: iface.capabilities[0]?.description,
      version: root.get('version').text(),
      interfaces: [iface],
    });
    return { kind: 'skill', services: [service] };
  },
};

function isSkillName(name: string): boolean {
  return name.length <= MAX_NAME && /^[a-z0-9]+(?:-[a-z0-9]+)*$/.test(name);
}

export function readSkillInterface(card: Field): Interface {
  const { url } = card.context;
  const folder = parseHttpUrl(url ?? '')
    ?.pathname.split('/')
    .at(-2);
  const name = card.get('name').text() ?? (folder || 'skill');
  const description = card.get('description').text();
  return compact({
    protocol: 'skill',
    protocolVersions: [],
    auth: { schemes: [] },
    features: {},
    capabilities: description
      ? [{ name: shorten(name, MAX_NAME), kind: 'instructions', description }]
      : [],
    cardUrl: url,
    card: card.object(),
  });
}

/** Other pages have front matter too, so a skill that is not expected needs both members. */
function parseSkill(
  text: string,
  { isExpected, limits }: TextContext,
): Parsed | Unreadable | undefined {
  const refuse = (
    cause: 'too-large' | 'invalid-document',
    message: string,
  ): Unreadable | undefined => (isExpected ? unreadable({ cause, message }) : undefined);
  const start = OPENING.exec(text)?.[0].length;
  if (start === undefined) {
    const isMarkup = /^\s*(?:<|$)/.test(text);
    return isMarkup ? undefined : refuse('invalid-document', `This has no front matter. ${HINT}`);
  }
  const head = text.slice(start, start + MAX_FRONT_MATTER);
  const end = head.search(CLOSING);
  if (end < 0) {
    const message = `The front matter does not end with a line of "---" within ${MAX_FRONT_MATTER} characters.`;
    return refuse('invalid-document', message);
  }
  const { members, problems } = readFrontMatter(head.slice(0, end), limits);
  const [name, description] = [textOf(members.name), textOf(members.description)];
  if (!description || (!name && !isExpected))
    return refuse('invalid-document', `The front matter has no "description". ${HINT}`);
  if (text.length > MAX_SKILL_CHARACTERS) {
    const message = `The skill has ${text.length} characters, and ${MAX_SKILL_CHARACTERS} are read. Move details to other files.`;
    return unreadable({ cause: 'too-large', message });
  }
  const json = compact({
    name,
    description,
    version: textOf(isJsonObject(members.metadata) ? members.metadata.version : undefined),
    license: textOf(members.license),
    compatibility: textOf(members.compatibility),
    text: storableText(text),
  });
  parsedSkills.add(json);
  return { json, ambiguous: false, problems };
}

/** Many published descriptions have an unquoted ": ", which their usual clients accept. */
function readFrontMatter(
  yaml: string,
  limits: TextContext['limits'],
): { members: JsonObject; problems: Problem[] } {
  // The empty line stands for the opening one, so that line numbers are the file's.
  const parsed = parseYaml(`\n${yaml}`, limits);
  if (!('cause' in parsed))
    return { members: isJsonObject(parsed.json) ? parsed.json : {}, problems: parsed.problems };
  const lineOf = (name: string): string | undefined =>
    new RegExp(`^${name}:(.*)`, 'm').exec(storableText(yaml))?.[1];
  return {
    members: { name: lineOf('name'), description: lineOf('description') },
    problems: parsed.problems.map((problem) => ({
      ...problem,
      severity: 'warning',
      message: `${problem.message} The name and the description were read as plain lines. Put them in quotes.`,
    })),
  };
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' || typeof value === 'number'
    ? String(value).trim() || undefined
    : undefined;
}
