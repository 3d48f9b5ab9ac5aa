import { generateSigningKey } from '@waypost/cards';
import { OPERATOR } from '@waypost/catalog';
import { createClient } from '@waypost/client';
import { startCrawler } from '@waypost/crawler';
import { startGateway } from '@waypost/gateway';
import { startMatcher } from '@waypost/matcher';
import { settingsSchema } from '@waypost/model';
import { openEmbeddedQueues } from '@waypost/queues';
import { createLogger, ProcessHealth, Registry, ROLES } from '@waypost/runtime';
import { openStore, reportProcess } from '@waypost/store';
import { openTestDatabase, SECRET_KEY, SETTINGS } from '@waypost/store/testing';
import { eventually, startPublisher } from '@waypost/testing';
import { request } from 'undici';

export const ADMIN_TOKEN = 'the-admin-token-of-these-tests';

/** A service that is declared in full, so that nothing has to run behind it. */
export function staticService(name, origin = `https://${name}.example`) {
  return {
    name,
    description: 'Refunds orders and finds invoices',
    health: false,
    a2a: { url: `${origin}/a2a`, skills: [{ name: 'Refund', description: 'Refund an order' }] },
    mcp: { url: `${origin}/mcp`, tools: [{ name: 'find_invoice' }] },
  };
}

/** Sends exactly the headers that it is given. A body that is not a string is sent as JSON. */
function askerOf(url) {
  return async (method, path, { token, body, headers }: any = {}) => {
    const answer = await request(url + path, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    const text = await answer.body.text();
    const isJson = text !== '' && String(answer.headers['content-type']).includes('json');
    return {
      status: answer.statusCode,
      headers: answer.headers,
      text,
      json: isJson ? JSON.parse(text) : undefined,
    };
  };
}

async function openEmbeddedBackends(logger) {
  const database = await openTestDatabase();
  return { database, queues: openEmbeddedQueues({ logger }) };
}

/**
 * Every role in this process, for the tests of one file. Unlike the built command, it lets them
 * read the gateway's routes, its log and the store's rows. Every `*.example` host is its publisher,
 * and API callers may also name the `servers`.
 */
export function useEstate(describeEstate) {
  const estate: any = { logs: [] };
  const opened = [];
  const keep = (part) => {
    opened.push(part);
    return part;
  };

  beforeAll(async () => {
    const publisher = keep(await startPublisher());
    estate.publisher = publisher;
    const {
      servers = [],
      services = [],
      settings,
      signed,
      open = openEmbeddedBackends,
    } = await describeEstate();
    opened.push(...servers);
    const logger = createLogger({
      level: 'debug',
      output: { write: (line) => estate.logs.push(line) },
    });
    const { database, queues } = await open(logger);
    opened.push(database, queues);

    const store = await openStore(database, { secretKey: SECRET_KEY });
    const network = {
      ...publisher.network(),
      allow: servers.flatMap(({ origin }) => origin ?? []),
    };
    estate.settings = settingsSchema.parse({ ...SETTINGS, network, ...settings });
    const wanted = {
      settings: estate.settings,
      services: services.map((declaration) => ({ declaration, namedBy: 'operator' })),
      signingKeys: signed ? [await generateSigningKey()] : [],
    };
    await store.configuration.apply(OPERATOR, wanted, { allowMassRemoval: true });

    const health = new ProcessHealth(logger);
    const backends = () => ({ store, queues, logger, health, metrics: new Registry() });
    keep(reportProcess(store, health, { name: 'estate', roles: ROLES }));
    keep(await startCrawler(backends()));
    const { matcher } = keep(await startMatcher({ ...backends(), model: 'off' }));
    const addGateway = async () =>
      keep(
        await startGateway({
          ...backends(),
          matcher,
          adminToken: ADMIN_TOKEN,
          host: '127.0.0.1',
          port: 0,
        }),
      );
    const gateway = await addGateway();
    const as = (token?) => createClient({ baseUrl: gateway.url, token });
    const admin = as(ADMIN_TOKEN);
    let replica;

    Object.assign(estate, {
      gateway,
      matcher,
      store,
      db: database.kysely,
      health,
      as,
      admin,
      ask: askerOf(gateway.url),
      replica: () => (replica ??= addGateway().then(({ url }) => ({ url, ask: askerOf(url) }))),
      // Asked without a pause, so that a count that falls too early is caught.
      settled: () =>
        eventually(async () => (await admin.getStatus()).pending === 0, { everyMs: 0 }),
      declare: (body) => admin.declareService({ id: body.name, body }),
      token: async (role, teams = []) =>
        (await admin.createToken({ body: { name: [role, ...teams].join('-'), role, teams } }))
          .token,
      dump: async (table) =>
        JSON.stringify(await database.kysely.selectFrom(table).selectAll().execute()),
    });
    await estate.settled();
  }, 180_000);

  afterAll(async () => {
    for (const part of opened.reverse()) await (part.close ?? part.stop).call(part);
  });
  return estate;
}
