import { parseHttpUrl } from '@waypost/model';
import type { JsonObject, Service } from '@waypost/model';
import { MEDIA_TYPES } from '../../conventions';
import type { Field } from '../../fields/field';
import type { CatalogContent, CatalogEntry, Format } from '../../fields/reading';
import { quote } from '../../json/findings';
import { compact, shorten } from '../../json/objects';
import { digestOf } from '../../signing/digest';

/** Today's, then that of version 0.1. */
export const SKILL_INDEX_PATHS = [
  '/.well-known/agent-skills/index.json',
  '/.well-known/skills/index.json',
] as const;
const SCHEMA = 'https://schemas.agentskills.io/discovery/0.2.0/schema.json';
const MAX_DESCRIPTION = 1024;
const MAX_TEXT = 2048;

/** The well-known index of skills, in versions 0.2.0, its interim form and 0.1. It is read as a catalog. */
export const skillIndex: Format = {
  pathPattern: /(?:^|\/)(?:agent-)?skills\/index\.json$/,
  hint: 'An index of skills lists them under "skills".',

  recognizes(root, expectedKind) {
    const [skills, schema] = [root.peek('skills'), root.peek('$schema')];
    if (!Array.isArray(skills)) return false;
    if (expectedKind === 'skill-index') return true;
    if (typeof schema === 'string' && schema.includes('agentskills.io/discovery')) return true;
    // An A2A card has skills too, and a name.
    const isItem = (item: Field): boolean => item.has('digest', 'files');
    return !root.has('name') && root.get('skills').items().some(isItem);
  },

  read(root): CatalogContent {
    const items = root.get('skills').items();
    const schema = root.get('$schema');
    if (schema.text() !== SCHEMA)
      schema.warn('older-format', `An index of skills has "$schema": "${SCHEMA}". Write that.`);
    const entries = items.flatMap((item) => readItem(item) ?? []);
    return {
      kind: 'catalog',
      ofSkills: true,
      entries,
      listed: items.length,
      unreadIdentifiers: [],
    };
  },
};

function readItem(item: Field): CatalogEntry | undefined {
  const name = item.get('name').text();
  if (name === undefined || name.length > MAX_TEXT) {
    item.fail('invalid-entry', 'This skill was left out. Give it a "name".');
    return undefined;
  }
  const indexUrl = item.context.url;
  const type = item.get('type').text() ?? 'skill-md';
  if (type !== 'skill-md' && type !== 'archive')
    item.get('type').warn('unknown-value', `${quote(type)} should be skill-md or archive.`);
  // In 0.1, each skill's folder lies beside the index.
  const link = item.get('url').text() ?? `${encodeURIComponent(name)}/SKILL.md`;
  const url = link.length > MAX_TEXT ? undefined : parseHttpUrl(link, indexUrl)?.href;
  const archiveType = `application/agent-skills+${/\.zip(?:$|\?)/i.test(link) ? 'zip' : 'gzip'}`;
  const identifier = `${indexUrl?.split('#', 1)[0] ?? ''}#${encodeURIComponent(name)}`;
  const description = item.get('description').text();
  const digest = item.get('digest').text();
  return {
    identifier,
    target: type === 'skill-md' ? 'document' : 'other',
    protocol: 'skill',
    url,
    digest,
    text: compact({ name, description }),
    capabilities: [],
    json: compact({
      identifier,
      displayName: name,
      type: type === 'skill-md' ? MEDIA_TYPES.skill : archiveType,
      url,
      description,
      digest,
    }),
    received: {},
    ambiguous: item.context.ambiguous ?? false,
    catalogUrl: indexUrl,
    path: item.path,
  };
}

/** A hosted service, with the text that is served as its SKILL.md. */
export interface PublishedSkill {
  service: Pick<Service, 'name' | 'interfaces'>;
  text: string;
}

/** A skill goes by its service's name, which one owner holds. Anyone can write any name in front matter. */
export function writeSkillIndex(skills: PublishedSkill[]): JsonObject {
  const items = skills.flatMap(({ service, text }) => {
    const iface = service.interfaces.find(({ protocol }) => protocol === 'skill');
    const [skill] = iface?.capabilities ?? [];
    if (!iface || !skill) return [];
    const { name } = service;
    const description = shorten(skill.description ?? '', MAX_DESCRIPTION);
    return { name, type: 'skill-md', description, url: iface.cardUrl, digest: digestOf(text) };
  });
  return { $schema: SCHEMA, skills: items };
}
