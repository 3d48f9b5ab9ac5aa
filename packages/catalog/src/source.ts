import { sourceUrl } from '@waypost/model';
import type { NamedBy, Provider, SourceSpec } from '@waypost/model';

export type HostedSpec = Extract<SourceSpec, { kind: 'hosted' }>;
export type ExternalSpec = Extract<SourceSpec, { kind: 'external' }>;

interface SourceOrigin {
  id: string;
  provider: Provider;
  namedBy: NamedBy;
  /** The workload whose marks declare it. */
  workload?: string;
}

/** A source as someone declared it. */
export type DeclaredSource<Spec extends SourceSpec = SourceSpec> = Spec & SourceOrigin;
export type DeclaredService = DeclaredSource<HostedSpec>;

/** A hosted service's name, or an external source's normalized URL. */
export function addressOf({ kind, declaration }: SourceSpec): string {
  return kind === 'hosted' ? declaration.name : (sourceUrl(declaration.url) ?? declaration.url);
}

/** Normalizes an external source's URL, so that two spellings of it compare as equal. */
export function declareSource<Spec extends SourceSpec>(
  spec: Spec,
  origin: SourceOrigin,
): DeclaredSource<Spec> {
  const normalized: Spec =
    spec.kind === 'hosted'
      ? spec
      : { ...spec, declaration: { ...spec.declaration, url: addressOf(spec) } };
  return { ...normalized, ...origin };
}
