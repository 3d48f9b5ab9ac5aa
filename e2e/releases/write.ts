// Writes this release's data set, once, before it is released: `npx tsx e2e/releases/write.ts`
import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { constants } from 'node:zlib';
import { createClient } from '@waypost/client';
import { VERSION } from '@waypost/runtime';
import {
  catalogOf,
  eventually,
  startMcpServer,
  startPublisher,
  startWaypost,
} from '@waypost/testing';
import { create } from 'tar';
import { answersOf, LONG } from './answers';

const folder = join(import.meta.dirname, VERSION);
if (existsSync(folder))
  throw new Error(`Release ${VERSION} has its data set. Raise the version first.`);
const tools = (...names) => names.map((name) => ({ name, description: `Will ${name} an invoice` }));
const declared = (name, ...toolNames) => ({
  health: false as const,
  mcp: { url: `https://${name}.example/mcp`, tools: tools(...toolNames) },
});

const publisher = await startPublisher();
const live = await startMcpServer({ tools: tools('find') });
const leave = await startMcpServer({ tools: tools('book', 'audit') });
publisher.serveAgents('partner.example', ['translate', 'summarise', 'spam']);
publisher.serveAgents('emptied.example', ['forecast']);
publisher.handle('https://hooks.example/changes', (_, response) => response.writeHead(204).end());

const waypost = await startWaypost({
  config: {
    host: { publicUrl: 'https://example.com' },
    network: { ...publisher.network(), allow: ['127.0.0.1'] },
    services: [{ name: 'rates', title: 'Wechselkurse 💱', ...declared('rates', 'convert') }],
    sources: ['emptied.example'],
    retention: { changes: LONG, decisions: LONG, usage: LONG, audit: LONG },
    crawl: { hold: LONG },
  },
});
try {
  const client = createClient({ baseUrl: waypost.url, token: waypost.adminToken });
  const declare = async (id, body) => {
    await client.declareService({ id, body });
    await waypost.settled();
  };

  await client.addSource({ body: { url: 'partner.example', headers: { 'X-Key': 'sesame' } } });
  await declare('payroll', { ...declared('payroll', 'pay'), owner: 'hr', visibility: 'private' });
  await declare('removed', declared('removed', 'shred'));
  await client.removeService({ id: 'removed' });
  await declare('leaky', declared('leaky', 'print'));
  await client.quarantineService({ id: 'leaky', body: { reason: 'Prints too much' } });
  await declare('pinned', declared('pinned', 'send'));
  await declare('pinned', declared('pinned', 'burn'));
  await client.pinService({ id: 'pinned', body: { revision: 1 } });
  await declare('billing', { mcp: { url: live.endpoint }, drift: 'review', health: false });
  live.options.tools = tools('find', 'refund');
  await client.refreshService({ id: 'billing' });

  publisher.serve('https://emptied.example/.well-known/ai-catalog.json', catalogOf([]));
  await client.refreshSource({ id: (await client.listSources({ q: 'emptied' })).items[0]!.id });
  await client.addBlock({ body: { kind: 'identifier', value: 'urn:air:partner.example:spam' } });
  const { token } = await client.createToken({
    body: { name: 'hr robot', role: 'owner', teams: ['hr'], expiresIn: LONG },
  });
  await client.createWebhook({ body: { url: 'https://hooks.example/changes' } });

  const hr = createClient({ baseUrl: waypost.url, token });
  await hr.createWebhook({ body: { url: 'https://hooks.example/changes' } });
  await hr.setSecret({ name: 'leave-key', body: { value: 'open sesame' } });
  await declare('leave', {
    owner: 'hr',
    contact: '#hr-oncall',
    visibility: 'private',
    access: { share: ['sales'], call: ['hr'], callsPerMinute: 600 },
    health: false,
    mcp: {
      url: leave.endpoint,
      proxy: true,
      expose: ['book'],
      readWith: { headers: { 'X-Key': '${secret:leave-key}' } },
      callWith: { headers: { 'X-Key': '${secret:leave-key}' } },
    },
  });
  await hr.declareToolset({
    id: 'people',
    body: { owner: 'hr', tools: ['leave/*', 'payroll/pay'] },
  });
  await client.giveFeedback({ body: { need: 'time off', service: 'leave', capability: 'book' } });
  await client.giveFeedback({ body: { need: 'water the plants', noMatch: true } });
  await hr.giveFeedback({ body: { need: 'euros in yen', service: 'rates' } });
  await waypost.settled();
  const called = await waypost.run(['call', 'leave', 'book'], { env: { WAYPOST_TOKEN: token } });
  if (called.status !== 0) throw new Error(called.stderr);
  await eventually(async () => (await client.getUsage({ id: 'leave' })).total > 0);
  await client.route({ body: { need: 'convert an invoice' } });
  await eventually(async () => (await client.listDecisions()).total > 0);

  const expected = { token, answers: await answersOf(waypost) };
  await mkdir(folder, { recursive: true });
  const backup = await waypost.run(['backup', join(folder, 'backup.gz')]);
  if (backup.status !== 0) throw new Error(backup.stderr);
  await writeFile(join(folder, 'expected.json'), JSON.stringify(expected));

  await waypost.process('gateway').stop();
  const brotli = { params: { [constants.BROTLI_PARAM_LGWIN]: 24 } };
  await create(
    { file: join(folder, 'embedded.tar.br'), cwd: waypost.folder, portable: true, brotli },
    ['waypost.yaml', '.waypost'],
  );
} finally {
  await Promise.all([waypost.close(), publisher.stop(), live.stop(), leave.stop()]);
}
