import { checkDescriptions, composeHosted } from '@waypost/cards';
import { HOSTED_PROTOCOLS } from '@waypost/model';
import type { Settings } from '@waypost/model';
import { count, indent, safe, table } from '../terminal';
import { hasVariables } from './draft';
import type { ServiceDraft } from './draft';

/** Adds what is wrong with the service as it would be published. */
export function withProblems(draft: ServiceDraft, settings: Settings): ServiceDraft {
  const { declaration, readings } = draft;
  const isRead = Object.keys(readings).length > 0;
  let problems;
  if (hasVariables(draft)) {
    // Its readings may contain its secrets, so only the message that quotes nothing is kept.
    problems = Object.values(readings)
      .flatMap((reading) => checkDescriptions(reading, declaration))
      .filter(({ path }) => path === '/description');
  } else {
    const composed = composeHosted({ declaration, readings, settings });
    const isDescribed = isRead || composed.service.interfaces.length > 0;
    problems = [
      ...composed.problems,
      ...(isDescribed ? checkDescriptions(composed.service, declaration) : []),
    ];
  }
  return { ...draft, notes: [...draft.notes, ...problems.map(({ message }) => message)] };
}

/** Who will see the services, which variables they need, and what to look at. */
export function summaryLines(drafts: ServiceDraft[], settings: Settings): string[] {
  const { visibility } = settings.defaults;
  const lead =
    visibility === 'public'
      ? 'These will be public, with their descriptions, schemas and addresses. Set visibility: private to hide one.'
      : `These will be ${visibility}, as the file's defaults say.`;
  const rows = (isPrivate: boolean): string[][] =>
    drafts
      .filter(({ declaration }) => (declaration.visibility === 'private') === isPrivate)
      .flatMap((draft) => rowsOf(draft, settings));
  const variables = drafts.flatMap(({ declaration, variables: own = [] }) =>
    own.map(({ name, meaning }) => [name, `${declaration.name}: ${meaning}`]),
  );
  const tables: [string, string[][]][] = [
    [lead, rows(false)],
    [
      'These will be private, since they need credentials or were not read. Give one an owner, or another visibility, to share it.',
      rows(true),
    ],
    [
      'Secrets are not written to the file. Set these in the environment before you start:',
      variables,
    ],
  ];
  const notes = drafts.flatMap(({ declaration, notes: own }) =>
    own.map((text) => `${declaration.name}: ${safe(text)}`),
  );
  return [
    ...tables.flatMap(([title, own]) => (own.length > 0 ? ['', title, indent(table(own))] : [])),
    ...(notes.length > 0 ? ['', ...notes] : []),
  ];
}

function rowsOf(draft: ServiceDraft, settings: Settings): string[][] {
  const { declaration, readings } = draft;
  const published = hasVariables(draft)
    ? []
    : composeHosted({ declaration, readings, settings }).service.interfaces;
  return HOSTED_PROTOCOLS.filter((protocol) => declaration[protocol]).map((protocol) => {
    const iface = published.find((one) => one.protocol === protocol);
    const { capabilities } = iface ?? readings[protocol]?.interfaces[0] ?? {};
    return [
      declaration.name,
      protocol,
      capabilities ? count(capabilities.length, 'capability', 'capabilities') : 'not read',
      iface?.endpoint ?? declaration[protocol]?.url ?? iface?.transport ?? '',
    ];
  });
}
