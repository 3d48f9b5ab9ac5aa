import { isJsonObject } from '@waypost/model';
import type { Capability, Service } from '@waypost/model';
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
}

const WEIGHTS = { name: 4, description: 1, tags: 1.5, examples: 1, parameters: 0.6 };
const MAX_FIELD_CHARACTERS = 4000;
const MAX_SCHEMA_DEPTH = 3;
/** More of them would not fit in a field. */
const MAX_EXAMPLES = 1000;
/** Past this many, tags and examples share the weight that this many would have. */
const FULL_WEIGHT_ITEMS = 8;

export function passagesOf(service: Service): Passage[] {
  const capabilities = service.interfaces.flatMap((iface) => iface.capabilities);
  return [{ service }, ...capabilities.map((capability) => ({ service, capability }))];
}

/** Prompts and resources do no work for the caller, and a server may list thousands. */
export function isSecondary({ capability }: Passage): boolean {
  return capability?.kind === 'prompt' || capability?.kind === 'resource';
}

function parameterTexts(schema: unknown, depth: number): string[] {
  if (depth === 0 || !isJsonObject(schema)) return [];
  if (!isJsonObject(schema.properties)) return parameterTexts(schema.items, depth - 1);
  return Object.entries(schema.properties).flatMap(([name, property]) => [
    name,
    ...(isJsonObject(property) && typeof property.description === 'string'
      ? [property.description]
      : []),
    ...parameterTexts(property, depth - 1),
  ]);
}

export function clipped(text = ''): string {
  return text.slice(0, MAX_FIELD_CHARACTERS);
}

/** A name that its title respells adds nothing. */
function namesOf({ name, title }: Pick<Service, 'name' | 'title'>): string {
  const [spelledName, spelledTitle] = [spellOut(clipped(name)), spellOut(clipped(title))];
  if (!spelledTitle) return spelledName;
  return lettersOf(spelledTitle).includes(lettersOf(spelledName))
    ? spelledTitle
    : `${spelledName}, ${spelledTitle}`;
}

function prose(label: 'name' | 'description', text: string): Field {
  const credit = creditOf(text);
  return { label, text, weight: WEIGHTS[label] * credit, credit };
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
function statedFields({ service, capability }: Passage): Field[] {
  const subject = capability ?? service;
  const description = prose('description', clipped(subject.description));
  // A stuffed description also lowers the weight of the same passage's tags and examples.
  const { credit } = description;
  return [
    prose('name', namesOf(subject)),
    description,
    list('tags', [...new Set(subject.tags)], credit),
    list('examples', credibleExamples(subject.examples), credit),
  ];
}

/** All the text of a passage, its name first. */
export function fieldsOf(passage: Passage): Field[] {
  const parameters = parameterTexts(passage.capability?.inputSchema, MAX_SCHEMA_DEPTH).join('; ');
  return [
    ...statedFields(passage),
    { label: 'parameters', text: clipped(parameters), weight: WEIGHTS.parameters, credit: 1 },
  ];
}

/** What is embedded for each passage. Stored vectors go by these texts, so a change here embeds everything again. */
export function embeddingTexts(service: Service): string[] {
  const serviceName = prose('name', namesOf(service));
  return passagesOf(service).map((passage) => {
    const fields = statedFields(passage).slice(passage.capability ? 0 : 1);
    const own = fields
      .filter((field) => field.text !== '' && isCredible(field.credit))
      .map(({ text }) => text);
    return `${isCredible(serviceName.credit) ? serviceName.text : ''}: ${own.join('. ')}`;
  });
}
