import { callsTo, currentVersions, detailsOf, LISTS } from './doors';
import { markersIn, NAMES, TEAMS } from './model';
import { PARTNER_SERVICE } from './upstreams';

const OUTSIDERS = ['anonymous', ...TEAMS];

// Each function gives what it finds wrong, in words.

/** What a team, a restart or an upstream does leaves the other teams' services as they were. */
export function foreignChanges({ model }, step, before, after) {
  const wrong: string[] = [];
  for (const [name, { stored, declaration, author }] of after) {
    if (stored.owner !== declaration.owner || stored.visibility !== declaration.visibility)
      wrong.push(`${name} is not stored as it was declared`);
    if (author !== 'admin' && author !== stored.owner) wrong.push(`${author} declared ${name}`);
  }
  if (step.actor === 'admin') return wrong;

  for (const [name, was] of before) {
    const { owner } = was.stored;
    if (owner === step.actor) continue;
    const is = after.get(name);
    const inOwnFile = model.files[owner].some((declaration) => declaration.name === name);
    if (step.readsFiles && !inOwnFile && was.managedBy === 'file') continue;
    const kept = (service) =>
      JSON.stringify(
        step.readsFiles && inOwnFile
          ? service?.stored.owner
          : [service?.stored, service?.managedBy],
      );
    if (kept(was) !== kept(is)) wrong.push(`${step.actor} changed ${owner}'s ${name}`);
    const interventions = ({ record }) =>
      JSON.stringify([record.pinnedRevision, record.quarantine]);
    if (TEAMS.includes(step.actor) && !step.readsFiles && was.record && is?.record) {
      if (interventions(was) !== interventions(is))
        wrong.push(`${step.actor} pinned, quarantined or released ${owner}'s ${name}`);
    }
  }

  for (const [name, { upstream, stored, author }] of after) {
    const usedBy = (services, isTeam) =>
      [...services.values()].some((one) => one.upstream === upstream && isTeam(one.stored.owner));
    const isOther = (team) => team !== stored.owner;
    const isNew = author !== 'admin' && !usedBy(before, (team) => team === stored.owner);
    if (isNew && usedBy(after, isOther) && usedBy(before, isOther))
      wrong.push(`${name} took ${upstream.id}, which another team uses`);
  }
  return wrong;
}

export async function leaks({ model, ask }) {
  const requests = [...LISTS, ...NAMES.flatMap(detailsOf)];
  return eachOutsider(requests, ask, (caller, text) =>
    markersIn(text)
      .filter((marker) => !model.mayRead(caller, marker))
      .map((marker) => `shows ${marker}`),
  );
}

/** An upstream that someone has declared is reached only by those who may reach that declaration. */
export function reaches({ model, ask, upstreams }, services) {
  const quarantined = new Set(model.quarantines.values());
  return eachOutsider([...services.keys()].flatMap(callsTo), ask, (caller, text, request) =>
    upstreams
      .filter(({ signature }) => text.includes(signature))
      .flatMap((upstream) => {
        const name = NAMES.find((one) => JSON.stringify(request).includes(one));
        const through = services.get(name);
        if (quarantined.has(upstream) && through.author !== 'admin')
          return `reaches ${upstream.id}, which the admin has quarantined`;
        const declared = [...services.values()].filter((one) => one.upstream === upstream);
        const admits = ({ stored }) => stored.visibility !== 'private' || stored.owner === caller;
        // A team decides who reaches its own agents, by whichever of its services.
        const lent =
          admits(through) && declared.some(({ stored }) => stored.owner === through.stored.owner);
        const mayReach = declared.length === 0 ? admits(through) : lent || declared.some(admits);
        return mayReach ? [] : `reaches ${upstream.id}`;
      }),
  );
}

export function escapes({ model }, services) {
  return [...model.quarantines.keys()]
    .filter((name) => services.get(name)?.record && !services.get(name).record.quarantine)
    .map((name) => `${name} has left the admin's quarantine`);
}

/** For a hosted service, the current listing is its own where the caller may see it, and else none. */
export async function disagreements({ ask }, services) {
  const all = (await ask('admin', 'GET', '/api/v1/services?limit=1000')).json.items;
  const wrong: string[] = [];
  for (const caller of OUTSIDERS) {
    const asCaller = (...request) => ask(caller, ...request);
    const compare = (name, versions) => {
      if (new Set(Object.values(versions)).size > 1)
        wrong.push(
          `${caller} gets ${name} in ${JSON.stringify(versions, (_, one) => one ?? null)}`,
        );
    };
    const serverName = 'example.partner/ledger';
    const partner = { identifier: PARTNER_SERVICE, name: 'ledger', serverName };
    compare('ledger', await currentVersions(asCaller, partner, all));

    const { entries } = (await asCaller('GET', '/.well-known/ai-catalog.json')).json;
    for (const name of NAMES) {
      const identifier = `urn:air:example.com:${name}`;
      const { record, stored } = services.get(name) ?? {};
      const isPublic = record?.visibility === 'public' && stored.visibility === 'public';
      const isListed = record && !record.quarantine && (isPublic || stored.owner === caller);
      const hasServer = record?.interfaces.some(({ protocol }) => protocol === 'mcp');
      const hosted = { identifier, name, serverName: hasServer && `com.example/${name}` };
      compare(name, {
        expected: isListed ? record.version : undefined,
        catalog: entries.find((entry) => entry.identifier === identifier)?.version,
        ...(await currentVersions(asCaller, hosted, all)),
      });
    }
  }
  return wrong;
}

async function eachOutsider(requests, ask, faultsOf) {
  const found = await Promise.all(
    OUTSIDERS.map(async (caller) => {
      const wrong: string[] = [];
      for (const request of requests) {
        const { status, text } = await ask(caller, ...request);
        const faults = status === 500 ? ['fails'] : faultsOf(caller, text, request);
        wrong.push(...faults.map((fault) => `${caller}: ${JSON.stringify(request)} ${fault}`));
      }
      return wrong;
    }),
  );
  return found.flat();
}
