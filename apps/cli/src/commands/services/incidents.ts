import type { ServiceRecord } from '@waypost/model';
import type { Command } from 'commander';
import { CommandError } from '../../exit';
import { commandLine } from '../../invocation';
import { integer } from '../../options';
import { connect, isId, ignoreStatus } from '../../remote/connect';
import type { Server } from '../../remote/connect';
import { findService, lookUpService } from '../../remote/find-service';
import { safe } from '../../terminal';
import { differencesView } from '../../views/differences';
import { labelOf } from '../../views/service';
import { show } from '../../views/show';
import type { Format } from '../../views/show';
import { serviceCommand } from './subcommand';

export function registerIncidents(services: Command): void {
  serviceCommand(services, 'approve', 'publish the change that awaits review')
    .option('--digest <digest>', 'the change that you reviewed, as "services show" names it')
    .action(approve);
  serviceCommand(services, 'pin', 'keep a service at a revision, whatever its source says')
    .argument('[revision]', 'from its history; default: the present one', integer(1))
    .action(pin);
  serviceCommand(services, 'unpin', 'let it follow its source again').action(
    (typed: string, options: Format) =>
      act(typed, options, async (server, { id, pinnedRevision }) => [
        await server.unpinService({ id }),
        pinnedRevision === undefined ? 'was not pinned.' : 'follows its source again.',
      ]),
  );
  serviceCommand(services, 'quarantine', 'take it out of the catalog, routing and the proxy')
    .option('--reason <text>', 'shown beside it')
    .action(quarantine);
  serviceCommand(services, 'release', 'end a quarantine').action(release);
}

/** Does one thing to a service, and says what became of it. */
async function act(
  typed: string,
  format: Format,
  action: (server: Server, service: ServiceRecord) => Promise<[ServiceRecord, outcome: string]>,
): Promise<void> {
  const server = await connect();
  const [service, outcome] = await action(server, await findService(server, typed));
  show(service, format, () => `${safe(labelOf(service))} ${outcome}`);
}

function approve(typed: string, options: Format & { digest?: string }): Promise<void> {
  return act(typed, options, async (server, { id, drift, pinnedRevision }) => {
    if (!drift) throw new CommandError(`No change to ${safe(typed)} awaits review`);
    const approved = await server.approveDrift({
      id,
      body: { digest: options.digest ?? drift.digest },
    });
    const outcome =
      pinnedRevision === undefined
        ? 'is published with this change'
        : `stays pinned to revision ${pinnedRevision}. This change is approved, and is published once it is unpinned`;
    return [approved, `${outcome}:\n${differencesView(drift.differences)}`];
  });
}

function pin(typed: string, asked: number | undefined, options: Format): Promise<void> {
  return act(typed, options, async (server, { id, revision: present, pinnedRevision }) => {
    const revision = asked ?? pinnedRevision ?? present;
    const pinned = await server.pinService({ id, body: { revision } });
    return [
      pinned,
      `is pinned to revision ${revision}. To undo it: ${commandLine('services', 'unpin', id)}`,
    ];
  });
}

function quarantine(typed: string, { reason, json }: Format & { reason?: string }): Promise<void> {
  return act(typed, { json }, async (server, { id }) => [
    await server.quarantineService({ id, body: { reason } }),
    `is quarantined. To undo it: ${commandLine('services', 'release', id)}`,
  ]);
}

async function release(typed: string, options: Format): Promise<void> {
  const server = await connect();
  // An admin's quarantine outlasts its service, which then cannot be looked up.
  const removed =
    isId(typed) && !(await lookUpService(server, typed))
      ? await server.releaseService({ id: typed.toLowerCase() }).catch(ignoreStatus(404))
      : undefined;
  if (removed) return show(removed, options, () => `The quarantine on ${safe(typed)} is ended.`);
  return act(typed, options, async (_server, { id, quarantine: was }) => [
    await server.releaseService({ id }),
    was ? 'is released.' : 'was not quarantined.',
  ]);
}
