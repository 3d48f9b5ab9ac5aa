import type { GrowthCase } from '../growth-case';

export const cases: GrowthCase[] = [];
