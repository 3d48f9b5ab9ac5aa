import { identifierKey } from '@waypost/model';
import type { Field } from '../fields/field';
import type { CatalogEntry, DocumentKind, Format } from '../fields/reading';
import { quote } from '../json/findings';
import { readEntry } from './catalog-entry';
import { CATALOG_RULES } from './catalog-rules';

const OLDER_LISTS = ['records', 'services', 'agents'];

/** AI Catalog in every generation, and ARD manifests. */
export const catalog: Format = {
  pathPattern: /(?:^|\/)(?:ai-catalog|ard)\.json$/,
  hint: 'A catalog lists its items under "entries".',
  rules: CATALOG_RULES,

  recognizes: (root, expectedKind) => listName(root, expectedKind) !== undefined,

  read(root, expectedKind) {
    const name = listName(root, expectedKind) ?? 'entries';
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
      .filter(
        ({ target, url, data }) =>
          (target === 'card' || target === 'catalog') && !url && data === undefined,
      )
      .map(({ identifier }) => identifier);
    checkUnique(root, entries);

    const host = root.get('host');
    if (host.object() && name === 'entries') host.expect('AI Catalog', 'displayName');
    const hostName = host.get('displayName', 'name').text();
    return { kind: 'catalog', name: hostName, entries, listed: items.length, unreadIdentifiers };
  },
};

/** Many formats have a list by one of these names, so its items must look like entries too. */
function listName(root: Field, expectedKind: DocumentKind | undefined): string | undefined {
  const isLabelled = root.has('specVersion') || expectedKind === 'catalog';
  const entries = root.get('entries');
  if (typeof entries.value === 'object' && entries.present) {
    const items = entries.itemsOrMembers('identifier', 'id', 'url');
    const isEmptyList = items.length === 0 && Array.isArray(entries.value);
    if (isLabelled || isEmptyList || items.some((item) => item.has('identifier', 'url', 'data'))) {
      return 'entries';
    }
  }
  if (root.has('protocols', 'skills')) return undefined;
  return OLDER_LISTS.find((name) => {
    const list = root.get(name);
    if (!Array.isArray(list.value)) return false;
    const versioned =
      root.has('specVersion') && (root.has('host') || !root.has('id', 'identifier'));
    return (
      versioned || expectedKind === 'catalog' || list.items().some((item) => item.has('cardUrl'))
    );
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
