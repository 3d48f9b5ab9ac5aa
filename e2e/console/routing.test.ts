import { eventually, startMcpServer } from '@waypost/testing';
import type { Page, Route } from 'playwright-core';
import { MCP_CLIENTS } from '../doors/clients';
import { describeWithChromium, displayFaults, seriousViolations } from './browser';
import { button, confirm, copy, link, returnToTab, textOf } from './locators';
import { useConsole } from './use-console';

const tool = (name, description) => ({ name, description, inputSchema: { type: 'object' } });
const SERVERS = {
  ledger: [
    tool('get_invoice', 'Gets the invoice of a customer'),
    tool('close_account', 'Closes the account of a customer'),
    tool('cancel_subscription', 'Cancels a subscription'),
  ],
  weather: [tool('forecast', 'Forecasts rain and sunshine')],
};
const STATIONS = Array.from({ length: 12 }, (_, index) => `station-${index + 10}`);

const verdict = (page: Page) => page.getByRole('region', { name: 'Verdict' });
const row = (page: Page, text: string) => page.getByRole('listitem').filter({ hasText: text });
const notice = (page: Page, text: string) => page.getByRole('status').filter({ hasText: text });
const tick = (page: Page, name: string) =>
  page.getByRole('group', { name: 'ledger' }).getByText(name, { exact: true }).click();
const playground = (need: string, more = '') => `/routing?need=${encodeURIComponent(need)}${more}`;

describeWithChromium('teaching and toolsets in the console, and the front page', () => {
  const { deployment, open, openApart } = useConsole();
  let servers;
  const routeOf = (need) => deployment().api.route({ body: { need } });
  const tokenFor = async (name, role, teams = []) =>
    (await deployment().api.createToken({ body: { name, role, teams } })).token;

  beforeAll(async () => {
    servers = await Promise.all(
      Object.entries(SERVERS).map(([name, tools]) => startMcpServer({ name, tools })),
    );
    const [ledger, weather] = servers.map(({ endpoint }) => ({ url: endpoint, proxy: true }));
    const { api, idle } = deployment();
    await api.declareService({ id: 'ledger', body: { owner: 'finance', mcp: ledger } });
    for (const id of STATIONS)
      await api.declareService({ id, body: { title: 'Weather', mcp: weather } });
    await idle();
  }, 120_000);

  afterAll(() => Promise.all(servers?.map((server) => server.stop()) ?? []));

  it('makes an unsure need sure with one click, and unmatched with another', async () => {
    const need = 'cancel my account';
    const page = await open(playground(need));
    expect(await textOf(verdict(page))).toMatch(/^Unsure: ledger/);
    expect(await displayFaults(page, 'unsure')).toEqual([]);

    await button(page, 'This was the right one').first().click();
    await notice(page, 'Taught: ledger').waitFor();
    expect(await textOf(verdict(page))).toMatch(/^Sure: ledger/);
    expect(await displayFaults(page, 'taught')).toEqual([]);

    await button(page, 'Nothing does this').click();
    await notice(page, 'Taught: no match').waitFor();
    expect(await textOf(verdict(page))).toMatch(/^No match/);
    expect((await routeOf(need)).outcome).toBe('no-match');
  });

  it('shows a verdict and a lesson only beside the need that they are for', async () => {
    const page = await open(playground('juggle some numbers'));
    await button(page, 'Nothing does this').click();
    await notice(page, 'Taught').waitFor();
    await page.getByLabel('Need').fill('refund order 1042');
    expect(await verdict(page).count()).toBe(0);

    const held: Route[] = [];
    await page.route('**/api/v1/route', (route) => held.push(route), { times: 1 });
    await page.keyboard.press('Enter');
    await eventually(() => held.length > 0);
    expect(await verdict(page).count()).toBe(0);
    await held[0].continue();
    expect(await textOf(verdict(page))).toContain('Billing');
    expect(await notice(page, 'Taught').count()).toBe(0);
  });

  it('tells services of one title apart, shows and clears exclude, and names the decision and the token', async () => {
    const page = await open(playground('forecast', '&exclude=station-10&limit=2'));
    const names = page.getByRole('list', { name: 'Candidates' }).getByRole('link');
    expect(await names.allInnerTexts()).toEqual(['Weather (station-11)', 'Weather (station-12)']);
    expect(await page.getByLabel('Exclude').inputValue()).toBe('station-10');
    const href = await link(page, 'Link to this decision').getAttribute('href');
    await page.getByText(`Decision ${href.split('/').at(-1)}`).waitFor();
    await page.getByText('needs your token in $WAYPOST_TOKEN').waitFor();

    await button(page, 'Clear').click();
    await link(page, 'Weather (station-10)').waitFor();
    expect(new URL(page.url()).search).toBe('?need=forecast');
  });

  it('explains why a service lost, and says when a requirement outweighs its lesson', async () => {
    const page = await open(playground('give me my money back', '&protocol=mcp'));
    await button(page, 'Why not…').click();
    await page.getByLabel('Find a service').fill('billing');
    await button(page, 'Billing').waitFor();
    expect(await displayFaults(page, 'why not search')).toEqual([]);
    await button(page, 'Billing').click();
    expect(
      await textOf(page.getByRole('dialog').getByRole('status').filter({ hasText: 'Score' })),
    ).toContain('protocol');
    expect(await displayFaults(page, 'why not')).toEqual([]);

    await confirm(page, 'This was the right one');
    expect(await textOf(notice(page, 'Taught: Billing'))).toContain('still gets another answer');
    await button(page, 'MCP').click();
    await verdict(page).getByText('Sure: Billing').waitFor();
    expect(await textOf(notice(page, 'Taught: Billing'))).not.toContain('another answer');
  });

  it('says that a reader only proposed, and lets the service’s team confirm and remove', async () => {
    const need = 'get the invoice of an account';
    const token = await tokenFor('visitor', 'reader');
    const reader = await openApart(playground(need), { token });
    await button(row(reader, 'ledger'), 'This was the right one').click();
    expect(await textOf(notice(reader, 'Only proposed'))).toContain('or an admin can confirm');
    await button(reader, 'Nothing does this').click();
    expect(await textOf(notice(reader, 'Only proposed: no match'))).toContain('Only an admin');
    await button(row(reader, 'ledger'), 'This was the right one').click();
    await notice(reader, 'Only proposed: ledger').waitFor();
    await link(reader, 'See proposals').click();
    await button(row(reader, need), 'Remove').waitFor();
    expect(await button(reader, 'Confirm').count()).toBe(0);
    expect(await link(reader, 'Gaps').count()).toBe(0);

    const page = await openApart('/routing/lessons', {
      token: await tokenFor('finance-lead', 'owner', ['finance']),
    });
    await button(row(page, need), 'Confirm').waitFor();
    expect(await displayFaults(page, 'lessons')).toEqual([]);
    await button(row(page, need), 'Remove').click();
    expect(await seriousViolations(page)).toEqual([]);
    await confirm(page, 'Cancel');
    await button(row(page, need), 'Confirm').click();
    await page.getByText('The lesson is in effect.').waitFor();
    expect((await routeOf(need)).confidence).toBe(1);

    await page.getByRole('radio', { name: 'Active' }).click();
    await button(row(page, need), 'Remove').click();
    await confirm(page, 'Remove');
    expect((await routeOf(need)).confidence).toBeLessThan(1);
  });

  it('teaches a gap away, in a dialog that outlives a failed save', async () => {
    const need = 'how many yen is that';
    await routeOf(need);
    await eventually(async () =>
      expect((await deployment().api.listGaps()).items.flatMap((gap) => gap.examples)).toContain(
        need,
      ),
    );
    const page = await open('/routing/lessons');
    await link(page, 'Gaps').click();
    await row(page, need).waitFor();
    expect(await displayFaults(page, 'gaps')).toEqual([]);
    await button(row(page, need), 'Teach…').click();
    await page.getByLabel('Find a service').fill('rates');
    await button(page, 'rates').click();
    await page.getByRole('button', { name: 'Capability' }).click();
    await page.getByRole('option', { name: 'convert' }).click();
    await page.goBack();
    await row(page, need).waitFor({ state: 'detached' });
    await page.goForward();
    await page.getByRole('dialog').getByText('convert').first().waitFor();

    await page.route('**/lesson-batches', (route) => route.abort(), { times: 1 });
    await button(page, 'Teach').click();
    expect(await textOf(page.getByRole('alert'))).toContain('does not answer');
    expect(await displayFaults(page, 'teach a gap')).toEqual([]);
    await confirm(page, 'Teach');
    await notice(page, 'Taught: rates › convert').waitFor();
    await row(page, need).waitFor({ state: 'detached' });
    expect(await routeOf(need)).toMatchObject({
      certainty: 'sure',
      candidates: [{ serviceId: 'rates' }],
    });
  });

  it('builds a toolset by searching and ticking, and copies a snippet that lists its tools', async () => {
    const page = await open('/toolsets');
    await button(page, 'Add toolset').click();
    await page.getByRole('textbox', { name: 'Name' }).fill('desk');
    await page.getByLabel('Find tools').fill('forecast');
    await page.getByRole('group', { name: 'ledger' }).waitFor({ state: 'detached' });
    await page
      .getByRole('group', { name: 'station-10' })
      .getByText('forecast', { exact: true })
      .click();
    await page.getByLabel('Find tools').fill('invoice');
    await page.keyboard.press('Enter');
    await tick(page, 'get_invoice');
    expect(await displayFaults(page, 'toolset dialog')).toEqual([]);
    await confirm(page, 'Add toolset');
    await page.getByText('You get 2 tools from it.').waitFor();

    const { url, headers } = JSON.parse(await copy(page, 'Copy mcp.json')).mcpServers.desk;
    expect(Object.keys(headers)).toHaveLength(1);
    const client = await MCP_CLIENTS.v1(url, {
      [Object.keys(headers)[0]]: `Bearer ${deployment().token}`,
    });
    const { tools } = await client.listTools().finally(() => client.close());
    expect(tools.map(({ name }) => name)).toEqual(['station-10_forecast', 'ledger_get_invoice']);
  });

  it('keeps what an edit of a toolset does not touch, and overwrites no newer version', async () => {
    const { api } = deployment();
    const body = {
      title: 'Books',
      access: { share: ['sales'] },
      tools: ['ledger/*', '!ledger/close_account', { tool: 'gone/find', as: 'find' }],
    };
    await api.declareToolset({ id: 'books', body });
    const page = await open('/toolsets/books');
    await button(page, 'Edit').click();
    await tick(page, 'get_invoice');
    await button(page, 'Cancel').click();
    await button(page, 'Keep editing').click();
    await api.declareToolset({ id: 'books', body: { ...body, title: 'Newer' } });
    await button(page, 'Save').click();
    await page.getByRole('alert').waitFor();
    await returnToTab(page);
    await notice(page, 'has changed since you began').waitFor();
    const lines = page.getByRole('textbox', { name: 'Tools' });
    expect(await lines.inputValue()).toContain('!ledger/get_invoice');

    await button(page, 'Discard my edit and load it').click();
    await tick(page, 'close_account');
    await tick(page, 'cancel_subscription');
    await confirm(page, 'Save');
    await page.getByText('You get 2 tools from it, and it has 1 problem.').waitFor();
    expect((await api.getToolset({ id: 'books' })).declaration).toEqual({
      ...body,
      name: 'books',
      title: 'Newer',
      tools: ['ledger/*', { tool: 'gone/find', as: 'find' }, '!ledger/cancel_subscription'],
    });
  });

  it('has a short front page that searches, copies and leads to Connect', async () => {
    const { url } = deployment();
    const page = await open('/toolsets');
    await page.goto(`${url}/`);
    const cards = page.locator('#services > :visible');
    await page.getByText('Showing 12 of 15.').waitFor();
    expect(await cards.count()).toBe(12);
    expect(await displayFaults(page, 'front page')).toEqual([]);
    await button(page, 'Show more').click();
    expect(await cards.count()).toBe(15);

    await page.getByRole('searchbox').fill('STATION-21 forecast');
    expect(await cards.count()).toBe(1);
    await button(cards, 'Copy').click();
    await button(cards, 'Copied').waitFor();
    expect(await page.evaluate('navigator.clipboard.readText()')).toBe(
      `${url}/agents/station-21/mcp`,
    );
    await link(cards, 'Connect').click();
    await page.getByText('From an MCP host').waitFor();
    expect(page.url()).toBe(`${url}/console/services/station-21/connect`);
  });

  it('shows every service on the front page without scripts, and no dead control', async () => {
    const shared = await open('/toolsets');
    const context = await shared.context().browser().newContext({ javaScriptEnabled: false });
    try {
      const page = await context.newPage();
      await page.goto(`${deployment().url}/`);
      expect(await link(page, 'Connect').count()).toBe(12);
      await page.getByText('Show the other 3').click();
      expect(await link(page, 'Connect').count()).toBe(15);
      expect(await page.locator('button:visible, input:visible').count()).toBe(0);
    } finally {
      await context.close();
    }
  });
});
