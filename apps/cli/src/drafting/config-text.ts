import { HOSTED_PROTOCOLS } from '@waypost/model';
import type { Settings } from '@waypost/model';
import { isMap, isSeq, parseDocument, visit, YAMLSeq } from 'yaml';
import type { Document, Node, YAMLMap } from 'yaml';
import { CommandError } from '../exit';
import { count, truncate } from '../terminal';
import { hasVariables } from './draft';
import type { Drafts, ServiceDraft } from './draft';
import type { Existing } from './hosts/plan-import';

const TEMPLATE = `# What Waypost publishes and crawls. \${NAME} reads an environment variable.

host:
  name: ''
  # Identifiers become urn:air:<domain>:<name>, so settle this before others crawl you.
  domain: ''
  # Where callers reach Waypost. Every published link starts here.
  publicUrl: ''

defaults:
  # public: in the catalog. unlisted: reachable, but not listed. private: for its team only.
  visibility: public
  # true serves each service under /agents/<name>/, so that its own address stays internal.
  proxy: false

# Your own agents and MCP servers. One with only a URL is read live:
#   - name: billing
#     a2a: { url: "http://billing:8080" }
#     mcp: { url: "http://billing:8081/mcp", proxy: true }
services: []

# Other domains, catalogs and MCP registries to crawl, such as partner.example.org.
sources: []
`;

export function newConfig(host: Settings['host']): Document {
  const document = parseDocument(TEMPLATE);
  for (const [key, value] of Object.entries(host))
    document.setIn(['host', key], escapedNode(document, value));
  return document;
}

export function existingConfig(text: string, file: string): Document {
  const document = parseDocument(text);
  if (document.errors.length === 0 && isMap(document.contents)) return document;
  throw new CommandError(`${file} is not a configuration that can be added to`);
}

/** The file's MCP servers and the variables that it reads, with no variable expanded. */
export function asWritten(document: Document): Omit<Existing, 'names'> {
  const list = document.get('services');
  const servers = (isSeq(list) ? list.items : []).filter(isMap).flatMap((item) => {
    const [name, url] = [item.get('name'), item.getIn(['mcp', 'url'])];
    return typeof name === 'string' && typeof url === 'string' ? { name, url } : [];
  });
  return { servers, variables: document.toString().match(/(?<=\$\{)\w+/g) ?? [] };
}

/** Adds to the lists, and leaves the rest of the file and its comments as they are. */
export function withDrafts(document: Document, { services, sources }: Drafts): string {
  for (const draft of services) {
    const item = (
      hasVariables(draft)
        ? document.createNode(draft.declaration)
        : escapedNode(document, draft.declaration)
    ) as YAMLMap;
    const variables = (draft.variables ?? []).map(({ name, meaning }) => `Set ${name}: ${meaning}`);
    for (const protocol of HOSTED_PROTOCOLS.filter((one) => draft.headers && item.has(one))) {
      item.setIn([protocol, 'readWith'], document.createNode({ headers: draft.headers }));
    }
    item.commentBefore = [
      ...summaryOf(draft),
      ...descriptionOf(draft),
      ...variables,
      ...draft.notes,
    ]
      .map((line) => ` ${truncate(line, 300)}`)
      .join('\n');
    const list = listAt(document, 'services');
    item.spaceBefore = list.items.length > 0;
    list.add(item);
  }
  for (const url of sources) listAt(document, 'sources').add(escapedNode(document, url));
  return document.toString({ lineWidth: 0 });
}

function summaryOf(draft: ServiceDraft): string[] {
  const { declaration, readings } = draft;
  return HOSTED_PROTOCOLS.flatMap((protocol) => {
    const { name, interfaces: [iface] = [] } = readings[protocol] ?? {};
    const capabilities = count(iface?.capabilities.length ?? 0, 'capability', 'capabilities');
    // A server that was sent a secret may repeat it.
    const shown = hasVariables(draft) ? declaration.name : name;
    return name ? `${shown}: ${protocol.toUpperCase()} with ${capabilities}, read live` : [];
  });
}

/** An MCP server's may be the opening of its instructions, which its author should see. */
function descriptionOf(draft: ServiceDraft): string[] {
  const description = Object.values(draft.readings).find((one) => one.description)?.description;
  if (!description || hasVariables(draft)) return [];
  return [`Unless you give a description: ${description}`];
}

function listAt(document: Document, key: string): YAMLSeq {
  if (!document.get(key)) document.set(key, new YAMLSeq());
  const list = document.get(key);
  if (!isSeq(list)) {
    throw new CommandError(`"${key}" in that file is not a list`, {
      hint: 'Give --output - to print the entries, and copy them to where they belong.',
    });
  }
  if (list.items.length === 0) list.flow = false;
  return list;
}

/** A server's own text must not be able to read the operator's environment through the file. */
function escapedNode(document: Document, value: unknown): Node {
  const node = document.createNode(value, { aliasDuplicateObjects: false });
  visit(node, {
    Scalar(key, scalar) {
      if (key === 'key' || typeof scalar.value !== 'string') return;
      scalar.value = scalar.value.replaceAll(/\$\{[A-Za-z_]\w*(?::-[^}]*)?\}/g, '$$$&');
    },
  });
  return node;
}
