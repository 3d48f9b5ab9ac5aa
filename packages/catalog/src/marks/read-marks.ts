import { serviceNameSchema, visibilitySchema } from '@waypost/model';
import type { MarkPolicy, Problem, ServiceDeclaration, Visibility, Workload } from '@waypost/model';
import { isWider } from '../authorize/read-access';
import { markedUrl } from './marked-url';
import type { Host } from './marked-url';
import { MARK_PREFIX, markProblem, quoted } from './problems';

/** What each mark of an interface declares, given its address. */
const INTERFACES = {
  mcp: (url: string) => ({ mcp: { url, proxy: true } }),
  a2a: (url: string) => ({ a2a: { url, proxy: true } }),
  openapi: (url: string) => ({ openapi: { url } }),
};
export type MarkedProtocol = keyof typeof INTERFACES;
const PROTOCOLS = Object.keys(INTERFACES) as MarkedProtocol[];

/** In characters. */
const LONGEST = { description: 2000, tags: 2000, contact: 200 };
const KNOWN = [...PROTOCOLS, 'name', 'visibility', ...Object.keys(LONGEST)];
const MOST_UNKNOWN_REPORTED = 5;

/** By their names without the prefix. */
type Marks = ReadonlyMap<string, string>;

/** A Kubernetes Service or a compose service, as its provider finds it. */
export interface Deployed {
  id: string;
  name: string;
  /** Its namespace or compose project, which decides its owner. */
  group?: string;
  /** Its own address, or why it has none. */
  host: Host | { refusal: string };
  marks: Marks;
}

/** Waypost's marks among annotations or labels. */
export function marksIn(all: Record<string, string>): Map<string, string> {
  return new Map(
    Object.entries(all)
      .filter(([key]) => key.startsWith(MARK_PREFIX))
      .map(([key, value]) => [key.slice(MARK_PREFIX.length), value.trim()]),
  );
}

/** A faulty mark is left out and reported. The others count, if a name and an interface remain. */
export function readMarks(deployed: Deployed, { owners, visibility }: MarkPolicy): Workload {
  const { id, group, marks } = deployed;
  const owner = group !== undefined && Object.hasOwn(owners, group) ? owners[group] : group;
  const problems = unknownMarks(marks);
  const name = nameOf(deployed, problems);
  const interfaces = interfacesOf(deployed, problems);
  const members = {
    visibility: visibilityOf(marks, visibility, problems),
    ...textsOf(marks, problems),
  };
  const declaration = name && interfaces ? { name, owner, ...members, ...interfaces } : undefined;
  return { id, owner, declaration, problems };
}

function unknownMarks(marks: Marks): Problem[] {
  const unknown = [...marks.keys()].filter((mark) => !KNOWN.includes(mark));
  return unknown.slice(0, MOST_UNKNOWN_REPORTED).map((mark) => {
    const advice =
      mark === 'owner' || mark === 'team'
        ? 'The namespace or the compose project decides the owner.'
        : `The marks are ${KNOWN.join(', ')}.`;
    return markProblem(
      'warning',
      'unknown-mark',
      mark.slice(0, 63),
      `is unknown, so the default visibility is private. ${advice}`,
    );
  });
}

function nameOf({ name: own, marks }: Deployed, problems: Problem[]): string | undefined {
  const given = marks.get('name');
  // Compose allows capitals, dots and underscores.
  const name = given ?? own.toLowerCase().replace(/[^a-z0-9]/g, '-');
  const [issue] = serviceNameSchema.safeParse(name).error?.issues ?? [];
  if (!issue) return name;
  const cause = given === undefined ? 'is needed, since the name cannot be' : 'cannot be';
  problems.push(
    markProblem('error', 'bad-mark', 'name', `${cause} ${quoted(name)}. ${issue.message}.`),
  );
  return undefined;
}

function interfacesOf(
  { host, marks }: Deployed,
  problems: Problem[],
): Partial<ServiceDeclaration> | undefined {
  const marked = PROTOCOLS.filter((protocol) => marks.has(protocol));
  if (marked.length === 0) {
    const advice = `or another of ${PROTOCOLS.join(', ')} is needed, with a path such as /mcp.`;
    problems.push(markProblem('error', 'bad-mark', 'mcp', advice));
  }
  let interfaces: Partial<ServiceDeclaration> | undefined;
  for (const protocol of marked) {
    const found = 'refusal' in host ? host : markedUrl(marks.get(protocol) ?? '', host);
    if ('url' in found) interfaces = { ...interfaces, ...INTERFACES[protocol](found.url) };
    else problems.push(markProblem('error', 'bad-mark', protocol, found.refusal));
  }
  return interfaces;
}

function visibilityOf(marks: Marks, widest: Visibility, problems: Problem[]): Visibility {
  // An unknown mark may be this one, misspelt.
  const hasUnknown = [...marks.keys()].some((mark) => !KNOWN.includes(mark));
  const given = marks.get('visibility') ?? (hasUnknown ? 'private' : widest);
  const asked = visibilitySchema.safeParse(given.toLowerCase()).data;
  if (asked && !isWider(asked, widest)) return asked;
  const cause = asked
    ? `is ${asked}, which is wider than the operator allows, so the service is ${widest}.`
    : `is ${quoted(given)}, and not one of ${visibilitySchema.options.join(', ')}, so the service is private.`;
  problems.push(markProblem('warning', 'bad-mark', 'visibility', cause));
  return asked ? widest : 'private';
}

function textsOf(
  marks: Marks,
  problems: Problem[],
): Pick<ServiceDeclaration, keyof typeof LONGEST> {
  const text = (mark: keyof typeof LONGEST): string | undefined => {
    // PostgreSQL cannot take a NUL out of JSON, and an annotation may contain one.
    const given =
      marks
        .get(mark)
        ?.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
        .trim() || undefined;
    if (given === undefined || given.length <= LONGEST[mark]) return given;
    const cause = `is ignored, since it has more than ${LONGEST[mark]} characters.`;
    problems.push(markProblem('warning', 'bad-mark', mark, cause));
    return undefined;
  };
  // People also write the tags as a JSON or YAML list.
  const tags = text('tags')
    ?.split(/[,[\]"]/)
    .map((tag) => tag.trim());
  return {
    description: text('description'),
    tags: tags && [...new Set(tags.filter(Boolean))],
    contact: text('contact'),
  };
}
