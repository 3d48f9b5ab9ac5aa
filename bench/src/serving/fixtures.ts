import type { ServiceDeclaration } from '@waypost/model';
import { findProgram } from '@waypost/testing';
import { progress } from '../report';
import { seededRandom } from '../statistics';

export const CATALOG_PATH = '/.well-known/ai-catalog.json';
export const WAIT_OPTIONS = { timeoutMs: 3_600_000, everyMs: 500 };

const VERBS =
  'find list create cancel approve export convert estimate schedule summarize audit track'.split(
    ' ',
  );
const KINDS =
  'overdue regional monthly draft archived shared urgent signed foreign recurring'.split(' ');
const THINGS =
  'invoice shipment contract ticket payroll forecast lease claim order booking license refund'.split(
    ' ',
  );

/** The same varied phrases in every run, so that a catalog compresses as real ones do. */
export function phrases(seed: number): () => string {
  const random = seededRandom(seed);
  const pick = (words: string[]): string => words[Math.floor(random() * words.length)] ?? '';
  return () =>
    `${pick(VERBS)} ${pick(KINDS)} ${pick(THINGS)} by ${pick(THINGS)} ${Math.floor(random() * 1000)}`;
}

/** Services that are declared in full and never probed, so that nothing is sent to their addresses. */
export function hostedServices(count: number): ServiceDeclaration[] {
  const phrase = phrases(count);
  return Array.from({ length: count }, (_, index) => ({
    name: `service-${index}`,
    description: `Can ${phrase()}, and ${phrase()}`,
    health: false,
    mcp: {
      url: `https://api.example.com/${index}/mcp`,
      tools: Array.from({ length: 5 }, phrase).map((description) => ({
        name: description.replaceAll(' ', '_'),
        description,
      })),
    },
  }));
}

export function hasWrk(): boolean {
  const found = findProgram('wrk') !== undefined;
  if (!found) progress('Skipped: this benchmark needs wrk');
  return found;
}
