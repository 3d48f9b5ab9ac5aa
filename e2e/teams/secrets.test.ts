import { createHash } from 'node:crypto';
import {
  eventually,
  runWaypost,
  startIssuer,
  startMcpServer,
  useTempFolders,
} from '@waypost/testing';
import { writeFileSync } from 'node:fs';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { MCP_HEADERS, toolCall } from '../calls/helpers';
import { useEstate } from '../gateway/estate';

const [FIRST, SECOND, OF_SALES] = ['first-key-of-hr', 'second-key-of-hr', 'the-key-of-sales'];
const tools = [{ name: 'read_payslip', description: 'Reads a payslip' }];
const key = { headers: { Authorization: 'Bearer ${secret:key}' } };

/** An MCP server whose every answer is an error that repeats the credential. */
async function startEcho() {
  const answer = async (request, response) => {
    const { id } = (await json(request).catch(() => ({}))) as any;
    const error = { code: -32001, message: `Invalid: ${request.headers.authorization}` };
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ jsonrpc: '2.0', id, error }));
  };
  const server = createServer((request, response) => void answer(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as any;
  const stop = async () => server.close().closeAllConnections();
  return { port, origin: `http://127.0.0.1:${port}`, stop, close: stop };
}

let echo, payroll, ledger, elsewhere, issuer, hr, sales, checks;
const estate = useEstate(async () => {
  issuer = await startIssuer({ clients: { waypost: 'client-secret-of-hr' } });
  payroll = await startMcpServer({ tools, protection: { token: FIRST } });
  ledger = await startMcpServer({ tools, protection: { token: issuer.accepts } });
  elsewhere = await startMcpServer({ tools });
  echo = await startEcho();
  return { servers: [issuer, payroll, ledger, elsewhere, echo] };
});
const newFolder = useTempFolders();

const service = (mcp = {}, more = {}) => ({
  name: 'payroll',
  visibility: 'private',
  health: { every: '5s' },
  mcp: { url: payroll.endpoint, proxy: true, readWith: key, callWith: key, ...mcp },
  ...more,
});
const run = (token, args, input?) =>
  runWaypost(args, { env: { WAYPOST_URL: estate.gateway.url, WAYPOST_TOKEN: token }, input });
const set = (token, name, value) => estate.as(token).setSecret({ name, body: { value } });
const call = (gateway, token, name = 'payroll') =>
  gateway.ask('POST', `/agents/${name}/mcp`, {
    token,
    body: toolCall('read_payslip'),
    headers: MCP_HEADERS,
  });
const declared = () => estate.admin.getDeclaration({ id: 'payroll' });
const sent = (server) => JSON.stringify(server.takeRequests());
const events = async (action) =>
  (await estate.admin.listAudit({ action, order: 'oldest' })).items.filter(
    (event) => event.action === action || !/\.(?:listed|used)$/.test(event.action),
  );

beforeAll(async () => {
  hr = await estate.token('owner', ['hr']);
  sales = await estate.token('owner', ['sales']);
  const body = { name: 'checks', role: 'owner', teams: ['hr'], only: 'plan' };
  checks = await estate.admin.createToken({ body });
});

describe("a team's secret", () => {
  it("is a problem while it is missing, and another team's does not stand in", async () => {
    await set(sales, 'key', OF_SALES);
    const body = { services: [service({ tools })] };
    const { warnings } = await estate.as(hr).plan({ body });
    expect(warnings[0]).toMatchObject({ name: 'payroll', code: 'secret-missing' });
    await estate.as(hr).apply({ body });
    await estate.settled();
    expect((await call(estate, hr)).status).toBe(502);

    await estate.as(hr).apply({ body: { services: [service()] } });
    await estate.settled();
    const { problems, declaration } = await declared();
    expect(problems[0]).toMatchObject({
      code: 'secret-missing',
      message: expect.stringContaining('waypost secrets set key --team hr'),
    });
    expect(declaration.mcp).toMatchObject({ readWith: key, callWith: key });
    expect(sent(payroll)).not.toMatch(/secret:|sales/);
  });

  it('is read from standard input, and takes effect in reads, probes and calls', async () => {
    const { status, stdout, stderr } = await run(hr, ['secrets', 'set', 'key'], `\ufeff${FIRST}\n`);
    expect([status, stdout, stderr]).toEqual([0, expect.stringContaining('in payroll'), '']);
    await estate.settled();
    expect(await declared()).toMatchObject({ state: 'ok' });
    expect((await call(estate, hr)).status).toBe(200);
    await eventually(async () =>
      expect((await estate.admin.getService({ id: 'payroll' })).health).toBe('up'),
    );
  });

  it('is rotated on every gateway without a new declaration', async () => {
    const replica = await estate.replica();
    payroll.options.protection = { token: SECOND };
    await set(hr, 'key', SECOND);
    await estate.settled();
    expect([(await call(estate, hr)).status, (await call(replica, hr)).status]).toEqual([200, 200]);
    expect(await declared()).toMatchObject({ state: 'ok' });
  });

  it('serves as a client secret', async () => {
    await set(hr, 'client', 'client-secret-of-hr');
    const oauth = { issuer: issuer.origin, clientId: 'waypost', clientSecret: '${secret:client}' };
    const mcp = { url: ledger.endpoint, readWith: { oauth }, callWith: { oauth } };
    await estate.as(hr).declareService({ id: 'ledger', body: service(mcp, { name: 'ledger' }) });
    await estate.settled();
    expect((await call(estate, hr, 'ledger')).status).toBe(200);
  });

  it("serves its team's preview, and is kept from another's", async () => {
    const own = await estate.as(hr).preview({ body: { declaration: service() } });
    expect(own.service.interfaces[0].capabilities).toHaveLength(1);
    expect(JSON.stringify(own)).not.toContain(SECOND);

    const declaration = service({ url: elsewhere.endpoint }, { owner: 'hr' });
    const { problems } = await estate.as(sales).preview({ body: { declaration } });
    expect(problems[0]).toMatchObject({ code: 'secret-withheld' });
    expect(elsewhere.takeRequests()).toEqual([]);
  });

  it('is left out of an error that repeats it', async () => {
    const planned = await estate
      .as(hr)
      .plan({ body: { services: [service({ url: `${echo.origin}/mcp` })] } });
    expect(planned.unreachable[0].message).toContain('Bearer [redacted]');
    expect(JSON.stringify(planned)).not.toContain(SECOND);
  });

  it('is listed, set and removed by its own team, and stays while it is in use', async () => {
    expect((await run(hr, ['secrets'])).stdout).toMatch(/client +hr +ledger.*\nkey +hr +payroll/);
    expect((await estate.as(sales).listSecrets({})).items).toMatchObject([{ team: 'sales' }]);
    const ask = (token, method, path, body?) =>
      estate.ask(method, `/api/v1/secrets${path}`, { token, body });
    const several = await estate.token('owner', ['hr', 'sales']);
    const answers = [
      await ask(sales, 'GET', '?team=hr'),
      await ask(sales, 'PUT', '/key?team=hr', { value: 'x' }),
      await ask(sales, 'DELETE', '/key?team=hr'),
      await ask(several, 'PUT', '/key', { value: 'x' }),
      await ask(hr, 'PUT', '/key', { value: 'x'.repeat(8193) }),
      await ask(hr, 'PUT', '/key', { value: `${FIRST}\r\nHost: elsewhere` }),
      await ask(hr, 'PUT', '/key', `{"value": ${FIRST}}`),
      await ask(hr, 'DELETE', '/key'),
      await ask(hr, 'DELETE', '/none'),
    ];
    expect(answers.map(({ status }) => status)).toEqual([
      403, 403, 403, 400, 400, 400, 400, 409, 404,
    ]);
    expect(answers[7].json.code).toBe('secret-in-use');
    expect(JSON.stringify(answers)).not.toContain('first-');
    expect((await run(several, ['secrets', 'remove', 'key', '--team', 'sales'])).status).toBe(0);
  });
});

describe('a token that is limited to plan', () => {
  const plan = (token, declaration) =>
    estate.as(token).plan({ body: { services: [declaration], needs: [{ need: 'payslip' }] } });

  it("plans a team's file with its needs, and says what it is", async () => {
    const [file, needs] = ['hr.yaml', 'needs.yaml'].map((name) => join(newFolder(), name));
    writeFileSync(file, JSON.stringify([service({}, { title: 'Pay' })]));
    writeFileSync(needs, JSON.stringify([{ need: 'reads a payslip', expect: 'payroll' }]));
    expect(
      await run(checks.token, [
        'plan',
        file,
        '--test',
        needs,
        '--fail-on',
        'unreachable',
        '--format',
        'markdown',
      ]),
    ).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('1 to change'),
    });
    expect(await estate.as(checks.token).getSession()).toMatchObject({ only: 'plan' });
    expect((await estate.admin.listTokens({})).items).toContainEqual(
      expect.objectContaining({ name: 'checks', only: 'plan' }),
    );
  });

  it('sends a secret only where it already goes', async () => {
    payroll.takeRequests();
    const same = await plan(checks.token, service({}, { title: 'Pay' }));
    expect(same.warnings).toBeUndefined();
    expect(sent(payroll)).toContain(SECOND);

    const oauth = { issuer: elsewhere.origin, clientId: 'a', clientSecret: '${secret:client}' };
    for (const mcp of [
      { url: elsewhere.endpoint },
      { url: `${payroll.endpoint}/other` },
      { readWith: { headers: { ...key.headers, 'X-Route-To': 'other' } } },
      { url: ledger.endpoint, readWith: { oauth } },
    ]) {
      const { warnings } = await plan(checks.token, service(mcp));
      expect(warnings).toMatchObject([{ code: 'secret-withheld' }]);
    }
    expect(elsewhere.takeRequests()).toEqual([]);
    expect(sent(payroll)).not.toContain('other');

    await plan(hr, service({ url: elsewhere.endpoint }));
    expect(sent(elsewhere)).toContain(SECOND);
    const uses = (await events('secret.used')).filter(
      ({ details }) => details.origin === elsewhere.origin,
    );
    expect(uses).toMatchObject([{ subject: 'key', owner: 'hr', details: { service: 'payroll' } }]);
  });

  it('counts a service as unreachable when a secret for its calls is missing', async () => {
    const callWith = { headers: { Authorization: 'Bearer ${secret:kye}' } };
    expect((await plan(checks.token, service({ callWith }))).unreachable).toEqual([
      { service: 'payroll', protocol: 'mcp', message: expect.stringContaining('no secret "kye"') },
    ]);
  });

  it('sends no environment variable to a new address, whatever the file says it is', async () => {
    const host = { name: 'A', domain: 'example.com', publicUrl: 'https://example.com' };
    const readWith = { headers: { 'X-Key': '${WAYPOST_TOKEN}' } };
    const config = (url) =>
      JSON.stringify({ host, services: [service({ url, readWith }, { owner: 'hr' })] });
    const [file, needs] = ['hr.yaml', 'needs.yaml'].map((name) => join(newFolder(), name));
    writeFileSync(file, config(elsewhere.endpoint));
    expect(
      await Promise.all([
        run(checks.token, ['plan', file]),
        run(hr, ['plan', file, '--owner', 'hr']),
        run(checks.token, ['plan', '--config', file]),
      ]),
    ).toMatchObject(
      ["a team's file", "a team's file", 'has not been applied'].map((text) => ({
        status: 1,
        stderr: expect.stringContaining(text),
      })),
    );
    expect(elsewhere.takeRequests()).toEqual([]);

    writeFileSync(file, config(payroll.endpoint));
    writeFileSync(needs, JSON.stringify([{ need: '${WAYPOST_TOKEN}', expect: 'payroll' }]));
    expect(await run(checks.token, ['plan', '--config', file, '--test', needs])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('is not expanded'),
    });
    expect(sent(payroll)).toContain(checks.token);
  });

  it("gets nothing of its team's from any other route", async () => {
    const open = ['GET /api/v1/me', 'POST /api/v1/plan', 'POST /api/v1/validate'];
    const routes = estate.gateway.routes.filter(
      ({ method, url }) => method !== 'HEAD' && !open.includes(`${method} ${url}`),
    );
    const admitted = [];
    for (const { method, url } of routes) {
      const path = url.replace(/:\w+|\*/g, 'payroll');
      const ask = (headers = {}) => estate.ask(method, path, { headers });
      const { status, text } = await ask({ 'waypost-authorization': `Bearer ${checks.token}` });
      // The routes that ignore tokens answer as they do to anyone.
      if (status === 403 || (status === (await ask()).status && !text.includes('ledger'))) continue;
      admitted.push(`${method} ${url}`);
    }
    expect(admitted).toEqual([]);
    expect((await call(estate, checks.token)).status).toBe(404);
  });

  it('is not found by the hash that the first release looks for', async () => {
    const hash = createHash('sha256').update(checks.token).digest('hex');
    const rows = await estate.db.selectFrom('tokens').select(['id', 'hash']).execute();
    expect(rows.map(({ id }) => id)).toContain(checks.id);
    expect(rows.map((row) => row.hash)).not.toContain(hash);
  });

  it('is in the audit trail, from its making to its end', async () => {
    await estate.admin.revokeToken({ id: checks.id });
    const details = { id: checks.id, role: 'owner', teams: 'hr', expiresAt: checks.expiresAt };
    expect((await events('token')).filter(({ subject }) => subject === 'checks')).toMatchObject([
      { action: 'token.created', details },
      { action: 'token.revoked', details },
    ]);
    expect((await estate.ask('GET', '/api/v1/me', { token: checks.token })).status).toBe(401);
  });
});

it("is kept from an admin's lone file that is not named after its team", async () => {
  const file = join(newFolder(), 'sales-extra.yaml');
  writeFileSync(
    file,
    JSON.stringify({ owner: 'hr', services: [service({ url: elsewhere.endpoint })] }),
  );
  expect(await run(await estate.token('admin'), ['plan', file])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("cannot use that team's secrets"),
  });
  expect(elsewhere.takeRequests()).toEqual([]);
});

it('stays behind when its service moves to another team', async () => {
  await estate.admin.apply({
    body: { services: [service({}, { owner: 'sales', title: 'Ours' })] },
  });
  await estate.settled();
  payroll.takeRequests();
  expect((await declared()).problems[0]).toMatchObject({ code: 'secret-missing' });
  expect((await call(estate, await estate.token('admin'))).status).toBe(502);
  await estate.admin.refreshService({ id: 'payroll' });
  await estate.settled();
  expect(sent(payroll)).not.toContain(SECOND);
});

it('leaves events in the audit trail, and its value in no table and no log', async () => {
  expect(await events('secret')).toMatchObject([
    { action: 'secret.set', subject: 'key', owner: 'sales' },
    { action: 'secret.set', subject: 'key', owner: 'hr', details: { replaced: false } },
    { action: 'secret.set', subject: 'key', owner: 'hr', details: { replaced: true } },
    { action: 'secret.set', subject: 'client' },
    { action: 'secret.removed', subject: 'key', owner: 'sales' },
  ]);
  let written = estate.logs.join('');
  await estate.store.backups.dump(async (part) => void (written += part));
  expect(written).not.toMatch(/-of-(?:hr|sales)/);
});
