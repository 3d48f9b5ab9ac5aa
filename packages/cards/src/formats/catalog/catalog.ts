import { identifierKey } from '@waypost/model';
import type { Field } from '../../read/field';
import { quote } from '../../read/findings';
import type { CatalogEntry, DocumentKind, Format } from '../../read/reading';
import { readEntry } from './entry';

const OLDER_LISTS = ['records', 'services', 'agents'];

/** AI Catalog in every generation, and ARD manifests. */
export const catalog: Format = {
  recognizes: (root, promised) => listName(root, promised) !== undefined,

  read(root, promised) {
    const name = listName(root, promised) ?? 'entries';
    const list = root.get(name);
    if (name !== 'entries') {
      list.warn('older-format', `"${name}" is from an earlier draft. List items under "entries".`);
    }
    checkVersion(root.get('specVersion'));

    const items = list.itemsOrMembers('identifier', 'id', 'url');
    const collections = root.get('collections');
    if (collections.present) {
      collections.warn(
        'older-format',
        'List these as entries of type application/ai-catalog+json.',
      );
    }
    const entries = [
      ...items.map((item) => readEntry(item, name === 'entries' ? 'entry' : 'record')),
      ...collections.items().map((item) => readEntry(item, 'collection')),
    ].filter((entry) => entry !== undefined);
    const unreadIdentifiers = entries
      .filter(({ target, url, data }) => target !== 'other' && !url && data === undefined)
      .map(({ identifier }) => identifier);
    checkUnique(root, entries);

    const host = root.get('host');
    if (host.object() && name === 'entries') host.expect('AI Catalog', 'displayName');
    const hostName = host.get('displayName', 'name').text();
    return { kind: 'catalog', name: hostName, entries, listed: items.length, unreadIdentifiers };
  },
};

/** Many formats have a list by one of these names, so its items must look the part as well. */
function listName(root: Field, promised: DocumentKind | undefined): string | undefined {
  const vouched = root.has('specVersion') || promised === 'catalog';
  const entries = root.get('entries');
  if (typeof entries.value === 'object' && entries.present) {
    const items = entries.itemsOrMembers('identifier', 'id', 'url');
    const bare = items.length === 0 && Array.isArray(entries.value);
    if (vouched || bare || items.some((item) => item.has('identifier', 'url', 'data'))) {
      return 'entries';
    }
  }
  if (root.has('protocols', 'skills')) return undefined;
  return OLDER_LISTS.find((name) => {
    const list = root.get(name);
    if (!Array.isArray(list.value)) return false;
    const versioned =
      root.has('specVersion') && (root.has('host') || !root.has('id', 'identifier'));
    return versioned || promised === 'catalog' || list.items().some((item) => item.has('cardUrl'));
  });
}

function checkVersion(field: Field): void {
  const version = field.text();
  if (version === undefined || /^[01]\.\d+$/.test(version)) return;
  if (Number.parseInt(version) > 1 && /^\d\d?(?:\.|$)/.test(version)) {
    const message = `Version ${quote(version)} is newer than Waypost knows. It was read as 1.0, and may mean something else.`;
    field.warn('spec-version', message);
  } else {
    field.warn('spec-version', `${quote(version)} should be "0.9" or "1.0".`);
  }
}

function checkUnique(root: Field, entries: CatalogEntry[]): void {
  const seen = new Set<string>();
  for (const { identifier, version = '', path } of entries) {
    if (seen.size < seen.add(`${identifierKey(identifier)} ${version}`).size) continue;
    const message = `${quote(identifier)} is listed again, and both entries were read as one service. Give each its own identifier or version.`;
    root.context.findings.add('warning', 'duplicate-entry', path, message);
  }
}
