import {
  declaredUpstreams,
  hasSecrets,
  maskedDeclaration,
  sourceOptions,
  sourcePolicy,
} from '@waypost/catalog';
import type { DeclaredSource, SourcePolicy } from '@waypost/catalog';
import type { NamedBy, ServiceDeclaration, Settings, SourceSpec } from '@waypost/model';
import type { Row } from '../schema/tables/index';
import type { SecretBox } from '../secret-box';

type SpecColumns = Pick<Row<'sources'>, 'hosted' | 'declaration'>;
type OptionColumns = Pick<Row<'sources'>, 'owner' | 'visibility' | 'probe_every_ms'>;

/** The column `hosted` stores the kind, and so says which type the declaration has. */
export function specOf({ hosted, declaration }: SpecColumns): SourceSpec {
  return { kind: hosted ? 'hosted' : 'external', declaration } as SourceSpec;
}

/** A hosted source's declaration with its secrets. They stay masked when the key cannot open them. */
export function openedService(
  { declaration, sealed }: Pick<Row<'sources'>, 'declaration' | 'sealed'>,
  box: SecretBox,
): ServiceDeclaration {
  const opened = sealed && box.openIfPossible<ServiceDeclaration>(sealed);
  return opened || (declaration as ServiceDeclaration);
}

export function optionColumns(
  source: SourceSpec & { namedBy: NamedBy },
  settings: Settings,
): OptionColumns {
  const { owner, visibility, probeEveryMs } = sourceOptions(source, settings);
  return { owner, visibility, probe_every_ms: probeEveryMs };
}

export function policyOf(
  row: SpecColumns & OptionColumns & Pick<Row<'sources'>, 'registry'>,
): SourcePolicy {
  const { owner, visibility, probe_every_ms: probeEveryMs, registry } = row;
  return sourcePolicy(specOf(row), { owner, visibility, probeEveryMs }, registry);
}

type DeclarationColumns = Pick<
  Row<'sources'>,
  | 'sealed'
  | 'named_by'
  | 'managed_by'
  | 'owner'
  | 'visibility'
  | 'probe_every_ms'
  | 'bytes'
  | 'workload'
> & { declaration: string; declared_urls: string | null } & AccessColumns;

type AccessColumns = Record<'access' | 'contact', string | null>;

export function accessColumns({ kind, declaration }: SourceSpec): AccessColumns {
  const json = (value: unknown): string | null => (value ? JSON.stringify(value) : null);
  if (kind === 'external') return { access: null, contact: null };
  return { access: json(declaration.access), contact: json(declaration.contact) };
}

export function declarationColumns(
  source: DeclaredSource,
  box: SecretBox,
  settings: Settings,
): DeclarationColumns {
  const { kind, declaration } = source;
  return {
    ...optionColumns(source, settings),
    ...accessColumns(source),
    declared_urls: kind === 'hosted' ? JSON.stringify(declaredUpstreams(declaration)) : null,
    bytes: Buffer.byteLength(JSON.stringify(declaration)),
    declaration: JSON.stringify(maskedDeclaration(source)),
    sealed: hasSecrets(source) ? box.seal(declaration) : null,
    named_by: source.namedBy,
    managed_by: source.provider,
    workload: source.workload ?? null,
  };
}
