import { randomInt } from 'node:crypto';

export const isLongRun = process.env.npm_lifecycle_event === 'faults';
export const SEED = Number(process.env.WAYPOST_FAULT_SEED ?? (isLongRun ? randomInt(1e6) : 1));
export const ROUNDS = Number(process.env.WAYPOST_FAULT_ROUNDS ?? (isLongRun ? 5 : 1));
