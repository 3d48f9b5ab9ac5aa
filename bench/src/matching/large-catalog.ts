import { embeddingTexts, lengthOf, quantize } from '@waypost/matching';
import type { Vector } from '@waypost/matching';
import { seededRandom } from '../statistics';
import type { Embedding } from './catalog';
import { toService } from './sets';
import type { Sets, SetService } from './sets';

const CAPABILITIES_EACH = 10;
/** Puts a derived vector at a cosine of about 0.9 from the real one. */
const NOISE = 0.5;
const SYLLABLES = 'ka lo mir ten su vex do ran pi zel nu gor fa bri tho wy'.split(' ');

export type MadeService = Required<SetService>;

/**
 * Real services over and over, each under a made-up name and filled up to ten capabilities with
 * other real ones. Every description gains a made-up word, so texts differ and the vocabulary grows.
 */
export function largeCatalog(sets: Sets, size: number): MadeService[] {
  const random = seededRandom(1);
  const pick = <T>(items: T[]): T => items[Math.floor(random() * items.length)]!;
  const madeUpWord = (): string => Array.from({ length: 4 }, () => pick(SYLLABLES)).join('');
  const real = Object.values(sets)
    .flatMap(({ services }) => services)
    .map((service) => {
      const [origin = '', ...origins] = embeddingTexts(toService(service));
      const capabilities = service.capabilities.map((capability, at) => ({
        capability,
        origin: origins[at] ?? '',
      }));
      return { service, origin, capabilities };
    });
  const pool = real.flatMap(({ capabilities }) => capabilities);

  return Array.from({ length: size }, (_, n) => {
    const { service, origin, capabilities } = pick(real);
    const chosen = Array.from(
      { length: CAPABILITIES_EACH },
      (__, at) => capabilities[at] ?? pick(pool),
    );
    return {
      id: `s${n}`,
      name: `${service.name} ${madeUpWord()}`,
      description: `${service.description} ${madeUpWord()}`,
      capabilities: chosen.map(({ capability }) => ({
        ...capability,
        description: `${capability.description} ${madeUpWord()}`,
      })),
      origins: [origin, ...chosen.map((each) => each.origin)],
    };
  });
}

/** The real embedding of each origin, turned a little at random: embedding every text would take a quarter of an hour. */
export async function derivedVectors(
  { id, origins }: MadeService,
  model: Embedding,
): Promise<Vector[]> {
  const random = seededRandom(Number(id.slice(1)));
  const vectors: Vector[] = [];
  for (const origin of origins) {
    const real = await model.embedPassage(origin);
    const spread = NOISE * lengthOf(real) * Math.sqrt(12 / real.length);
    const turned = new Float32Array(real.length);
    for (let at = 0; at < real.length; at++) turned[at] = real[at]! + spread * (random() - 0.5);
    vectors.push(quantize(turned));
  }
  return vectors;
}

/** As many from each set, evenly spaced. */
export function sampleNeeds(sets: Sets, count: number): string[] {
  const each = Math.ceil(count / 3);
  return Object.values(sets).flatMap(({ queries }) =>
    Array.from(
      { length: each },
      (_, n) => queries[Math.floor((n * queries.length) / each)]?.text ?? '',
    ),
  );
}
