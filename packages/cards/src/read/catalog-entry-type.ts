import { MEDIA_TYPES } from '../conventions';
import type { Field } from '../fields/field';
import type { CatalogEntry } from '../fields/reading';
import { quote } from '../json/findings';

interface EntryType extends Pick<CatalogEntry, 'target' | 'protocol'> {
  /** Today's spelling, where there is one. */
  type?: string;
}

const TYPES: [RegExp, EntryType][] = [
  [/^(?:ai-)?catalog$/, { target: 'catalog', type: MEDIA_TYPES.catalog }],
  [/^ai-card$/, { target: 'card', type: MEDIA_TYPES['ai-card'] }],
  [/^a2a(?:-agent)?(?:-card)?$/, { target: 'card', protocol: 'a2a', type: MEDIA_TYPES.a2a }],
  [/^mcp(?:-server)?(?:-card)?$/, { target: 'card', protocol: 'mcp', type: MEDIA_TYPES.mcp }],
  [/^ucp(?:-profile)?$/, { target: 'card', protocol: 'ucp' }],
  [/^agent-card$/, { target: 'card' }],
  [/skill/, { target: 'document', protocol: 'skill' }],
  [/plugin/, { target: 'other', protocol: 'plugin' }],
  [/openapi|swagger/, { target: 'document', protocol: 'openapi' }],
  [/^ai-registry$/, { target: 'other', protocol: 'registry' }],
];
const SKILL_PATH = /\/skill\.md$/i;
const ARCHIVE = /[.+-](?:g?zip|tar|t?gz)$/i;
const CARD_PATH =
  /(?:agent-card|\/agent|ai-card|server-card|\/mcp|\/server)\.json$|\/server-card$|\/\.well-known\/ucp$/;

/** What an entry points to, according to its type. */
export function readEntryType(field: Field, url: string | undefined): EntryType {
  const written = field.text();
  if (written === undefined) return { target: 'card' };
  const lower = written.toLowerCase();
  const essence = (lower.split(';', 1)[0] ?? '').trim();
  const subtype = essence.replace(/^application\/(?:vnd\.|x-)?|\+json$/g, '').replace(/[._]/g, '-');
  const known = TYPES.find(([pattern]) => pattern.test(subtype))?.[1];

  if (known?.type && known.type !== written.split(';', 1)[0]) {
    field.warn('media-type', `${quote(written)} was read as ${known.type}. Write that.`);
    return known;
  }
  if (/^(?:ai-skill|agentskill)/.test(subtype)) {
    field.warn(
      'media-type',
      `${quote(written)} is an old name. Write application/agent-skills+md.`,
    );
  }
  const path = url?.split(/[?#]/, 1)[0] ?? '';
  const isSkill = known
    ? known.protocol === 'skill'
    : lower.includes('agent-skills') || (essence.startsWith('text/') && SKILL_PATH.test(path));
  if (isSkill) {
    const isArchive = ARCHIVE.test(subtype) || ARCHIVE.test(path);
    return { target: isArchive ? 'other' : 'document', protocol: 'skill', type: written };
  }
  if (known) return { ...known, type: written };
  if (essence === 'application/json' && CARD_PATH.test(url ?? '')) {
    field.warn('media-type', "This seems to be a card. Give the card's own media type.");
    return { target: 'card', type: written };
  }
  return { target: 'other', protocol: 'other', type: written };
}
