import { join } from 'node:path';
import { NAMES, TEAMS } from './model';
import { PARTNER_SERVICE, PARTNER_VERSIONS, publishPartner } from './upstreams';

const VISIBILITIES = ['private', 'private', 'public', 'public', 'unlisted'];

/** Makes one step's choices, from the seed and the services that there are. */
export class Choices {
  constructor(
    private readonly installation,
    readonly services: Map<string, any>,
    private readonly next: () => number,
  ) {}

  one(items) {
    return items[this.next() % items.length];
  }

  sometimes() {
    return this.next() % 4 === 0;
  }

  /** Mostly the service's own team, and sometimes the other one or the admin. */
  actor(service) {
    return this.sometimes() ? this.one([...TEAMS, 'admin']) : service.stored.owner;
  }

  service(fits = (_service) => true) {
    const fitting = [...this.services.values()].filter(fits);
    return fitting.length > 0 ? this.one(fitting) : undefined;
  }

  /** Mostly one of the team's own, and sometimes the other team's. */
  upstream(team) {
    const { upstreams } = this.installation;
    return this.one(this.sometimes() ? upstreams : upstreams.filter((one) => one.team === team));
  }

  newDeclaration(author, owner, name = this.one(NAMES)) {
    const { model } = this.installation;
    return model.declaration(author, this.upstream(owner), {
      name,
      owner,
      description: model.marker(),
      visibility: this.one(VISIBILITIES),
      drift: this.one(['follow', 'review']),
    });
  }

  /** The service's declaration with some members changed. */
  edited(author, service, changes, upstream = service.upstream) {
    const { a2a: _a2a, mcp: _mcp, ...fields } = service.declaration;
    return this.installation.model.declaration(author, upstream, { ...fields, ...changes });
  }
}

async function call({ ask }, actor, method, path, body?) {
  const { status, json } = await ask(actor, method, `/api/v1${path}`, body);
  if (status >= 500) throw new Error(`${method} ${path} gave ${status}: ${json.detail}`);
  return {
    actor,
    done: status < 300,
    what: `${method} ${path} ${JSON.stringify(body)}: ${status}`,
  };
}

const put = (installation, actor, declaration) =>
  call(installation, actor, 'PUT', `/services/${declaration.name}`, declaration);

/** A step on a service that fits, by whoever `Choices.actor` picks. */
const onService = (act, fits?) => (installation, choices) => {
  const service = choices.service(fits);
  return service && act(installation, choices, service, choices.actor(service));
};

const intervention = (action, fits, bodyOf?) =>
  onService(
    (installation, choices, { stored, record }, actor) =>
      call(
        installation,
        actor,
        'POST',
        `/services/${stored.name}/${action}`,
        bodyOf?.(choices, record),
      ),
    fits,
  );

async function refresh(installation, { services }, upstream, what) {
  for (const [name, service] of services) {
    if (service.upstream === upstream)
      await call(installation, 'admin', 'POST', `/services/${name}/refresh`);
  }
  return { actor: 'upstream', what: `${upstream.id} ${what}` };
}

const usedUpstream = (installation, choices) =>
  choices.service()?.upstream ?? choices.one(installation.upstreams);

/**
 * Each step with how often it is drawn. A step gives its actor and what it did, or nothing when no
 * service fits it.
 */
export const STEPS: Record<string, [number, (installation, choices: Choices) => any]> = {
  declare: [
    6,
    (installation, choices) => {
      const owner = choices.one(TEAMS);
      const name = choices.one(NAMES);
      const isAdmins = choices.sometimes() && !choices.services.has(name);
      const actor = isAdmins ? 'admin' : owner;
      return put(installation, actor, choices.newDeclaration(actor, owner, name));
    },
  ],
  edit: [
    3,
    onService((installation, choices, service, actor) => {
      const upstream = choices.sometimes() ? choices.upstream(service.stored.owner) : undefined;
      const changes = { description: installation.model.marker() };
      return put(installation, actor, choices.edited(actor, service, changes, upstream));
    }),
  ],
  'change of visibility': [
    2,
    onService((installation, choices, service, actor) => {
      const changes = { visibility: choices.one(VISIBILITIES) };
      return put(installation, actor, choices.edited(actor, service, changes));
    }),
  ],
  'clean and publish': [
    5,
    onService(
      (installation, choices, service, actor) => {
        const { model } = installation;
        const upstream = choices.upstream(service.stored.owner);
        // What the upstream said while the service was private must stay so.
        service.upstream.marker = model.marker();
        if (choices.sometimes()) upstream.isUp = false;
        const changes = { visibility: 'public', description: model.marker() };
        return put(installation, actor, choices.edited(actor, service, changes, upstream));
      },
      ({ stored }) => stored.visibility === 'private',
    ),
  ],
  'hand over': [
    1,
    onService(async (installation, choices, service) => {
      const owner = TEAMS.find((team) => team !== service.stored.owner);
      const step = await put(installation, 'admin', choices.edited('admin', service, { owner }));
      if (step.done) installation.model.handOver(service.stored.name, owner);
      return step;
    }),
  ],
  remove: [
    3,
    onService((installation, _, { stored }, actor) =>
      call(installation, actor, 'DELETE', `/services/${stored.name}`),
    ),
  ],
  'failed read': [
    2,
    (installation, choices) => {
      const upstream = usedUpstream(installation, choices);
      upstream.isUp = false;
      return refresh(installation, choices, upstream, 'fails');
    },
  ],
  recovery: [
    4,
    (installation, choices) => {
      const upstream = installation.upstreams.find(({ isUp }) => !isUp);
      if (!upstream) return undefined;
      upstream.isUp = true;
      return refresh(installation, choices, upstream, 'recovers');
    },
  ],
  drift: [
    3,
    (installation, choices) => {
      const upstream = usedUpstream(installation, choices);
      upstream.marker = installation.model.marker();
      return refresh(installation, choices, upstream, `says ${upstream.marker}`);
    },
  ],
  'card names another endpoint': [
    2,
    (installation, choices) => {
      const agent = choices.service(({ upstream }) => upstream.endpoint)?.upstream;
      if (!agent) return undefined;
      const others = installation.upstreams.filter(({ endpoint }) => endpoint);
      agent.namedEndpoint = choices.one(others).endpoint;
      return refresh(installation, choices, agent, `names ${agent.namedEndpoint}`);
    },
  ],
  approve: [2, intervention('approve-drift', ({ record }) => record?.drift)],
  pin: [
    3,
    intervention(
      'pin',
      ({ record }) => record,
      (choices, { revision }) => ({ revision: Math.max(1, revision - choices.one([0, 1, 2])) }),
    ),
  ],
  unpin: [2, intervention('unpin', ({ record }) => record?.pinnedRevision)],
  quarantine: [
    2,
    onService(
      async (installation, choices, { stored, upstream, record }) => {
        const actor = choices.one([...TEAMS, 'admin', 'admin']);
        const step = await call(installation, actor, 'POST', `/services/${stored.name}/quarantine`);
        const { model } = installation;
        if (step.done && actor === 'admin' && !model.quarantines.has(stored.name))
          model.quarantines.set(
            stored.name,
            record.version === stored.version ? upstream : undefined,
          );
        return step;
      },
      ({ record }) => record,
    ),
  ],
  release: [
    3,
    onService(
      async (installation, choices, { stored }) => {
        const actor = choices.one([stored.owner, 'admin']);
        const step = await call(installation, actor, 'POST', `/services/${stored.name}/release`);
        // Ending one ends it for the names that share its upstream.
        if (step.done && actor === 'admin') installation.model.quarantines = new Map();
        return step;
      },
      ({ record }) => record?.quarantine,
    ),
  ],
  'team file': [
    3,
    async (installation, choices) => {
      const team = choices.one(TEAMS);
      const names = NAMES.filter(() => choices.sometimes());
      const services = names.map((name) => choices.newDeclaration(team, team, name));
      await installation.saveTeamFile(team, services);
      return { actor: team, readsFiles: true, what: JSON.stringify(services) };
    },
  ],
  apply: [
    2,
    (installation, choices) => {
      const team = choices.one(TEAMS);
      const services = [choices.newDeclaration(team, team)];
      return call(installation, team, 'POST', '/apply', { services, confirmRemoval: true });
    },
  ],
  restart: [
    1,
    async ({ waypost }) => {
      await Promise.all(waypost.processes.map((one) => one.restart()));
      return { actor: 'operator', readsFiles: true, what: '' };
    },
  ],
  backup: [
    1,
    async ({ waypost, backups, model }) => {
      const file = join(waypost.folder, `backup-${backups.length}.gz`);
      expect(await waypost.run(['backup', file])).toMatchObject({ status: 0 });
      backups.push({ file, quarantines: new Map(model.quarantines) });
      return { actor: 'operator', what: `number ${backups.length}` };
    },
  ],
  restore: [
    1,
    async ({ waypost, backups, model }, choices) => {
      if (backups.length === 0) return undefined;
      const backup = choices.one(backups);
      expect(await waypost.run(['restore', backup.file, '--replace'])).toMatchObject({ status: 0 });
      model.quarantines = new Map(backup.quarantines);
      return { actor: 'admin', what: `number ${backups.indexOf(backup) + 1}` };
    },
  ],
  'partner publishes': [
    2,
    async (installation, choices) => {
      const versions = PARTNER_VERSIONS.filter(() => !choices.sometimes());
      publishPartner(installation.publisher, versions);
      const [source] = (await installation.ask('admin', 'GET', '/api/v1/sources')).json.items;
      await call(installation, 'admin', 'POST', `/sources/${source.id}/refresh`);
      return { actor: 'partner', what: versions.join() };
    },
  ],
  "quarantine or release of a partner's version": [
    2,
    async (installation, choices) => {
      const path = `/api/v1/services?identifier=${PARTNER_SERVICE}`;
      const { items } = (await installation.ask('admin', 'GET', path)).json;
      if (items.length === 0) return undefined;
      const byVersion = items.toSorted((a, b) => a.version.localeCompare(b.version));
      const { id, quarantine } = byVersion.find((one) => one.quarantine) ?? choices.one(byVersion);
      const action = quarantine ? 'release' : 'quarantine';
      return call(installation, 'admin', 'POST', `/services/${id}/${action}`);
    },
  ],
};
