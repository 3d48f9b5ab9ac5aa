import { a2aCard } from '@waypost/testing';
import { describeWithChromium } from './browser';
import { button, confirm, copy, link, textOf } from './locators';
import { useConsole } from './use-console';

describeWithChromium('sources, routing, the inspector and access in the console', () => {
  const { deployment, open, openApart } = useConsole();

  it('adds a source, and shows its services and its crawl', async () => {
    deployment().publisher.serveAgents('travel.example', ['flights', 'hotels']);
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

  it('adds a toolset, shows what is wrong with it, edits it and removes it', async () => {
    const { api } = deployment();
    const page = await open('/toolsets');
    await button(page, 'Add toolset').click();
    await page.getByLabel('Name').fill('desk');
    await page.getByRole('textbox', { name: 'Tools' }).fill('nowhere/*\n');
    await confirm(page, 'Add toolset');
    await page.getByText('No hosted service that you can see is named nowhere.').waitFor();
    await page.getByText('/toolsets/desk/mcp').first().waitFor();

    await button(page, 'Edit').click();
    await page.getByRole('textbox', { name: 'Tools' }).fill('nowhere/find as find');
    await confirm(page, 'Save');
    expect((await api.getToolset({ id: 'desk' })).declaration.tools).toEqual([
      { tool: 'nowhere/find', as: 'find' },
    ]);
    await button(page, 'Remove').click();
    await confirm(page, 'Remove');
    await page.getByText('No toolsets yet').waitFor();
  });

  it('edits a source, and keeps the secret that it does not show', async () => {
    const { api, publisher, idle } = deployment();
    publisher.serveAgents('members.example', ['lounge']);
    const headers = { Authorization: 'Bearer sesame' };
    const { id } = await api.addSource({ body: { url: 'members.example', headers } });
    const page = await open(`/sources/${id}`);
    await button(page, 'Edit').click();
    await page.getByLabel('Crawl every').fill('2h');
    await confirm(page, 'Save');
    await page.getByText('2h', { exact: true }).waitFor();

    await api.refreshSource({ id });
    await idle();
    const sent = publisher.requests.findLast(({ host }) => host === 'members.example');
    expect(sent.headers.authorization).toBe('Bearer sesame');
  });

  it('shows what would be removed before it releases a hold', async () => {
    const id = await deployment().hold('shrinking.example', ['ledger', 'audit']);
    const page = await open(`/sources/${id}`);
    await button(page, 'Review and release').click();
    const going = await textOf(page.getByRole('list', { name: 'Services that would be removed' }));
    expect(going).toContain('urn:air:shrinking.example:ledger');

    await confirm(page, 'Remove these services');
    await page.getByText('No services from this source').waitFor();
    expect(await deployment().api.getSource({ id })).toMatchObject({ state: 'ok', services: 0 });
  });

  it('shows what would be removed before it blocks a domain, and lifts the block', async () => {
    const page = await open('/sources');
    await link(page, 'partner.example').click();
    await button(page, 'Block').click();
    await page.getByText('2 services would be removed').waitFor();
    await confirm(page, 'Block');
    await page.getByText('No services from this source').waitFor();

    await link(page, 'Blocks').click();
    await button(page, 'Lift the block on partner.example').click();
    await confirm(page, 'Lift');
    await page.getByText('Nothing is blocked').waitFor();
    expect((await deployment().api.listBlocks()).total).toBe(0);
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

    const command = await copy(page, 'Copy as curl');
    expect(command).toContain(`curl ${deployment().url}/api/v1/route`);
    expect(command).toContain('{"need":"refund order 1042","require":{"protocol":"mcp"}}');
    expect(command).not.toContain(deployment().token);

    await link(page, 'Link to this decision').click();
    const id = page.url().split('/').at(-1);
    await link(page, 'Past decisions').click();
    await page.getByLabel('Decision id').fill(id);
    await button(page, 'Look up').click();
    expect(await textOf(rejected)).toMatch(/billing[^]*protocol/i);
  });

  it('inspects a domain in rounds, and names the requirement that stops it', async () => {
    const card = a2aCard('solo', 'https://solo.example/a2a');
    const cached = { 'cache-control': 'max-age=600' };
    deployment().publisher.serve('https://solo.example/.well-known/agent-card.json', card, cached);
    const page = await open('/inspector?url=solo.example&repeat=2&everyMs=0');
    expect(deployment().publisher.requests.filter(({ host }) => host === 'solo.example')).toEqual(
      [],
    );

    await button(page, 'Inspect').click();
    await page.getByRole('radio', { name: 'Round 2' }).click();
    await page.getByText('needed no request').waitFor();
    await page.getByText('1 of 1 service met the requirements').waitFor();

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

    const reader = await openApart('/services/billing', { token });
    await link(reader, 'History').waitFor();
    expect(await button(reader, 'Quarantine').or(link(reader, 'Tokens')).count()).toBe(0);

    await button(admin, 'Revoke auditor').click();
    await confirm(admin, 'Revoke');
    await reader.goto(`${deployment().url}/console/`);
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
    expect((await deployment().api.listWebhooks()).items).toMatchObject([
      { url, kinds: ['drift'] },
    ]);

    await button(page, `Remove ${url}`).click();
    await confirm(page, 'Remove');
    await page.getByText('No webhooks yet').waitFor();
  });
});
