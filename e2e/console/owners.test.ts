import { createClient } from '@waypost/client';
import {
  eventually,
  startA2aAgent,
  startIssuer,
  startMcpServer,
  startWaypost,
} from '@waypost/testing';
import type { Page } from 'playwright-core';
import { describeWithChromium, displayFaults, launchBrowser, settled, startVisit } from './browser';
import { MARKUP } from './deployment';
import { button, confirm, link, returnToTab, textOf } from './locators';
import { DESKTOP } from './use-console';

const READ_LEAVE = {
  name: 'read_leave',
  description: 'Reads the days of leave that an employee has left',
  annotations: { readOnlyHint: true },
  inputSchema: {
    type: 'object',
    required: ['employee'],
    properties: {
      employee: { type: 'integer', description: 'The staff number' },
      kind: { enum: ['paid', 'sick'] },
      years: { type: 'array', items: { type: 'integer' } },
    },
  },
  run: ({ employee }) => {
    if (employee === 0) throw new Error('No such employee');
    return `12 days ${MARKUP}`;
  },
};
const PAY_BONUS = {
  name: 'pay_bonus',
  inputSchema: { type: 'object', properties: { note: { type: 'string' } } },
};
const KEY = { headers: { Authorization: 'Bearer sesame' } };

const described = (name, more = {}) => ({
  name,
  owner: 'hr',
  health: false,
  mcp: { url: `https://${name}.example/mcp`, tools: [] },
  ...more,
});

describeWithChromium('an owner in the console', () => {
  let issuer, payroll, helpdesk, wiki, waypost, browser, visit, api, token;
  let page: Page;

  beforeAll(async () => {
    [issuer, payroll, helpdesk, wiki] = await Promise.all([
      startIssuer(),
      startMcpServer({
        name: 'payroll',
        tools: [READ_LEAVE, PAY_BONUS],
        protection: { token: 'sesame' },
      }),
      startA2aAgent({ name: 'Helpdesk', reply: (text) => `Noted: ${text}` }),
      startMcpServer({ name: 'wiki', tools: [{ name: 'find_page' }] }),
    ]);
    waypost = await startWaypost({
      config: {
        network: { internet: false, allow: ['127.0.0.1/32'] },
        limits: { hostRequestsPerSecond: 1000 },
        oidc: { issuer: issuer.origin, audience: 'waypost' },
        defaults: { drift: 'review' },
        services: [
          {
            name: 'payroll',
            owner: 'hr',
            visibility: 'private',
            access: { share: ['finance'], call: ['hr', 'legal'] },
            mcp: { url: payroll.endpoint, proxy: true, readWith: KEY, callWith: KEY },
          },
          { name: 'helpdesk', owner: 'hr', visibility: 'private', a2a: { url: helpdesk.origin } },
          described('ledger', { owner: 'finance', visibility: 'private' }),
          described('rates', {
            owner: 'finance',
            tags: Array.from({ length: 40 }, (_, at) => `tag-${10 + at}`),
          }),
          // An agent answers at these addresses, and so they speak the wrong protocol.
          ...[1, 2, 3, 4, 5, 6].map((at) => ({
            name: `mixed-${at}`,
            owner: 'it',
            health: { every: '1s' },
            mcp: { url: `${helpdesk.cardUrl}?${at}`, tools: [] },
          })),
        ],
      },
    });
    browser = await launchBrowser();
    visit = await startVisit(browser, waypost.url, { viewport: DESKTOP });
    ({ page } = visit);
    api = createClient({ baseUrl: waypost.url, token: waypost.adminToken });
    token = await issuer.sign({ sub: 'dana', aud: 'waypost', groups: ['hr'] });
    await waypost.settled();
  }, 180_000);

  afterEach(() => {
    const faults = visit.faults.splice(0);
    if (faults.length > 0) throw new Error(`The page misbehaved:\n${faults.join('\n')}`);
  });

  afterAll(async () => {
    await Promise.all([browser?.close(), waypost?.close()]);
    await Promise.all([issuer, payroll, helpdesk, wiki].map((part) => part?.stop()));
  });

  /** Signs in with the issuer's JWT. */
  async function open(path: string): Promise<void> {
    await page.goto('about:blank');
    await page.goto(`${waypost.url}/console${path}#token=${token}`);
    await settled(page);
  }

  async function choose(label: string, option: string): Promise<void> {
    await page.getByRole('button', { name: label }).click();
    await page.getByRole('option', { name: option }).click();
  }

  const panel = (title: string) =>
    page.locator('.panel').filter({ has: page.getByRole('heading', { name: title, exact: true }) });

  it('tries a private tool with its credentials, and keeps the result with its input', async () => {
    await open('/services/payroll/try');
    await page.getByLabel('employee').fill('seven');
    await button(page, 'Call').click();
    expect(await textOf(page.getByRole('alert'))).toBe('Enter a whole number.');

    await page.getByLabel('employee').fill('7');
    await choose('kind', 'sick');
    await page.getByLabel('years').fill('[2026]');
    await button(page, 'Call').click();
    await page.getByText('It answered', { exact: true }).waitFor();
    expect(await textOf(panel('Result').locator('pre'))).toBe(`12 days ${MARKUP}`);
    expect(payroll.calls).toEqual([
      { name: 'read_leave', arguments: { employee: 7, kind: 'sick', years: [2026] } },
    ]);
    expect(await displayFaults(page, 'try a tool')).toEqual([]);

    await page.getByLabel('employee').fill('0');
    expect(await textOf(panel('Result of an earlier input'))).toContain('"employee": 7');
    await button(page, 'Call').click();
    await page.getByText('It answered with an error').waitFor();
    await link(page, 'Cards').click();
    await link(page, 'Try it').click();
    expect(await textOf(panel('Result'))).toContain('No such employee');
    expect(await page.getByLabel('years').inputValue()).toBe('[2026]');

    await page.getByRole('radio', { name: 'JSON' }).click();
    await page.getByRole('textbox', { name: 'Arguments' }).fill('{"employee": 8}');
    await page.getByText('The form and the JSON differ').waitFor();
    await open('/services/payroll/try?tool=retired');
    await page.getByText('The service does not list retired.').waitFor();
  });

  it('is asked before a tool that may write, which is then called once', async () => {
    payroll.calls.length = 0;
    await choose('Tool', 'pay_bonus');
    await page.getByLabel('note').fill('Well done');
    await button(page, 'Call').click();
    expect(await textOf(page.getByRole('dialog'))).toContain('"note": "Well done"');
    expect(await displayFaults(page, 'confirm a call')).toEqual([]);
    await confirm(page, 'Cancel');
    expect(payroll.calls).toEqual([]);

    await button(page, 'Call').click();
    await button(page, 'Call it').dblclick();
    await page.getByText('It answered', { exact: true }).waitFor();
    expect(payroll.calls).toEqual([{ name: 'pay_bonus', arguments: { note: 'Well done' } }]);
  });

  it('sees those calls by caller and capability', async () => {
    await link(page, 'Usage').click();
    expect(await textOf(panel('By caller').locator('tbody'))).toMatch(
      /^dana \(hr\)\s+3 calls\s+1 error/,
    );
    expect(await textOf(panel('By capability').locator('tbody'))).toMatch(
      /^read_leave\s+2 calls\s+1 error\s+pay_bonus\s+1 call/,
    );
    expect(await page.getByRole('slider').getAttribute('aria-valuetext')).toContain(
      'Answered 2, Errors 1',
    );
    expect(await displayFaults(page, 'usage')).toEqual([]);
  });

  it('sees who may see and call it, where to change it, and how to get its private card', async () => {
    await link(page, 'Capabilities').click();
    // Legal may call it, but cannot reach it.
    expect(await textOf(panel('Access'))).toMatch(
      /Seen by\s+hr, finance, and admins\s+Called by\s+hr and admins/,
    );
    await link(page, 'Declaration').click();
    expect(await textOf(panel('Declaration'))).toContain('The central configuration');
    expect(
      await panel('Declaration')
        .getByRole('button', { name: /Edit|Remove/ })
        .count(),
    ).toBe(0);

    await link(page, 'Connect').click();
    expect(await textOf(page.locator('pre'))).toContain('Bearer YOUR_WAYPOST_TOKEN');
    await link(page, 'Cards').click();
    expect(await textOf(page.locator('pre'))).toMatch(
      /^curl \S+\/agents\/payroll\/ai-card.json .+Waypost-Authorization/s,
    );
    expect(await panel('Unified AI Card').getByRole('link').count()).toBe(0);
  });

  it('sends a message to an agent', async () => {
    await open('/services/helpdesk/try');
    await page.getByLabel('Message', { exact: true }).fill('My badge is lost');
    await button(page, 'Send').click();
    await page.getByText('Noted: My badge is lost').waitFor();
    expect(await displayFaults(page, 'try an agent')).toEqual([]);
  });

  it('lands on their own services, and goes on to a drift and its impact', async () => {
    const { required, ...schema } = READ_LEAVE.inputSchema;
    payroll.options.tools = [
      { ...READ_LEAVE, inputSchema: { ...schema, required: [...required, 'kind'] } },
      PAY_BONUS,
    ];
    await api.refreshService({ id: 'payroll' });
    await waypost.settled();
    await open('/');
    const own = page.getByRole('table', { name: 'Your services' });
    expect(await own.locator('tbody tr').allInnerTexts()).toEqual([
      expect.stringMatching(/^payroll\s+Awaits review.+3 calls\s+1 error/s),
      expect.stringMatching(/^Helpdesk.+1 call\s+0 errors/s),
    ]);
    expect(await displayFaults(page, 'overview of an owner')).toEqual([]);

    await link(own, 'payroll').click();
    const impact = page.getByRole('region', { name: 'Impact' });
    await impact.getByText('1 change would break callers').waitFor();
    expect(await textOf(impact)).toContain('2 calls in the last week: hr 2');
    expect(await displayFaults(page, 'drift with its impact')).toEqual([]);
    await button(page, 'Approve').click();
    await page.getByText('A change awaits review').waitFor({ state: 'detached' });
  });

  it('sees what a pin will change', async () => {
    await link(page, 'History').click();
    await button(page, 'Pin revision 1').click();
    const dialog = page.getByRole('dialog');
    expect(await dialog.locator('li > p').allInnerTexts()).toEqual([
      expect.stringContaining('Changed inputSchema of read_leave'),
    ]);
    expect(await textOf(dialog.locator('del:has-text("kind")'))).toContain('"kind"');
    expect(await displayFaults(page, 'pin')).toEqual([]);
    await confirm(page, 'Cancel');
  });

  it('follows "2 more" to every service that is down, whatever the cause', async () => {
    await eventually(async () =>
      expect((await api.listServices({ health: 'wrong-protocol' })).total).toBe(6),
    );
    await open('/');
    await link(page, '2 more').click();
    await page.getByText('6 services').waitFor();
  });

  it('is told where a facet stops, and comes back to the search and its facets', async () => {
    await open('/services?q=rates');
    const tags = page.getByRole('group', { name: 'Tag' });
    await button(tags, 'Show 25 more').click();
    expect(await textOf(tags)).toContain('Only the 30 most common are listed');
    await tags.getByLabel('Another tag').fill('tag-49');
    await page.keyboard.press('Enter');
    expect(await displayFaults(page, 'a long facet')).toEqual([]);
    await link(page, 'rates').click();
    await link(page, 'Cards').click();
    await link(page.getByRole('main'), 'Services').click();
    expect(page.url()).toBe(`${waypost.url}/console/services?q=rates&tag=tag-49`);
  });

  it('adds only the URL that is in the box, with named defaults and a free name', async () => {
    await open('/add-service');
    const url = page.getByLabel('URL of the agent');
    await url.fill(wiki.endpoint);
    await button(page, 'Preview').click();
    await page.getByRole('button', { name: 'Wait for review (the host’s default)' }).waitFor();
    await page.getByLabel('Name').fill('rates');
    await url.fill(`${wiki.endpoint}/other`);
    await page.getByText('This URL has not been previewed').waitFor();
    expect(await button(page, 'Add service').count()).toBe(0);

    await url.fill(wiki.endpoint);
    await choose('Visibility', 'Private');
    await link(page.getByRole('main'), 'Services').click();
    await page.goBack();
    await button(page, 'Preview').click();
    expect(await page.getByLabel('Name').inputValue()).toBe('rates');
    expect(await textOf(page.getByRole('button', { name: 'Visibility' }))).toContain('Private');
    // Another team has both names. The second is of a service that this owner cannot see.
    for (const name of ['rates', 'ledger']) {
      await page.getByLabel('Name').fill(name);
      await button(page, 'Add service').click();
      await page.getByText(`A service named ${name} exists`).waitFor();
    }
  });

  it('edits an unread service in a form that outlives polls and keeps what it does not show', async () => {
    const hidden = {
      ttl: '2d',
      metadata: { tier: 1 },
      every: '5m',
      tags: ['a, b'],
      access: { call: [] },
    };
    const mcp = { url: `${wiki.origin}/missing`, readWith: KEY };
    await api.declareService({ id: 'notes', body: { owner: 'hr', mcp, ...hidden } });
    await waypost.settled();
    await open('/services/notes');
    await button(page, 'Edit').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Title').fill('Field notes');
    const polled = page.waitForResponse('**/api/v1/services/notes');
    await returnToTab(page);
    await polled;
    await choose('Visibility', 'Private');
    await dialog.getByLabel('Calls a minute').fill('60');
    expect(await displayFaults(page, 'edit a declaration')).toEqual([]);

    await dialog.getByRole('radio', { name: 'JSON' }).click();
    const text = await dialog.getByRole('textbox').inputValue();
    await dialog.getByRole('textbox').fill(text.replace('5m', '6m'));
    await dialog.getByRole('radio', { name: 'Form' }).click();
    await dialog.getByLabel('Contact').fill('#hr');
    await confirm(page, 'Save');
    expect((await api.getDeclaration({ id: 'notes' })).declaration).toEqual({
      ...hidden,
      name: 'notes',
      owner: 'hr',
      title: 'Field notes',
      contact: '#hr',
      visibility: 'private',
      every: '6m',
      access: { call: [], callsPerMinute: 60 },
      mcp: { ...mcp, readWith: { headers: { Authorization: '[redacted]' } } },
    });
  });

  it('is told that a credential does not follow a new address, and deletes it', async () => {
    await open('/services/notes');
    await button(page, 'Edit').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('URL', { exact: true }).fill(payroll.endpoint);
    await button(page, 'Save').click();
    expect(await textOf(dialog.getByRole('alert'))).toContain('In the JSON tab');

    await dialog.getByRole('radio', { name: 'JSON' }).click();
    const mcp = { url: `${wiki.origin}/missing` };
    await dialog.getByRole('textbox').fill(JSON.stringify({ name: 'notes', owner: 'hr', mcp }));
    await confirm(page, 'Save');
    const { declaration } = await api.getDeclaration({ id: 'notes' });
    expect(declaration.mcp).toEqual({ ...mcp, readWith: {} });
  });

  it('removes what their team applied', async () => {
    const team = createClient({ baseUrl: waypost.url, token });
    await team.apply({
      body: {
        services: [described('rota', { mcp: { url: `${wiki.origin}/rota`, tools: [] } })],
        from: 'rota.yaml',
      },
    });
    await waypost.settled();
    await open('/services/rota/declaration');
    expect(await textOf(panel('Declaration'))).toMatch(/A file that its team applied.+rota\.yaml/s);
    await button(page, 'Remove').click();
    await confirm(page, 'Remove');
    await expect(api.getDeclaration({ id: 'rota' })).rejects.toMatchObject({ status: 404 });
  });
});
