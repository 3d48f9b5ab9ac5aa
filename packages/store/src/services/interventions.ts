import { diffValues, mayRelease, refusePin } from '@waypost/catalog';
import { withExposedTools } from '@waypost/model';
import type { Caller, ServiceRecord } from '@waypost/model';
import { CHANGE_COLUMNS, write } from '../log/write';
import type { Write } from '../log/write';
import type { Db, Row } from '../schema/tables';
import { crawlSoon, requestRefresh } from '../sources/due';
import { specOf } from '../sources/source-columns';
import { contentOf } from './content';
import { endQuarantine, setQuarantine, storedScope } from './quarantines';
import { updateServices } from './service-rows';
import { lastRecordOf } from './tombstones';

/** What operators do to one service. The gateway has checked that the caller may. */
export class InterventionsRepository {
  constructor(private readonly db: Db) {}

  /** Goes back to a revision, or stays at the present one, until `unpin`. */
  pin(
    caller: Caller,
    id: string,
    revision: number,
  ): Promise<'done' | 'not-found' | 'no-such-revision' | 'hidden-revision'> {
    return this.#onService(caller, id, async (current, service) => {
      if (revision === service.pinned_revision) return 'done';
      // A change's own `revision` is the service's after it, which for a rollback is a new one.
      const target = diffValues(
        { pinnedRevision: service.pinned_revision ?? undefined },
        { pinnedRevision: revision },
      );
      if (revision === service.revision) {
        current.record('pinned', service, target);
      } else {
        const earlier = await current.tx
          .selectFrom('revisions')
          .selectAll()
          .where('service_id', '=', id)
          .where('revision', '=', revision)
          .executeTakeFirst();
        if (!earlier) return 'no-such-revision';
        const refusal = refusePin(caller, earlier, service);
        if (refusal) return refusal;
        const { kind, declaration } = specOf(
          await current.tx
            .selectFrom('sources')
            .select(['hosted', 'declaration'])
            .where('id', '=', service.source_id)
            .executeTakeFirstOrThrow(),
        );
        const content = contentOf({
          service:
            kind === 'hosted' ? withExposedTools(earlier.content, declaration) : earlier.content,
          trust: earlier.trust,
          via: service.via,
          partial: false,
        });
        await updateServices(current, service.hosted, [{ id, content }], 'pinned', target);
        // Its documents no longer match its content, even if it is unpinned before the next crawl.
        await current.tx
          .updateTable('hostings')
          .set({ inputs: '' })
          .where('service_id', '=', id)
          .execute();
      }
      await current.tx
        .updateTable('services')
        .set({ pinned_revision: revision })
        .where('id', '=', id)
        .execute();
      current.audit('service.pinned', id, { owner: service.owner, details: { revision } });
      // The crawl renders the pinned content, whether or not the service answers.
      if (service.hosted) await crawlSoon(current, [service.source_id]);
      return 'done';
    });
  }

  unpin(caller: Caller, id: string): Promise<'done' | 'not-found'> {
    return this.#onService(caller, id, async (current, service) => {
      if (service.pinned_revision === null) return 'done';
      await current.tx
        .updateTable('services')
        .set({ pinned_revision: null })
        .where('id', '=', id)
        .execute();
      current.record('unpinned', service);
      current.audit('service.unpinned', id, { owner: service.owner });
      await crawlSoon(current, [service.source_id]);
      await requestRefresh(current, [service.source_id]);
      return 'done';
    });
  }

  quarantine(caller: Caller, id: string, reason?: string): Promise<'done' | 'not-found'> {
    return this.#onService(caller, id, async (current, service) => {
      await setQuarantine(current, caller, service, reason);
      return 'done';
    });
  }

  release(caller: Caller, id: string): Promise<'done' | 'not-found' | 'not-yours'> {
    return this.#onService(caller, id, async (current, service) => {
      if (!service.quarantine) return 'done';
      const scope = storedScope(service);
      if (!mayRelease(caller, scope)) return 'not-yours';
      await endQuarantine(current, id, scope);
      current.audit('service.released', id, { owner: service.owner });
      return 'done';
    });
  }

  /** Ends the quarantine of a service that has been removed, and gives the service as it last was. */
  releaseRemoved(caller: Caller, id: string): Promise<ServiceRecord | undefined> {
    return write(this.db, caller, async (current) => {
      const row = await current.tx
        .selectFrom('tombstones')
        .selectAll()
        .where('service_id', '=', id)
        .forUpdate()
        .executeTakeFirst();
      if (!row?.quarantine || caller.role !== 'admin') return undefined;
      await endQuarantine(current, id, storedScope({ ...row, id }));
      current.audit('service.released', id, { owner: row.owner });
      return lastRecordOf(current.tx, row);
    });
  }

  /** With `digest`, only the drift that the caller looked at is approved. */
  approve(
    caller: Caller,
    id: string,
    digest?: string,
  ): Promise<'done' | 'not-found' | 'no-drift' | 'other-drift'> {
    return this.#onService(caller, id, async (current, { drift, source_id, owner }) => {
      if (!drift) return 'no-drift';
      if (digest !== undefined && digest !== drift.digest) return 'other-drift';
      await current.tx
        .updateTable('sources')
        .set({ approved_drift: drift.digest })
        .where('id', '=', source_id)
        .execute();
      current.audit('drift.approved', id, { owner, details: { digest: drift.digest } });
      await crawlSoon(current, [source_id]);
      return 'done';
    });
  }

  #onService<const T>(
    caller: Caller,
    id: string,
    act: (write: Write, service: Target) => Promise<T>,
  ): Promise<T | 'not-found'> {
    return write(this.db, caller, async (current) => {
      const { tx } = current;
      // Its source's lock keeps a crawl from committing in between.
      await tx
        .selectFrom('sources')
        .select('id')
        .where(
          'id',
          '=',
          tx.selectFrom('services').select('source_id').where('services.id', '=', id),
        )
        .forUpdate()
        .execute();
      const service = await tx
        .selectFrom('services')
        .select(TARGET)
        .where('id', '=', id)
        .forUpdate()
        .executeTakeFirst();
      return service ? act(current, service) : 'not-found';
    });
  }
}

const TARGET = [
  ...CHANGE_COLUMNS,
  'source_id',
  'hosted',
  'via',
  'pinned_revision',
  'quarantine',
  'quarantine_terms',
  'drift',
] as const;
type Target = Pick<Row<'services'>, (typeof TARGET)[number]>;
