import type { Interface, Problem } from '@waypost/model';
import { quote } from '../../json/findings';
import type { DocumentCards } from '../protocol';
import { readSkillInterface } from './read-skill';

const OWN_FILE = /(?<=[\s(`])(?:\.\/)?(?:scripts|references|assets)\/[\w./-]{1,100}/;

export const skill: DocumentCards = {
  readInterface: readSkillInterface,
  locatorBinding: () => ({}),
  isCallable: false,

  applyDeclaration: (iface) => iface,
  nameIsTitle: false,
  endpointIsDeclaredUrl: false,
  // With no upstream there is nothing to probe, and with no rewrites its text stays as it was written.
  place: (iface, { name }) => ({
    bindings: [],
    problems: [...checkName(iface, name), ...checkOwnFiles(iface)],
  }),
  upstreamOf: () => undefined,
  afterAddressRewrite: (card) => card,
  asPublished: (_service, iface) => iface,

  writeCard: (_service, iface) => iface.card,
  cardText: ({ text }) => String(text),
  writeAiCardItem: ({ cardUrl }, card) => ({ protocolSpecific: { ...card, skillUrl: cardUrl } }),
  signatures: undefined,
};

function checkName({ card }: Interface, serviceName: string): Problem[] {
  const name = card?.name;
  if (typeof name !== 'string' || name === serviceName) return [];
  const message = `The front matter says ${quote(name)}, but the index of skills lists it under its service's name, ${quote(serviceName)}. Give both the same name.`;
  return [{ severity: 'warning', code: 'skill-name', path: '/skill/url', message }];
}

function checkOwnFiles({ card }: Interface): Problem[] {
  const file = OWN_FILE.exec(String(card?.text))?.[0];
  if (file === undefined) return [];
  const message = `The skill mentions ${quote(file)}, but only its SKILL.md is published. Link to other files by their whole URLs.`;
  return [{ severity: 'warning', code: 'skill-files', path: '/skill/url', message }];
}
