import type { Candidate, Decision, Status } from '@waypost/model';
import { eventually, startWaypost } from '@waypost/testing';
import type { Route } from './catalog';
import type { BenchModel } from './model';
import type { SetService } from './sets';

const WAIT_OPTIONS = { timeoutMs: 1_200_000 };
const MAX_NAME_LENGTH = 56;

/** By the name that an operator would declare each under. Its id, which is the label, plays no part. */
function byDeclaredName(services: SetService[]): Map<string, SetService> {
  const named = new Map<string, SetService>();
  for (const service of services) {
    const words = service.name
      .toLowerCase()
      .slice(0, MAX_NAME_LENGTH)
      .match(/[a-z0-9]+/g);
    const plain = words?.join('-') ?? 'service';
    named.set(named.has(plain) ? `${plain}-${named.size}` : plain, service);
  }
  return named;
}

/**
 * Declares the services to the built command, and gives a function that routes by `POST
 * /api/v1/route`.
 */
export async function whileServed<T>(
  services: SetService[],
  model: BenchModel | undefined,
  work: (route: Route) => Promise<T>,
): Promise<T> {
  const named = byDeclaredName(services);
  const waypost = await startWaypost({
    env: { WAYPOST_MODEL: model?.folder ?? 'off' },
    config: {
      limits: { anonymousRequestsPerSecond: 1e6 },
      services: [...named].map(([name, { name: title, description, capabilities }]) => ({
        name,
        title,
        description: description || undefined,
        health: false,
        mcp: { url: `https://bench.example/${name}/mcp`, tools: capabilities },
      })),
    },
  });
  const labelled = (candidate: Candidate): Candidate => ({
    ...candidate,
    serviceId: named.get(candidate.serviceId)?.id ?? '',
  });
  try {
    await eventually(async () => {
      const { body } = await waypost.api<Status>('GET', '/status');
      if (body.pending > 0 || body.ranking !== (model ? 'hybrid' : 'lexical'))
        throw new Error(`Status is ${JSON.stringify(body)}`);
    }, WAIT_OPTIONS);
    return await work(async (request) => {
      const { status, body } = await waypost.api<Decision>('POST', '/route', {
        body: request,
        token: null,
      });
      if (status !== 200) throw new Error(`route answered ${status}: ${JSON.stringify(body)}`);
      return { ...body, candidates: body.candidates.map(labelled), near: body.near.map(labelled) };
    });
  } finally {
    await waypost.close();
  }
}
