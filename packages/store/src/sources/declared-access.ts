import { diffValues } from '@waypost/catalog';
import { sameJson } from '@waypost/model';
import type { ServiceAccess, SourceSpec } from '@waypost/model';
import { CHANGE_COLUMNS } from '../log/write';
import type { Write } from '../log/write';
import type { Row } from '../schema/tables';
import { accessColumns } from './source-columns';

/**
 * The rules for a service's calls, and its contact, apply without waiting for a crawl. The change that is
 * logged makes every gateway and matcher read them. It leaves the contact's text out, since an edit
 * may remove that for the very readers whom it adds.
 */
export async function applyDeclaredAccess(
  write: Write,
  stored: Pick<Row<'sources'>, 'id' | 'access' | 'contact'>,
  source: SourceSpec,
  { callRulesMayDiffer = false } = {},
): Promise<void> {
  if (source.kind !== 'hosted') return;
  const { name, access, contact } = source.declaration;
  const isSameContact = (stored.contact ?? undefined) === contact;
  if (isSameContact && sameJson(stored.access ?? undefined, access) && !callRulesMayDiffer) return;
  const { tx } = write;
  await tx.updateTable('sources').set(accessColumns(source)).where('id', '=', stored.id).execute();

  const differences = [
    ...diffValues(callAccessOf(stored.access), callAccessOf(access)),
    ...(isSameContact ? [] : [{ kind: 'changed', risky: false, field: 'contact' } as const]),
  ];
  if (differences.length === 0 && !callRulesMayDiffer) return;
  const service = await tx
    .selectFrom('services')
    .select(CHANGE_COLUMNS)
    .where('id', '=', name)
    .executeTakeFirst();
  if (service) write.record('updated', service, differences);
}

function callAccessOf(access?: ServiceAccess | null): object {
  return { 'access.call': access?.call, 'access.callsPerMinute': access?.callsPerMinute };
}
