import type { Service } from '@waypost/model';
import { readImage, readLink } from '../../fields/addresses';
import type { Field } from '../../fields/field';
import { cardService, readPublisher } from '../../fields/identity';
import { quote } from '../../json/findings';
import { shorten } from '../../json/objects';
import { MCP_NAME, MCP_TEXT_LENGTH } from './constants';
import { summaryOfInstructions } from './instructions';
import { readMcpInterface } from './read-interface';

/** The service that an MCP card of any shape, or a server.json, describes. */
export function readServer(card: Field, facts: Partial<Service> = {}): Service {
  const info = card.get('serverInfo', 'server');
  const either = (name: string, ...others: string[]): Field =>
    card.has(name, ...others) ? card.get(name, ...others) : info.get(name, ...others);
  const instructions = card.get('instructions').text();
  const [icon] = either('icons').items();
  const tags = card.get('tags', 'keywords', 'categories');
  return cardService(card, {
    name: either('name').text() ?? either('displayName', 'title').text(),
    title: either('title', 'displayName').text(),
    // Beside `serverInfo`, the card's own `version` is that of its format.
    version: info.get('version').text() ?? card.get('version').text(),
    description:
      either('description').text() ?? (instructions && summaryOfInstructions(instructions)),
    tags: tags.words(),
    publisher: readPublisher(card.get('publisher', 'provider', 'vendor', 'author')),
    documentationUrl: readLink(either('documentationUrl', 'websiteUrl', 'homepage')),
    logoUrl: readImage(icon ? icon.get('src') : either('iconUrl', 'logoUrl')),
    interfaces: [readMcpInterface(card)],
    ...facts,
  });
}

/** The rules that the current card and server.json share. */
export function checkServer(card: Field, standard: string): void {
  card.expect(standard, 'name', 'version', 'description');
  const name = card.get('name');
  if (typeof name.value === 'string' && !MCP_NAME.test(name.value)) {
    const message = `${quote(name.value)} should have the form com.example/name. Put the readable name in "title".`;
    name.warn('name-form', message);
  }
  for (const field of [card.get('description'), card.get('title')]) {
    const text = typeof field.value === 'string' ? field.value : '';
    if (shorten(text, MCP_TEXT_LENGTH) === text) continue;
    field.warn('too-long', `${standard} allows ${MCP_TEXT_LENGTH} characters here. Shorten it.`);
  }
  for (const remote of card.get('remotes').items()) remote.expect(standard, 'type', 'url');
  if (card.get('repository').object()) card.get('repository').expect(standard, 'url', 'source');
}
