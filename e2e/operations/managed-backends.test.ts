import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  createTempFolder,
  describeWithPgBouncer,
  describeWithRedis,
  eventually,
  startMcpServer,
  startPgBouncer,
  startPostgres,
  startRedisCluster,
  startWaypost,
} from '@waypost/testing';
import pg from 'pg';
import { generate } from 'selfsigned';
import { HOSTS, inTurn } from '../one-address/helpers';

const QUESTION = { message: 'Which?', requestedSchema: { type: 'object', properties: {} } };

function writeCertificate(folder) {
  const { cert, private: key } = generate([{ name: 'commonName', value: 'localhost' }], {
    keySize: 2048,
    algorithm: 'sha256',
    extensions: [{ name: 'subjectAltName', altNames: [{ type: 2, value: 'localhost' }] }],
  });
  const files = { certFile: join(folder, 'cert.pem'), keyFile: join(folder, 'key.pem') };
  writeFileSync(files.certFile, cert);
  writeFileSync(files.keyFile, key);
  // PgBouncer may run as another user.
  chmodSync(folder, 0o755);
  return files;
}

describeWithRedis('with a private CA, on a Redis Cluster', () => {
  describeWithPgBouncer("and behind PgBouncer, beside another program's tables", () => {
    let folder, postgres, theirs, pooler, redis, server, waypost;
    const routed = async (need) =>
      JSON.stringify((await waypost.api('POST', '/route', { body: { need } })).body.candidates);

    beforeAll(async () => {
      folder = createTempFolder();
      const tls = writeCertificate(folder.path);
      const run = async (_input, { elicit }) => (await elicit(QUESTION)).action;
      [postgres, redis, server] = await Promise.all([
        startPostgres(),
        startRedisCluster({ tls }),
        startMcpServer({
          speaks: 'sessions',
          tools: [{ name: 'refund', description: 'Refunds an order', run }],
        }),
      ]);
      theirs = new pg.Client(postgres.url);
      await theirs.connect();
      await theirs.query(`create table migrations as select 'theirs' as name`);
      pooler = await startPgBouncer(postgres.url, { tls });
      waypost = await startWaypost({
        processes: ['gateway', 'gateway,crawler,matcher'],
        env: {
          WAYPOST_DATABASE_URL: pooler.url,
          WAYPOST_REDIS_URL: redis.url,
          NODE_EXTRA_CA_CERTS: tls.certFile,
        },
        config: {
          network: { allow: ['127.0.0.1'] },
          services: [{ name: 'billing', mcp: { url: server.endpoint, proxy: true } }],
          toolsets: [{ name: 'desk', tools: ['billing/*'] }],
        },
      });
      await waypost.settled();
    });
    afterAll(async () => {
      await Promise.all([waypost?.close(), theirs?.end()]);
      await Promise.all([pooler?.close(), postgres?.close(), redis?.close(), server?.stop()]);
      folder.remove();
    });

    it('crawls, and routes through the queue', async () => {
      expect(await routed('refund an order')).toContain('billing');
    });

    it("takes a user's answer to the gateway that runs the call", async () => {
      const gateways = [0, 1].map((at) => waypost.process('gateway', at).url);
      const fetch = inTurn(gateways, waypost.adminToken);
      const onElicit = () => ({ action: 'decline' });
      const client = await HOSTS.v1(`${waypost.url}/toolsets/desk/mcp`, fetch, { onElicit });
      const result = await client
        .callTool({ name: 'billing_refund' })
        .finally(() => client.close());
      expect(result.content[0].text).toBe('decline');
    });

    it('backs up and restores its own tables alone', async () => {
      for (const words of ['backup saved.gz', 'restore saved.gz --replace'])
        expect(await waypost.run(words.split(' '))).toMatchObject({ status: 0 });
      await eventually(async () => expect(await routed('refund an order')).toContain('billing'));
      expect((await theirs.query('select * from migrations')).rows).toEqual([{ name: 'theirs' }]);
    });

    it('refuses a certificate that it has no reason to trust', async () => {
      const env = { ...waypost.env, WAYPOST_DATABASE_URL: postgres.url, NODE_EXTRA_CA_CERTS: '' };
      const { status, stderr } = await waypost.run(['serve', '--port', '0'], { env });
      expect([status, stderr]).toEqual([1, expect.stringMatching(/Redis.*self.signed/)]);
    });

    it('takes no restriction while a process of the first release is connected', async () => {
      const mcp = { url: server.endpoint, tools: [] };
      const declare = (access) =>
        waypost.api('PUT', '/services/late', { body: { health: false, access, mcp } });
      await theirs.query(`set application_name = 'waypost'`);
      expect((await declare({ share: ['hr'] })).status).toBe(201);
      expect((await declare({ call: ['hr'] })).body).toMatchObject({
        status: 409,
        code: 'upgrade-unfinished',
      });
      expect((await waypost.api('GET', '/status')).body.problems).toMatchObject([
        { part: 'upgrade' },
      ]);

      await theirs.query('reset application_name');
      expect((await declare({ call: ['hr'] })).status).toBe(200);
    });
  });
});
