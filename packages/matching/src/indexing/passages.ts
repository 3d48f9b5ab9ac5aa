import { isJsonObject } from '@waypost/model';
import type { Capability, Service } from '@waypost/model';
import { sharedLexicon } from '../text/lexicon';
import type { Lexicon, Word } from '../text/lexicon';
import { creditOf, isCredible } from '../text/stuffing';
import { lettersOf, spellOut } from '../text/terms';

/** What ranking reads of a service: one passage for itself, then one for each capability. */
export type Passage = { service: Service; capability?: Capability };

export interface Field {
  /** As `why` names it. */
  label: string;
  text: string;
  weight: number;
  /** The share of its usual weight that it has kept. */
  credit: number;
  /** Set if its text had to be read to find its credit. */
  words?: Word[];
}

const WEIGHTS = { name: 4, description: 1, tags: 1.5, examples: 1, parameters: 0.6 };
const MAX_FIELD_CHARACTERS = 4000;
const MAX_SCHEMA_DEPTH = 3;
/** More of them would not fit in a field. */
const MAX_EXAMPLES = 1000;
/** Past this many, tags and examples share the weight that this many would have. */
const FULL_WEIGHT_ITEMS = 8;

export function passagesOf(service: Service): Passage[] {
  const passages: Passage[] = [{ service }];
  for (const { capabilities } of service.interfaces)
    for (const capability of capabilities) passages.push({ service, capability });
  return passages;
}

/** Prompts and resources do no work for the caller, and a server may list thousands. */
export function isSecondary({ capability }: Passage): boolean {
  return capability?.kind === 'prompt' || capability?.kind === 'resource';
}

function parameterTexts(schema: unknown, depth: number, texts: string[] = []): string[] {
  if (depth === 0 || !isJsonObject(schema)) return texts;
  const { properties } = schema;
  if (!isJsonObject(properties)) return parameterTexts(schema.items, depth - 1, texts);
  for (const name of Object.keys(properties)) {
    const property = properties[name];
    texts.push(name);
    if (isJsonObject(property) && typeof property.description === 'string')
      texts.push(property.description);
    parameterTexts(property, depth - 1, texts);
  }
  return texts;
}

export function clipped(text = ''): string {
  return text.slice(0, MAX_FIELD_CHARACTERS);
}

/** A name that its title respells adds nothing. */
function namesOf({ name, title }: Pick<Service, 'name' | 'title'>): string {
  const spelledName = spellOut(clipped(name));
  const spelledTitle = title && spellOut(clipped(title));
  if (!spelledTitle) return spelledName;
  return lettersOf(spelledTitle).includes(lettersOf(spelledName))
    ? spelledTitle
    : `${spelledName}, ${spelledTitle}`;
}

function prose(label: 'name' | 'description', text: string, lexicon: Lexicon): Field {
  const words = lexicon.read(text);
  const credit = creditOf(text, words);
  return { label, text, weight: WEIGHTS[label] * credit, credit, words };
}

export function nameField(subject: Service | Capability, lexicon: Lexicon): Field {
  return prose('name', namesOf(subject), lexicon);
}

function list(label: 'tags' | 'examples', items: string[], ownerCredit: number): Field {
  const share = Math.min(1, FULL_WEIGHT_ITEMS / items.length);
  // Many tags are a sign of keyword stuffing, and many examples are not.
  const credit = label === 'tags' ? ownerCredit * share ** 2 : ownerCredit;
  return {
    label,
    text: clipped(items.join('; ')),
    weight: WEIGHTS[label] * share * credit,
    credit,
  };
}

function credibleExamples(examples: string[] = []): string[] {
  return examples.slice(0, MAX_EXAMPLES).filter((text) => isCredible(creditOf(clipped(text))));
}

/** What a passage says of itself, its name first. */
function statedFields({ service, capability }: Passage, lexicon: Lexicon): Field[] {
  const subject = capability ?? service;
  const description = prose('description', clipped(subject.description), lexicon);
  // A stuffed description also lowers the weight of the same passage's tags and examples.
  const { credit } = description;
  return [
    nameField(subject, lexicon),
    description,
    list('tags', [...new Set(subject.tags)], credit),
    list('examples', credibleExamples(subject.examples), credit),
  ];
}

/** All the text of a passage, its name first. */
export function fieldsOf(passage: Passage, lexicon = sharedLexicon()): Field[] {
  const parameters = parameterTexts(passage.capability?.inputSchema, MAX_SCHEMA_DEPTH).join('; ');
  return [
    ...statedFields(passage, lexicon),
    { label: 'parameters', text: clipped(parameters), weight: WEIGHTS.parameters, credit: 1 },
  ];
}

/** What is embedded for each passage. Stored vectors go by these texts, so a change here embeds everything again. */
export function embeddingTexts(service: Service, lexicon = sharedLexicon()): string[] {
  const serviceName = nameField(service, lexicon);
  return passagesOf(service).map((passage) => {
    const fields = statedFields(passage, lexicon).slice(passage.capability ? 0 : 1);
    const own = fields
      .filter((field) => field.text !== '' && isCredible(field.credit))
      .map(({ text }) => text);
    return `${isCredible(serviceName.credit) ? serviceName.text : ''}: ${own.join('. ')}`;
  });
}
