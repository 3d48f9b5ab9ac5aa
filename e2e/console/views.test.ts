import type { Route } from 'playwright-core';
import {
  describeWithChromium,
  displayFaults,
  keepScreenshots,
  seriousViolations,
  settled,
} from './browser';
import { button, link, returnToTab, textOf } from './locators';
import { PHONE, useConsole } from './use-console';

const press = (name) => (page) => button(page, name).first().click();
const follow = (name) => (page) =>
  page.getByRole('main').getByRole('link', { name }).first().click();
const submit = (label, text) => async (page) => {
  await page.getByLabel(label).fill(text);
  await page.locator('button[type=submit]').click();
};

/** Each view: its path, what to do there, and words that show once it is drawn. */
const VIEWS = {
  overview: ['/', null, 'Needs attention'],
  services: ['/services', null, 'freight'],
  'service with a drift': [
    '/services/rates',
    (page) => page.locator('summary').first().click(),
    'In the first currency',
  ],
  'service full of markup': ['/services', follow('Trickster'), 'A2A interface'],
  connect: ['/services/billing/connect', null, 'From an A2A client'],
  cards: ['/services/billing/cards', null, 'Unified AI Card'],
  history: ['/services/rates/history', null, 'Revision 1'],
  declaration: ['/services/billing/declaration', null, 'Last crawl'],
  'missing service': ['/services/nobody', null, 'There is no such service'],
  'add service': [
    '/add-service',
    submit('URL of the agent', 'https://markup.example'),
    'Publish it',
  ],
  toolsets: ['/toolsets', null, '1 problem'],
  toolset: ['/toolsets/desk', null, 'From an MCP host'],
  'add toolset': ['/toolsets', press('Add toolset'), 'One on each line'],
  sources: ['/sources', null, 'partner.example'],
  'add source': ['/sources', press('Add source'), 'Domain or URL'],
  'held source': ['/sources?state=held', follow('shrinking.example'), 'Review and release'],
  'failing source': ['/sources?state=failing', follow('empty.example'), 'The last crawl failed'],
  blocks: ['/blocks', null, 'spam.example'],
  playground: ['/routing?need=refund+order+1042', null, 'Candidates'],
  decisions: ['/routing/decisions', null, 'Went to'],
  decision: ['/routing/decisions', follow('refund an order'), 'Route it again'],
  inspector: ['/inspector', submit('Domain or URL', 'partner.example'), 'Readiness'],
  validator: ['/inspector/validate', submit('Document', '{"name":"x","skills":[]}'), 'Problems'],
  tokens: ['/tokens', null, 'payments-ci'],
  'new token': ['/tokens', press('New token'), 'Expires in'],
  webhooks: ['/webhooks', null, 'hooks.example'],
  'API reference': ['/api', null, '/api/v1/route'],
  'API route': ['/api/route', null, 'Answers'],
  'sign-in': ['/', press('Sign out'), 'Sign in to Example Corp'],
};

describeWithChromium('the console’s views', () => {
  const { deployment, open, openApart } = useConsole();

  beforeAll(async () => {
    const { api } = deployment();
    await api.addSource({ body: { url: 'empty.example' } });
    await api.declareToolset({ id: 'desk', body: { tools: ['rates/*'] } });
    await api.addBlock({ body: { kind: 'domain', value: 'spam.example', reason: 'Spam' } });
    await api.createToken({ body: { name: 'payments-ci', role: 'owner', teams: ['payments'] } });
    await api.createWebhook({ body: { url: 'https://hooks.example/in', kinds: ['pinned'] } });
    await api.route({ body: { need: 'refund an order', require: { protocol: 'mcp' } } });
    await deployment().drift('Converts an amount of gold between currencies');
    await deployment().hold('shrinking.example', ['ledger', 'audit']);
  });

  it.each(Object.entries(VIEWS))(
    '%s passes axe in both themes, and fits a phone',
    async (name, [path, act, words]) => {
      const page = await open(path);
      await act?.(page);
      await page.getByText(words).first().waitFor();
      expect(await displayFaults(page, name)).toEqual([]);
    },
  );

  it('shows that a view is loading, then why it failed, and tries again', async () => {
    const page = await open('/');
    const asked = new Promise<Route>((resolve) => void page.route('**/openapi.json', resolve));
    await link(page, 'API reference').click();
    await page.getByRole('status').filter({ hasText: 'Loading' }).waitFor();
    await keepScreenshots(page, 'loading');
    expect(await seriousViolations(page)).toEqual([]);

    await (await asked).fulfill({ status: 502, body: 'Bad Gateway' });
    expect(await textOf(page.getByRole('alert'))).toContain('502');
    await keepScreenshots(page, 'failed');
    expect(await seriousViolations(page)).toEqual([]);

    await page.unrouteAll();
    await button(page, 'Try again').click();
    await page.getByText('/api/v1/route').waitFor();
  });

  it('takes the token out of a sign-in link, and stays signed in', async () => {
    const page = await open('/');
    expect(page.url()).toBe(`${deployment().url}/console/`);
    await page.reload();
    await page.getByRole('heading', { name: 'Overview' }).waitFor();
  });

  it.each(['', '/services/billing/cards'])(
    'opens /console%s on the server’s own port',
    async (path) => {
      const page = await openApart(path, { root: deployment().ownUrl });
      await link(page.getByRole('navigation', { name: 'Main' }), 'Services').click();
      await link(page, 'Billing').waitFor();
      expect(page.url()).toBe(`${deployment().ownUrl}/console/services`);
    },
  );

  it('signs in by keyboard, at the link that was opened', async () => {
    const page = await openApart('/sources', { token: null });
    await page.keyboard.type('wrong');
    await page.keyboard.press('Enter');
    expect(await textOf(page.getByRole('alert'))).toContain('This token is not valid');

    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.insertText(`Bearer ${deployment().token} `);
    await page.keyboard.press('Enter');
    await link(page, 'partner.example').waitFor();
  });

  it('reaches a dialog by keyboard, and gives the focus back', async () => {
    const page = await open('/sources');
    for (const key of ['Tab', 'Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
    await page.getByLabel('Domain or URL').and(page.locator(':focus')).waitFor();
    await page.keyboard.press('Escape');
    expect(await textOf(page.locator('button:focus'))).toBe('Add source');
  });

  it('opens the API reference and the services to visitors, from a phone’s menu', async () => {
    const page = await openApart('/api/listServices', { token: null, viewport: PHONE });
    expect(await textOf(page.locator('pre'))).toBe(`curl ${deployment().url}/api/v1/services`);
    await button(page, 'Menu').click();
    await link(page, 'Services').click();
    await link(page, 'Billing').waitFor();
  });

  it('keeps the chosen theme', async () => {
    const page = await openApart('/services', { colorScheme: 'light' });
    await page.getByRole('radio', { name: 'Dark' }).click();
    await page.reload();
    await settled(page);
    expect(await page.evaluate('getComputedStyle(document.body).colorScheme')).toBe('dark');
  });

  it('says when the server cannot be reached, and recovers by itself', async () => {
    const page = await openApart('/');
    await page.context().setOffline(true);
    await link(page, 'Tokens').click();
    expect(await textOf(page.getByRole('alert'))).toContain('Waypost cannot be reached');
    await page.context().setOffline(false);
    await returnToTab(page);
    await page.getByText('payments-ci').waitFor();
  });

  it('serves assets compressed and immutable, and the page under a strict policy', async () => {
    const root = `${deployment().url}/console/`;
    const page = await fetch(root);
    expect(page.headers.get('content-security-policy')).toMatch(
      /^default-src 'none'; script-src 'self';/,
    );
    expect(page.headers.get('content-security-policy')).not.toContain('unsafe');

    const script = /src="(.+?\.js)"/.exec(await page.text())[1];
    const asset = await fetch(new URL(script, root), {
      method: 'HEAD',
      headers: { 'accept-encoding': 'br' },
    });
    expect(asset.headers.get('content-encoding')).toBe('br');
    expect(asset.headers.get('cache-control')).toContain('immutable');
    expect((await fetch(`${root}assets/..%2Findex.html`)).status).toBe(404);
  });
});
