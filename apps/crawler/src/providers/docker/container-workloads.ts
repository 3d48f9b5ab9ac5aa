import { marksIn, readMarks } from '@waypost/catalog';
import { isLoopbackHost, parseHttpUrl } from '@waypost/model';
import type { MarkPolicy, Workload } from '@waypost/model';
import { z } from 'zod';

const COMPOSE = 'com.docker.compose.';
const COMPOSE_NAME = /^[\w.-]{1,200}$/;
const LONGEST_NAME = 200;
const OTHER_HOST = {
  refusal:
    "is ignored, since the container's name could be another host's. Use a name without dots that is not a number or localhost.",
};

/** The members of the Engine API's `ContainerSummary` that Waypost reads. */
export const containerSchema = z.object({
  Names: z.array(z.string()).nullish(),
  Created: z.number().default(0),
  State: z.string().default('running'),
  Labels: z.record(z.string(), z.string()).nullish(),
  Ports: z.array(z.object({ PrivatePort: z.number(), Type: z.string().default('tcp') })).nullish(),
});
type Container = z.infer<typeof containerSchema>;

/** One for each compose service, from the newest of its replicas that runs, and the oldest service first. */
export function workloadsOf(containers: Container[], policy: MarkPolicy): Workload[] {
  const chosen = new Map<string, Container>();
  for (const container of containers.toSorted((a, b) => a.Created - b.Created)) {
    // `docker compose run` copies the service's labels to a container that serves nothing.
    if (container.Labels?.[`${COMPOSE}oneoff`] === 'True') continue;
    const { id } = identify(container);
    const other = chosen.get(id);
    if (!other || isRunning(container) || !isRunning(other)) chosen.set(id, container);
  }
  return [...chosen.values()].flatMap((container) => workloadOf(container, policy) ?? []);
}

/** The ids of all compose services and other containers, marked or not. */
export function idsOf(containers: Container[]): string[] {
  return containers.map((container) => identify(container).id);
}

function workloadOf(container: Container, policy: MarkPolicy): Workload | undefined {
  const marks = marksIn(container.Labels ?? {});
  if (marks.size === 0) return undefined;
  const { id, name, group } = identify(container);
  // A port that is published is listed once for each address of the host.
  const numbers = new Set(
    container.Ports?.filter(({ Type }) => Type === 'tcp').map(({ PrivatePort }) => PrivatePort),
  );
  const ports = [...numbers].sort((a, b) => a - b).map((number) => ({ number }));
  const workload = readMarks(
    {
      id,
      name,
      group,
      marks,
      host: isOwnHostname(name) ? { name, ports, hasOtherPorts: true } : OTHER_HOST,
    },
    policy,
  );
  // The engine lists no ports for a container that does not run.
  return isRunning(container)
    ? workload
    : { id, owner: workload.owner, problems: [], stopped: true };
}

/** Docker's DNS passes on a name that it does not know, and an address is not looked up at all. */
function isOwnHostname(name: string): boolean {
  // A URL reads a number, in any base, as an IP address, and so gives it dots.
  const hostname = parseHttpUrl(`http://${name}`)?.hostname ?? '.';
  return !hostname.includes('.') && !isLoopbackHost(hostname);
}

/** A container that Compose did not start goes by its own name, and has no team. */
function identify({ Labels, Names }: Container): { id: string; name: string; group?: string } {
  const [group = '', service = ''] = [Labels?.[`${COMPOSE}project`], Labels?.[`${COMPOSE}service`]];
  if (COMPOSE_NAME.test(group) && COMPOSE_NAME.test(service))
    return { id: `${group}/${service}`, name: service, group };
  // Its other names, from links, have a second slash.
  const name = Names?.find((each) => each.lastIndexOf('/') === 0)?.slice(1, LONGEST_NAME) ?? '';
  return { id: name, name };
}

function isRunning({ State }: Container): boolean {
  return State === 'running';
}
