import type { ReactNode } from 'react';
import { Badge } from '../../ui/badge';
import type { Tone } from '../../ui/tone';

const TONES: Record<string, Tone> = {
  GET: 'info',
  POST: 'good',
  PUT: 'warn',
  PATCH: 'warn',
  DELETE: 'bad',
};

export function MethodBadge({ method }: { method: string }): ReactNode {
  return <Badge tone={TONES[method]}>{method}</Badge>;
}
