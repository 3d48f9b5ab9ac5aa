import { reportDocument } from '@waypost/cards';
import type { Settings, Validation } from '@waypost/model';
import { serveThread } from '@waypost/runtime';

const api = {
  validate(document: string, strict: boolean, limits: Settings['limits']): Validation {
    return reportDocument(Buffer.from(document), { limits, strict });
  },
};

export type ValidatorApi = typeof api;

serveThread(api);
