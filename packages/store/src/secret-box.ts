import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';

const CIPHER = 'aes-256-gcm';
const FORMAT = 'v1';

export class WrongSecretKeyError extends Error {
  override readonly name = 'WrongSecretKeyError';

  constructor(options?: ErrorOptions) {
    super(
      'Stored credentials cannot be decrypted. Set WAYPOST_SECRET_KEY to the key that they were stored with, or declare them again.',
      options,
    );
  }
}

/** Encrypts what must never be stored in the clear. */
export class SecretBox {
  readonly #key: Buffer;

  constructor(secretKey: string) {
    this.#key = Buffer.from(hkdfSync('sha256', secretKey, '', 'waypost stored secrets', 32));
  }

  seal(value: unknown): string {
    const nonce = randomBytes(12);
    const cipher = createCipheriv(CIPHER, this.#key, nonce);
    const text = Buffer.concat([cipher.update(JSON.stringify(value)), cipher.final()]);
    const parts = [nonce, text, cipher.getAuthTag()].map((part) => part.toString('base64url'));
    return [FORMAT, ...parts].join('.');
  }

  open<T>(sealed: string): T {
    const [, nonce = '', text = '', tag = ''] = sealed.split('.');
    try {
      const decipher = createDecipheriv(CIPHER, this.#key, Buffer.from(nonce, 'base64url'), {
        authTagLength: 16,
      });
      decipher.setAuthTag(Buffer.from(tag, 'base64url'));
      return JSON.parse(
        Buffer.concat([decipher.update(text, 'base64url'), decipher.final()]).toString(),
      ) as T;
    } catch (cause) {
      throw new WrongSecretKeyError({ cause });
    }
  }

  /** For a value that is about to be replaced: one from a lost key counts as absent. */
  openIfPossible<T>(sealed: string): T | undefined {
    try {
      return this.open<T>(sealed);
    } catch {
      return undefined;
    }
  }
}
