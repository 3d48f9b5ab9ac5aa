import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { composeHosted } from '@waypost/cards';
import { OPERATOR, rightsOf, UpstreamOwners } from '@waypost/catalog';
import type { DesiredState } from '@waypost/catalog';
import type { Caller, ServiceDeclaration } from '@waypost/model';
import { loadTeamFile } from '@waypost/runtime';

import type { Store } from '@waypost/store';
import { configuredStore, openTestDatabase, SETTINGS } from '@waypost/store/testing';
import { createTempFolder } from '@waypost/testing';
import type { GrowthCase, Trial } from '../growth-case';

const ADS: Caller = { name: 'ads', role: 'owner', teams: ['ads'] };
const ALLOW_REMOVAL = { allowMassRemoval: true };

function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** All on one host, where every upstream has to be told from every other. */
function service(owner: string, index: number): ServiceDeclaration {
  const name = `${owner}-${index}`;
  return { name, owner, mcp: { url: `https://shared.example/${name}/mcp`, tools: [] } };
}

function servicesOf(owner: string, count: number, file?: string): DesiredState['services'] {
  return times(count, (index) => ({ declaration: service(owner, index), namedBy: 'caller', file }));
}

async function besideOthers(
  others: number,
  work: (store: Store) => Promise<{ kind: string }>,
  once = false,
): Promise<Trial> {
  const database = await openTestDatabase();
  const store = await configuredStore(database);
  await store.configuration.apply(OPERATOR, { services: servicesOf('hr', others) }, ALLOW_REMOVAL);
  return {
    once,
    async run() {
      const outcome = await work(store);
      if (outcome.kind === 'refused') throw new Error(JSON.stringify(outcome));
    },
    close: () => database.close(),
  };
}

function composing(more: Partial<ServiceDeclaration>, tools = 1): Trial {
  const mcp = {
    url: 'http://billing:8080/mcp?apiKey=0123456789abcdef',
    proxy: true,
    tools: times(tools, (index) => ({
      name: `tool_${index}`,
      description: 'See http://billing/a',
    })),
  };
  const declaration = { name: 'billing', mcp, ...more };
  return { run: () => composeHosted({ declaration, readings: {}, settings: SETTINGS }) };
}

async function reading(text: string): Promise<Trial> {
  const folder = createTempFolder();
  const file = join(folder.path, 'ads.yaml');
  await writeFile(file, text);
  return { run: () => loadTeamFile(file), close: () => folder.remove() };
}

const FILE_START = '- name: banner\n  a2a: { url: "https://ads.example" }\n';

export const cases: GrowthCase[] = [
  {
    input: "Services in an owner's plan, beside as many others",
    controlledBy: 'team',
    usual: 200,
    prepare(size) {
      const services = servicesOf('ads', size);
      return besideOthers(size, (store) => store.configuration.plan(rightsOf(ADS), { services }));
    },
  },
  {
    input: "Services in an owner's apply, beside as many others",
    controlledBy: 'team',
    usual: 200,
    prepare(size) {
      const services = servicesOf('ads', size);
      const apply = (store: Store) =>
        store.configuration.apply(rightsOf(ADS), { services }, ALLOW_REMOVAL);
      return besideOthers(size, apply, true);
    },
  },
  {
    input: "Services in a team's file, beside as many others",
    controlledBy: 'team',
    usual: 200,
    prepare(size) {
      const teams = ['ads', 'hr'];
      const wanted = {
        services: teams.flatMap((team) => servicesOf(team, size, `${team}.yaml`)),
        teamFiles: teams.map((team) => ({ name: `${team}.yaml`, team })),
      };
      return besideOthers(size, (store) => store.configuration.plan(OPERATOR, wanted));
    },
  },
  {
    input: 'Services beside one that is edited',
    controlledBy: 'team',
    usual: 200,
    prepare(size) {
      let edits = 0;
      return besideOthers(size, (store) =>
        store.declarations.putService(ADS, { ...service('ads', 0), title: `Edit ${edits++}` }),
      );
    },
  },
  {
    input: "Segments of an upstream's path",
    controlledBy: 'team',
    usual: 50,
    prepare(size) {
      const url = `https://shared.example${'/%61'.repeat(size)}`;
      const holder = { name: 'hr', owner: 'hr', isPrivate: true, declared: [url], dialled: [url] };
      return { run: () => new UpstreamOwners([holder]).isTaken(url, new Set(['ads'])) };
    },
  },
  {
    input: 'Tools in a declaration',
    controlledBy: 'team',
    usual: 500,
    prepare: (size) => composing({}, size),
  },
  {
    input: 'Tags and examples in a declaration',
    controlledBy: 'team',
    usual: 100,
    prepare: (size) => composing({ tags: times(size, String), examples: times(size, String) }),
  },
  {
    input: "Characters of a declared tool's description",
    controlledBy: 'team',
    usual: 100_000,
    prepare(size) {
      const tools = [{ name: 'long', description: 'http://a?b.'.repeat(size / 10) }];
      return composing({ mcp: { url: 'http://billing/mcp?key=0123456789', proxy: true, tools } });
    },
  },
  {
    input: "Keys of one map in a team's file",
    controlledBy: 'team',
    usual: 1000,
    prepare: (size) =>
      reading(`${FILE_START}  metadata:\n${times(size, (index) => `    k${index}: v\n`).join('')}`),
  },
  {
    input: "Aliases in a team's file",
    controlledBy: 'team',
    usual: 1000,
    prepare: (size) =>
      reading(`${FILE_START}  tags:\n    - &tag a\n${'    - *tag\n'.repeat(size)}`),
  },
];
