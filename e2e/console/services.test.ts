import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describeNeeding, eventually, findProgram, startMcpServer } from '@waypost/testing';
import { describeWithChromium, settled } from './browser';
import { MARKUP, SCRIPT_URL } from './deployment';
import { button, confirm, copy, link, returnToTab, textOf } from './locators';
import { useConsole } from './use-console';

describeWithChromium('services in the console', () => {
  const { deployment, open } = useConsole();

  it('narrows the services by search and facet, in the URL', async () => {
    const page = await open('/services');
    const names = () => page.getByRole('table').getByRole('link').allInnerTexts();
    await page.getByRole('group', { name: 'Owner' }).getByText('finance').click();
    await eventually(async () => expect(await names()).toEqual(['rates']));
    await page.reload();
    await eventually(async () => expect(await names()).toEqual(['rates']));

    await button(page, 'Clear filters').click();
    await page.keyboard.type('/refund');
    await eventually(async () => expect(await names()).toEqual(['Billing']));
    expect(page.url()).toBe(`${deployment().url}/console/services?q=refund`);
  });

  it("lists one source's services alone", async () => {
    const [{ id }] = (await deployment().api.listSources({ q: 'partner' })).items;
    const page = await open(`/services?source=${id}`);
    expect(await page.getByRole('table').getByRole('link').allInnerTexts()).toEqual([
      'customs',
      'freight',
    ]);
  });

  it('finds a service by the start of its name, even in quarantine', async () => {
    const { api, idle } = deployment();
    const [{ id }] = (await api.listServices({ q: 'freight' })).items;
    await api.quarantineService({ id, body: {} });
    await idle();
    const page = await open('/services?q=Frei');
    expect(await textOf(page.locator('tbody'))).toMatch(/^freight\s+Quarantined/);

    const anonymous = await fetch(`${deployment().url}/api/v1/services?q=Frei`);
    expect(await anonymous.json()).toMatchObject({ total: 0 });
  });

  it('leads from the overview to a drift, approves it, and keeps it in the history', async () => {
    await deployment().drift('Converts an amount of gold between currencies');
    const page = await open('/');
    await link(page.getByRole('listitem').filter({ hasText: 'Awaits review' }), 'rates').click();
    expect([await textOf(page.locator('del')), await textOf(page.locator('ins'))]).toEqual([
      'money',
      'gold',
    ]);

    await button(page, 'Approve').click();
    await page.getByText('A change awaits review').waitFor({ state: 'detached' });
    const { interfaces } = await deployment().api.getService({ id: 'rates' });
    expect(interfaces[0].capabilities[0].description).toContain('gold');

    await link(page, 'History').click();
    const update = page.getByRole('listitem').filter({ hasText: /^Updated/ });
    expect(await textOf(update.locator('ins'))).toBe('gold');
  });

  it('does not approve a drift that replaced the one on screen', async () => {
    await deployment().drift('Converts tin');
    const page = await open('/services/rates');
    await button(page, 'Approve').waitFor();
    await deployment().drift('Converts lead');
    await returnToTab(page);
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
      await page.getByText('find_page', { exact: true }).waitFor();

      await page.getByLabel('Name').fill('rates');
      await button(page, 'Add service').click();
      expect(await textOf(page.getByRole('alert'))).toContain('A service named rates exists');

      await page.getByLabel('Name').fill('handbook');
      await button(page, 'Add service').click();
      await link(page, 'Connect').click();
      expect(Object.values(JSON.parse(await copy(page, 'Copy mcp.json')).mcpServers)).toEqual([
        { type: 'http', url: server.endpoint },
      ]);
    } finally {
      await server.stop();
    }
  });

  it('adds a service that lists its tools only for a credential', async () => {
    const server = await startMcpServer({
      name: 'vault',
      tools: [{ name: 'open_safe' }],
      protection: { token: 'sesame' },
    });
    try {
      const page = await open('/add-service');
      await page.getByLabel('URL of the agent').fill(server.endpoint);
      await button(page, 'Preview').click();
      await page.getByLabel('Authorization header').fill('Bearer sesame');
      await button(page, 'Read again').click();
      await page.getByText('open_safe', { exact: true }).waitFor();

      await page.getByLabel('Name').fill('vault');
      await button(page, 'Add service').click();
      await link(page, 'Connect').waitFor();
      expect(await textOf(page.locator('main'))).toContain('open_safe');
    } finally {
      await server.stop();
    }
  });

  it('edits a declaration, and says which member is wrong', async () => {
    const body = { name: 'notes', mcp: { url: 'https://notes.example/mcp', tools: [] } };
    await deployment().api.declareService({ id: 'notes', body });
    await deployment().idle();
    const page = await open('/services/notes/declaration');
    await button(page, 'Edit').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('radio', { name: 'JSON' }).click();
    await dialog.getByRole('textbox').fill(JSON.stringify({ ...body, maturity: 'ripe' }));
    await button(dialog, 'Save').click();
    expect(await textOf(dialog.getByRole('alert'))).toContain('maturity');

    await dialog.getByRole('textbox').fill(JSON.stringify({ ...body, title: 'Field notes' }));
    await confirm(page, 'Save');
    await page.getByRole('heading', { level: 1, name: 'Field notes' }).waitFor();
  });

  it("keeps what was typed when someone else's edit came first", async () => {
    const { api, idle } = deployment();
    const body = { health: false, mcp: { url: 'https://memos.example/mcp', tools: [] } };
    await api.declareService({ id: 'memos', body });
    await idle();
    const page = await open('/services/memos/declaration');
    await button(page, 'Edit').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('radio', { name: 'JSON' }).click();
    await dialog.getByRole('textbox').fill(JSON.stringify({ ...body, title: 'Mine' }));
    await api.declareService({ id: 'memos', body: { ...body, visibility: 'private' } });
    await button(dialog, 'Save').click();
    await dialog.getByText('They changed visibility').waitFor();
    expect(await dialog.getByRole('textbox').inputValue()).toContain('Mine');

    const merged = { ...body, title: 'Mine', visibility: 'private' };
    await dialog.getByRole('textbox').fill(JSON.stringify(merged));
    await button(dialog, 'I have merged it').click();
    await confirm(page, 'Save');
    expect((await api.getDeclaration({ id: 'memos' })).declaration).toMatchObject(merged);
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
    const billing = () => deployment().api.getService({ id: 'billing' });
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
});
