import type { Problem } from '@waypost/model';
import { compact } from './objects';

export type UnreadableCause =
  | 'empty'
  | 'html'
  | 'bot-challenge'
  | 'invalid-json'
  | 'invalid-document'
  | 'too-deep'
  | 'too-large'
  | 'other-format';

export interface Unreadable {
  kind: null;
  cause: UnreadableCause;
  /** One error, whose code is the cause. */
  problems: Problem[];
}

export interface Diagnosis {
  cause: UnreadableCause;
  message: string;
  line?: number;
}

export function unreadable({ cause, message, line }: Diagnosis): Unreadable {
  const problem: Problem = { severity: 'error', code: cause, path: '', message, line };
  return { kind: null, cause, problems: [compact(problem)] };
}
