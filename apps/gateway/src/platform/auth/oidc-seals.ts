import type { SecretBox } from '@waypost/store';
import { z } from 'zod';

const envelopeSchema = z.object({ purpose: z.string(), value: z.unknown() });

/**
 * Encrypts a value that a client keeps, so that any gateway can carry on from it. The purpose keeps
 * one kind of value, or a stored secret, from being taken for another.
 */
export class Seal<T> {
  constructor(
    private readonly purpose: string,
    private readonly schema: z.ZodType<T>,
  ) {}

  close(box: SecretBox, value: T): string {
    return box.seal({ purpose: this.purpose, value });
  }

  open(box: SecretBox, sealed: string): T | undefined {
    const envelope = envelopeSchema.safeParse(box.openIfPossible(sealed)).data;
    if (envelope?.purpose !== this.purpose) return undefined;
    return this.schema.safeParse(envelope.value).data;
  }
}
