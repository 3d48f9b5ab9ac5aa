import { eventually, startPublisher, startWaypost } from '@waypost/testing';
import { request } from 'undici';
import { Model, TEAMS } from './model';
import { agentOf, mcpServerOf, PARTNER, PARTNER_VERSIONS, publishPartner } from './upstreams';

const PATIENCE = { timeoutMs: 120_000, everyMs: 50 };

/** A watching Waypost with two teams, their upstreams and an outside publisher. */
export async function startInstallation(mode) {
  const model = new Model();
  const publisher = await startPublisher();
  publishPartner(publisher, PARTNER_VERSIONS.slice(0, 3));
  const upstreams: any[] = [];
  for (const team of TEAMS) {
    upstreams.push(
      agentOf(publisher, team, `${team}-first`, model.marker()),
      agentOf(publisher, team, `${team}-second`, model.marker()),
      await mcpServerOf(team, `${team}-tools`, model.marker()),
    );
  }
  const servers = upstreams.flatMap(({ server }) => server ?? []);
  const waypost = await startWaypost({
    mode,
    args: ['--watch'],
    config: {
      network: { ...publisher.network(), allow: ['127.0.0.1'] },
      limits: { hostRequestsPerSecond: 10_000, anonymousRequestsPerSecond: 100_000 },
      mcp: { call: true },
      services: 'teams',
      sources: [PARTNER],
    },
    files: Object.fromEntries(TEAMS.map((team) => [`teams/${team}.yaml`, { services: [] }])),
  });

  const tokens = { admin: waypost.adminToken };
  for (const team of TEAMS) {
    // One label for both, since a label must not stand for an identity.
    const body = { name: 'ci', role: 'owner', teams: [team] };
    tokens[team] = (await waypost.api<any>('POST', '/tokens', { body })).body.token;
  }

  /** As the admin, a team or `anonymous`. */
  async function ask(caller, method, path, body?) {
    const answer = await request(waypost.url + path, {
      method,
      headers: {
        ...(tokens[caller] && { 'waypost-authorization': `Bearer ${tokens[caller]}` }),
        ...(body && { 'content-type': 'application/json' }),
        accept: 'application/json, text/event-stream',
      },
      body: JSON.stringify(body),
    });
    const text = await answer.body.text();
    const data = /^data: (.*)$/m.exec(text)?.[1] ?? text;
    return { status: answer.statusCode, text, json: /^[[{]/.test(data) ? JSON.parse(data) : {} };
  }

  let saves = 0;
  return {
    model,
    publisher,
    upstreams,
    waypost,
    ask,
    backups: [] as any[],
    settled: () => waypost.settled(PATIENCE),

    /** A third team's file is saved last, and its taking effect shows that all have been read. */
    async saveTeamFile(team, services) {
      model.files[team] = services;
      await waypost.writeFile(`teams/${team}.yaml`, { services });
      const version = `1.0.${++saves}`;
      const mcp = { url: 'https://clock.example/mcp', tools: [] };
      await waypost.writeFile('teams/platform.yaml', [
        { name: 'clock', version, visibility: 'private', health: false, mcp },
      ]);
      await eventually(async () => {
        const { json } = await ask('admin', 'GET', '/api/v1/declarations/clock');
        if (json.declaration?.version !== version)
          throw new Error(`The team files were not applied.\n${waypost.logs(10)}`);
      });
    },

    /** The teams' services as the admin sees them, by name. */
    async services() {
      const items = async (path) => (await ask('admin', 'GET', `/api/v1${path}`)).json.items;
      const records = await items('/services?hosted=true');
      const declared = (await items('/declarations')).filter(({ name }) => name !== 'clock');
      return new Map<string, any>(
        declared.map(({ name, declaration, managedBy }) => [
          name,
          {
            ...model.sent.get(declaration.title),
            stored: declaration,
            managedBy,
            record: records.find(({ id }) => id === name),
          },
        ]),
      );
    },

    close: () =>
      Promise.all([waypost.close(), ...[publisher, ...servers].map((one) => one.stop())]),
  };
}
