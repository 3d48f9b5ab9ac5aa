import { isPlainName } from './plain-text';

export interface Variable {
  name: string;
  /** What to set it to, in words. */
  meaning: string;
}

export const PLACEHOLDER = /\$\{([^${}]*)\}/g;
const EDITORS_OWN = /^(?:workspace(?:Folder|Root)\w*|userHome|pathSeparator|cwd)$/;

/** The environment variables that stand in for one server's secrets and placeholders. */
export class Variables {
  readonly used: Variable[] = [];

  constructor(
    private readonly service: string,
    private readonly inputs: Map<string, string>,
    /** Every name in the file, and the placeholder that each stands for, if any. */
    private readonly taken: Map<string, string | undefined>,
  ) {}

  /** A reference to a new variable. The prefix keeps it from reading one that has another use. */
  forSecret(part: string, meaning: string): string {
    return this.reference(this.freeName(`${this.service}_${part}`), meaning);
  }

  /** The reference for what stands between `${` and `}` in the host's file. */
  forPlaceholder(placeholder: string, place: string, keepsDefault = false): string {
    const { kind, name, fallback } = this.parse(placeholder);
    if (!isPlainName(name)) return this.forSecret('value', `the placeholder in ${place}`);
    if (kind === 'entry') return this.forSecret(name, `the ${name} of its "env", for ${place}`);
    const kept = keepsDefault || fallback === '' ? fallback : undefined;
    if (kind === 'env') return this.reference(name, `as in your environment, for ${place}`, kept);
    const meaning = `${kind === 'input' ? 'your answer to' : "the editor's value of"} "${name}", for ${place}`;
    return this.reference(this.freeName(name, `${kind}:${name}`), meaning, kept);
  }

  /** The text with the default in place of each placeholder that has one. */
  withDefaults(text: string): string {
    return text.replaceAll(
      PLACEHOLDER,
      (whole, inner: string) => this.parse(inner).fallback ?? whole,
    );
  }

  private parse(placeholder: string): { kind: string; name: string; fallback?: string } {
    const [, prefix, name = '', fallback] =
      /^(?:(\w+):(?!-))?(.*?)(?::-(.*))?$/s.exec(placeholder.trim()) ?? [];
    if (prefix === 'entry') return { kind: prefix, name, fallback };
    if (prefix === 'input') return { kind: prefix, name, fallback: this.inputs.get(name) };
    const isEnv = /^(?:env|localEnv|)$/i.test(prefix ?? '') && /^[A-Za-z_]\w*$/.test(name);
    return { kind: isEnv && !EDITORS_OWN.test(name) ? 'env' : 'editor', name, fallback };
  }

  private freeName(words: string, placeholder?: string): string {
    const base = `MCP_${words.toUpperCase().replaceAll(/\W+/g, '_').replace(/^MCP_/, '')}`;
    const isFree = (name: string): boolean =>
      !this.taken.has(name) || (placeholder !== undefined && this.taken.get(name) === placeholder);
    let name = base;
    for (let number = 2; !isFree(name); number++) name = `${base}_${number}`;
    this.taken.set(name, placeholder);
    return name;
  }

  private reference(name: string, meaning: string, fallback?: string): string {
    if (!this.used.some((one) => one.name === name))
      this.used.push({ name, meaning: fallback === undefined ? meaning : `${meaning} (optional)` });
    return fallback === undefined ? `\${${name}}` : `\${${name}:-${fallback}}`;
  }
}

export function hasPlaceholder(text: string): boolean {
  return text.search(PLACEHOLDER) >= 0;
}
