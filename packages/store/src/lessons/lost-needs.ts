import type { Service } from '@waypost/model';
import { among } from '../schema/sql';
import type { Db } from '../schema/tables';
import type { ForOwner } from '../schema/tables/activity-tables';

const MOST_NAMED = 20;
const LONGEST_NAME = 200;

type Taught = { id: string; capability: string | null };

/** The active lessons of some services, to tell which of them a change leaves without their answer. */
export class TaughtNeeds {
  private constructor(private readonly byService: Map<string | null, Taught[]>) {}

  static async read(tx: Db, serviceIds: string[]): Promise<TaughtNeeds> {
    const rows = await tx
      .selectFrom('lessons')
      .select(['id', 'service_id', 'capability'])
      .where(among('service_id', serviceIds))
      .where('active_since', 'is not', null)
      .orderBy('position')
      .execute();
    const byService = new Map<string | null, Taught[]>();
    for (const row of rows)
      if (!byService.get(row.service_id)?.push(row)) byService.set(row.service_id, [row]);
    return new TaughtNeeds(byService);
  }

  /** Without `after`, the service is removed. */
  lost(serviceId: string, before?: Service, after?: Service): ForOwner | undefined {
    const taught = this.byService.get(serviceId);
    if (!taught) return undefined;
    const [had, has] = [answersOf(before), answersOf(after)];
    const lost = taught.filter(({ capability }) => had.has(capability) && !has.has(capability));
    if (lost.length === 0) return undefined;
    const names = new Set(
      lost.flatMap(({ capability }) => capability?.slice(0, LONGEST_NAME) ?? []),
    );
    return {
      lostNeeds: {
        count: lost.length,
        lessons: lost.slice(0, MOST_NAMED).map(({ id }) => id),
        capabilities: [...names].slice(0, MOST_NAMED),
      },
    };
  }
}

/** A lesson names a capability by its name or its id, or names none and means the whole service. */
function answersOf(service?: Service): Set<string | null> {
  if (!service) return new Set();
  const capabilities = service.interfaces.flatMap((each) => each.capabilities);
  return new Set([null, ...capabilities.flatMap(({ name, id }) => [name, id ?? name])]);
}
