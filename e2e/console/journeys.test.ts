import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import {
  a2aCard,
  describeNeeding,
  eventually,
  findProgram,
  startMcpServer,
} from '@waypost/testing';
import { describeWithChromium, settled } from './browser';
import { MARKUP, SCRIPT_URL } from './estate';
import { button, confirm, copied, link, textOf } from './locators';
import { useConsole } from './use-console';

describeWithChromium('journeys through the console', () => {
  const { estate, open } = useConsole();

  it('adds a source, and shows its services and its crawl', async () => {
    estate().publisher.serveAgents('travel.example', ['flights', 'hotels']);
    const page = await open('/sources');
    await button(page, 'Add source').click();
    await page.getByLabel('Domain or URL').fill('not a domain');
    await page.keyboard.press('Enter');
    expect(await textOf(page.getByRole('dialog').getByRole('alert'))).toContain(
      'Expected a domain',
    );

    await page.getByLabel('Domain or URL').fill('Travel.Example');
    await confirm(page, 'Add source');
    await link(page, 'flights').waitFor();
    await page.getByText('/cards/hotels.json').waitFor();

    await link(page, 'hotels').click();
    await page.getByText('urn:air:travel.example:hotels').waitFor();
    expect(await page.title()).toBe('hotels · Waypost');
  });

  it('routes a need, says why a service is rejected, and finds the decision later', async () => {
    const page = await open('/routing');
    await page.getByLabel('Need').fill('refund order 1042');
    await page.keyboard.press('Enter');
    expect(await textOf(page.getByRole('list', { name: 'Candidates' }))).toMatch(/billing/i);
    expect(await textOf(page.getByRole('list', { name: 'Evidence' }))).toMatch(/refund/i);

    await button(page, 'MCP').click();
    const rejected = page.getByRole('list', { name: 'Rejected' });
    expect(await textOf(rejected)).toMatch(/billing[^]*protocol/i);

    await button(page, 'Copy as curl').click();
    const command = await copied(page);
    expect(command).toContain(`curl ${estate().url}/api/v1/route`);
    expect(command).toContain('{"need":"refund order 1042","require":{"protocol":"mcp"}}');
    expect(command).not.toContain(estate().token);

    await link(page, 'Link to this decision').click();
    const id = page.url().split('/').at(-1);
    await link(page, 'Past decisions').click();
    await page.getByLabel('Decision id').fill(id);
    await button(page, 'Look up').click();
    expect(await textOf(rejected)).toMatch(/billing[^]*protocol/i);
  });

  it('leads from the overview to a drift, approves it, and keeps it in the history', async () => {
    await estate().drift('Converts an amount of gold between currencies');
    const page = await open('/');
    await link(page.getByRole('listitem').filter({ hasText: 'Awaits review' }), 'rates').click();
    expect([await textOf(page.locator('del')), await textOf(page.locator('ins'))]).toEqual([
      'money',
      'gold',
    ]);

    await button(page, 'Approve').click();
    await page.getByText('A change awaits review').waitFor({ state: 'detached' });
    const { interfaces } = await estate().api.getService({ id: 'rates' });
    expect(interfaces[0].capabilities[0].description).toContain('gold');

    await link(page, 'History').click();
    const update = page.getByRole('listitem').filter({ hasText: /^Updated/ });
    expect(await textOf(update.locator('ins'))).toBe('gold');
  });

  it('does not approve a drift that replaced the one on screen', async () => {
    await estate().drift('Converts tin');
    const page = await open('/services/rates');
    await button(page, 'Approve').waitFor();
    await estate().drift('Converts lead');
    await page.evaluate('dispatchEvent(new Event("visibilitychange"))');
    await page.getByText('The service has changed again').waitFor();
    expect(await button(page, 'Approve').isDisabled()).toBe(true);

    await button(page, 'Show the latest').click();
    expect(await textOf(page.locator('.comparison'))).toContain('lead');
  });

  it('shows a card full of markup as text, and never links a script URL', async () => {
    const page = await open('/services?q=torches');
    await page.getByRole('link', { name: /Trickster/ }).click();
    await page.getByRole('heading', { level: 1, name: /Trickster/ }).waitFor();
    await page.locator('summary').first().click();

    for (const tab of ['Capabilities', 'Connect', 'Cards']) {
      await link(page, tab).click();
      await settled(page);
      expect(await textOf(page.locator('main'))).toContain(MARKUP);
      expect(await page.locator('main :is(img, script, [href^="javascript" i])').count()).toBe(0);
      expect(await link(page, 'link').count()).toBe(0);
    }
    expect(await textOf(page.locator('main'))).toContain(SCRIPT_URL);
  });

  it('adds a service from its URL, after a preview, and never over another', async () => {
    const server = await startMcpServer({ name: 'wiki', tools: [{ name: 'find_page' }] });
    try {
      const page = await open('/add-service');
      await page.getByLabel('URL of the agent').fill(server.endpoint);
      await button(page, 'Preview').click();
      await page.getByText('find_page').waitFor();

      await page.getByLabel('Name').fill('rates');
      await button(page, 'Add service').click();
      expect(await textOf(page.getByRole('alert'))).toContain('A service named rates exists');

      await page.getByLabel('Name').fill('handbook');
      await button(page, 'Add service').click();
      await link(page, 'Connect').click();
      await button(page, 'Copy mcp.json').click();
      expect(Object.values(JSON.parse(await copied(page)).mcpServers)).toEqual([
        { type: 'http', url: server.endpoint },
      ]);
    } finally {
      await server.stop();
    }
  });

  describeNeeding('curl', findProgram('curl') !== undefined)('a snippet', () => {
    it('sends a message that the agent answers', async () => {
      const page = await open('/services/billing/connect');
      const command = await textOf(page.locator('pre'));
      const { stdout } = await promisify(execFile)('sh', ['-c', command], {
        env: { PATH: process.env.PATH },
      });
      expect(JSON.parse(stdout)).toHaveProperty('result');
    });
  });

  it('pins, quarantines and releases a service', async () => {
    const billing = () => estate().api.getService({ id: 'billing' });
    const page = await open('/services/billing');
    await button(page, 'Pin').click();
    await confirm(page, 'Pin');
    await button(page, 'Quarantine').click();
    await page.getByLabel('Reason').fill('Leaks receipts');
    await confirm(page, 'Quarantine');
    await page.getByText('Leaks receipts').waitFor();
    expect(await billing()).toMatchObject({
      pinnedRevision: 1,
      quarantine: { reason: 'Leaks receipts' },
    });

    for (const name of ['Release', 'Unpin']) {
      await button(page, name).click();
      await button(page, name).waitFor({ state: 'detached' });
    }
    expect(await billing()).not.toHaveProperty('quarantine');
    expect(await billing()).not.toHaveProperty('pinnedRevision');
  });

  it('shows what would go before it releases a hold', async () => {
    const id = await estate().hold('shrinking.example', ['ledger', 'audit']);
    const page = await open(`/sources/${id}`);
    await button(page, 'Review and release').click();
    const going = await textOf(page.getByRole('list', { name: 'Services that would go' }));
    expect(going).toContain('urn:air:shrinking.example:ledger');

    await confirm(page, 'Remove these services');
    await page.getByText('No services from this source').waitFor();
    expect(await estate().api.getSource({ id })).toMatchObject({ state: 'ok', services: 0 });
  });

  it('shows what would go before it blocks a domain, and lifts the block', async () => {
    const page = await open('/sources');
    await link(page, 'partner.example').click();
    await button(page, 'Block').click();
    await page.getByText('2 services would go').waitFor();
    await confirm(page, 'Block');
    await page.getByText('No services from this source').waitFor();

    await link(page, 'Blocks').click();
    await button(page, 'Lift the block on partner.example').click();
    await confirm(page, 'Lift');
    await page.getByText('Nothing is blocked').waitFor();
    expect((await estate().api.listBlocks()).total).toBe(0);
  });

  it('inspects a domain in rounds, and names the requirement that stops it', async () => {
    const card = a2aCard('solo', 'https://solo.example/a2a');
    const cached = { 'cache-control': 'max-age=600' };
    estate().publisher.serve('https://solo.example/.well-known/agent-card.json', card, cached);
    const page = await open('/inspector?url=solo.example&repeat=2&everyMs=0');
    expect(estate().publisher.requests.filter(({ host }) => host === 'solo.example')).toEqual([]);

    await button(page, 'Inspect').click();
    await page.getByRole('radio', { name: 'Round 2' }).click();
    await page.getByText('needed no request').waitFor();
    await page.getByText('1 of 1 service fit').waitFor();

    await button(page, 'Push').click();
    await button(page, 'Inspect').click();
    expect(await textOf(page.getByRole('alert'))).toContain('Rejected');
    await page.getByText('requirements-not-met').waitFor();
  });

  it('validates a pasted document', async () => {
    const page = await open('/inspector/validate');
    await page.getByLabel('Document').fill('{"name": ');
    await button(page, 'Validate').click();
    await page.getByText('invalid-json').waitFor();

    await page
      .getByLabel('Document')
      .fill(JSON.stringify(a2aCard('solo', 'https://solo.example/a2a')));
    await button(page, 'Validate').click();
    await page.getByText('A2A card', { exact: true }).waitFor();
    expect(await textOf(page.locator('dl'))).toContain('https://solo.example/a2a');
  });

  it('makes a token that signs in with its role, until it is revoked', async () => {
    const admin = await open('/tokens');
    await button(admin, 'New token').click();
    await admin.getByLabel('Name').fill('auditor');
    await button(admin, 'Make token').click();
    const token = await textOf(admin.getByRole('dialog').locator('pre'));
    await confirm(admin, 'Done');

    const reader = await open('/services/billing', { token });
    await link(reader, 'History').waitFor();
    expect(await button(reader, 'Quarantine').or(link(reader, 'Tokens')).count()).toBe(0);

    await button(admin, 'Revoke auditor').click();
    await confirm(admin, 'Revoke');
    await reader.goto(`${estate().url}/console/`);
    await reader.getByText('Your token is no longer valid').waitFor();
  });

  it('adds a webhook, shows its secret once, and removes it', async () => {
    const url = 'https://hooks.example/waypost';
    const page = await open('/webhooks');
    await button(page, 'Add webhook').click();
    await page.getByLabel('URL').fill(url);
    await button(page, 'Drift').click();
    await button(page.getByRole('dialog'), 'Add webhook').click();
    expect(await textOf(page.getByRole('dialog').locator('pre'))).toMatch(/^whsec_/);
    await confirm(page, 'Done');
    expect((await estate().api.listWebhooks()).items).toMatchObject([{ url, kinds: ['drift'] }]);

    await button(page, `Remove ${url}`).click();
    await confirm(page, 'Remove');
    await page.getByText('No webhooks yet').waitFor();
  });

  it('narrows the services by search and facet, in the URL', async () => {
    const page = await open('/services');
    const names = () => page.getByRole('table').getByRole('link').allInnerTexts();
    await page.getByRole('group', { name: 'Owner' }).getByText('finance').click();
    await eventually(async () => expect(await names()).toEqual(['rates']));
    await page.reload();
    await eventually(async () => expect(await names()).toEqual(['rates']));

    await button(page, 'Clear').click();
    await page.getByRole('searchbox').fill('refund');
    await eventually(async () => expect(await names()).toEqual(['Billing']));
    expect(page.url()).toBe(`${estate().url}/console/services?q=refund`);
  });
});
