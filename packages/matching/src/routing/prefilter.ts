import type { ServiceRecord } from '@waypost/model';
import { passesAll } from '../indexing/columns';
import type { Columns, ColumnTest } from '../indexing/columns';
import { capabilitiesOrNone, callOptionsOf } from '../requirements/call-option';
import type { Condition } from '../requirements/rules';
import type { RecordCallOption } from './eligibility';

/** All that any call option of a service states for a condition. */
function statedBy(
  service: ServiceRecord,
  { readsCapability, prefilter }: Condition<RecordCallOption>,
): string[] {
  const lists = new Set<string[]>();
  const add = (option: RecordCallOption): void => {
    for (const list of prefilter.stated(option)) lists.add(list);
  };
  for (const iface of service.interfaces) {
    const options = callOptionsOf(service, iface);
    if (!readsCapability) options.forEach(add);
    else {
      const { binding } = options[0]!;
      for (const capability of capabilitiesOrNone(iface))
        add({ service, iface, binding, capability });
    }
  }
  const values = new Set<string>();
  for (const list of lists) for (const value of list) values.add(value);
  return [...values];
}

/**
 * Gives a quick test of a document in `serviceDocs`, which no eligible service fails. An ineligible one passes
 * when different call options of it meet different conditions.
 */
export function prefilterOf(
  conditions: Condition<RecordCallOption>[],
  columns: Columns,
): (whole: number) => boolean {
  const testsOf = (condition: Condition<RecordCallOption>): ColumnTest[] =>
    condition.prefilter.needs.map((accepts) =>
      columns.test(
        `option ${condition.code} ${condition.prefilter.variant ?? ''}`,
        ({ record }) => [statedBy(record, condition)],
        accepts,
      ),
    );
  // Most routes have enough eligible services before they need this.
  let tests: ColumnTest[] | undefined;
  return (whole) => passesAll((tests ??= conditions.flatMap(testsOf)), whole);
}
