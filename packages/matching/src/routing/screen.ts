import type { ServiceRecord } from '@waypost/model';
import { passesAll } from '../indexing/columns';
import type { Columns, ColumnTest } from '../indexing/columns';
import { capabilitiesOrNone, offersOf } from '../requirements/offer';
import type { Condition } from '../requirements/rules';
import type { RecordOffer } from './fitness';

/** All that any offer of a service states for a condition. */
function statedBy(
  service: ServiceRecord,
  { readsCapability, screen }: Condition<RecordOffer>,
): string[] {
  const lists = new Set<string[]>();
  const add = (offer: RecordOffer): void => {
    for (const list of screen.stated(offer)) lists.add(list);
  };
  for (const iface of service.interfaces) {
    const offers = offersOf(service, iface);
    if (!readsCapability) offers.forEach(add);
    else {
      const { binding } = offers[0]!;
      for (const capability of capabilitiesOrNone(iface))
        add({ service, iface, binding, capability });
    }
  }
  const values = new Set<string>();
  for (const list of lists) for (const value of list) values.add(value);
  return [...values];
}

/**
 * Gives a quick test of a document in `wholes`, which no fit service fails. An unfit one passes
 * when different offers of it meet different conditions.
 */
export function screenOf(
  conditions: Condition<RecordOffer>[],
  columns: Columns,
): (whole: number) => boolean {
  const testsOf = (condition: Condition<RecordOffer>): ColumnTest[] =>
    condition.screen.needs.map((accepts) =>
      columns.test(
        `offer ${condition.code} ${condition.screen.variant ?? ''}`,
        ({ record }) => [statedBy(record, condition)],
        accepts,
      ),
    );
  // Most routes have enough fit services before they need this.
  let tests: ColumnTest[] | undefined;
  return (whole) => passesAll((tests ??= conditions.flatMap(testsOf)), whole);
}
