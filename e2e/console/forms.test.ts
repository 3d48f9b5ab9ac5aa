import { text } from 'node:stream/consumers';
import { createClient } from '@waypost/client';
import { a2aCard, eventually } from '@waypost/testing';
import { Webhook } from 'standardwebhooks';
import { describeWithChromium, displayFaults, settled } from './browser';
import { button, choose, confirm, link, returnToTab, textOf } from './locators';
import { useConsole } from './use-console';

const LONG = 'reconciliation-of-quarterly-intercompany-settlements-and-refunds';

describeWithChromium('the console keeps what was typed, and says only what is so', () => {
  const { deployment, open, openApart } = useConsole();
  const dialogOf = (page) => page.getByRole('dialog');

  it('keeps a dialog through a stray click, Back and the loss of its row, and asks before discarding', async () => {
    const { api } = deployment();
    await api.setSecret({ name: LONG, team: 'payments', body: { value: 'old' } });
    const page = await open('/tokens');
    await link(page, 'Secrets').click();
    await button(page, `Replace ${LONG}`).click();
    await page.getByLabel('Value').fill('typed');
    await page.mouse.click(5, 5);
    await api.removeSecret({ name: LONG, team: 'payments' });
    await returnToTab(page);
    await page.getByText('No secrets yet').waitFor();
    await page.goBack();
    await page.getByText('No tokens yet').waitFor();

    await page.getByLabel('Value').press('Escape');
    await button(page, 'Keep editing').waitFor();
    expect(await displayFaults(page, 'discard')).toEqual([]);
    await button(page, 'Keep editing').click();
    expect(await page.locator('input:focus').inputValue()).toBe('typed');
    await button(page, 'Cancel').click();
    await confirm(page, 'Discard');
  });

  it('asks before it discards a choice, as it does for text', async () => {
    const page = await open('/tokens');
    await button(page, 'New token').click();
    await choose(page, 'Role', /^Owner/);
    await button(page, 'Cancel').click();
    await page.getByText('Discard what you entered?').waitFor();
    await confirm(page, 'Discard');
    expect(await dialogOf(page).count()).toBe(0);
  });

  it('keeps the Edit dialog of a service that is read for the first time meanwhile', async () => {
    const { api, publisher, idle } = deployment();
    await api.declareService({
      id: 'late',
      body: { name: 'late', a2a: { url: 'https://late.example' } },
    });
    const page = await open('/services/late');
    await button(page, 'Edit').click();
    const field = dialogOf(page).getByRole('textbox').first();
    await field.fill('typed');
    publisher.serve(
      'https://late.example/.well-known/agent-card.json',
      a2aCard('late', 'https://late.example/a2a'),
    );
    await api.refreshService({ id: 'late' });
    await idle();
    await returnToTab(page);
    await page.getByText('Declared, but not listed yet').waitFor({ state: 'detached' });
    expect(await field.inputValue()).toBe('typed');
  });

  /** Opens a view with a token of its own, does something there, and then revokes the token. */
  async function revokeDuring(path, act) {
    const { api } = deployment();
    const { id, token } = await api.createToken({ body: { name: 'brief', role: 'admin' } });
    const page = await openApart(path, { token });
    await act(page);
    await api.revokeToken({ id });
    await eventually(async () => {
      const headers = { authorization: `Bearer ${token}` };
      return (await fetch(`${deployment().url}/api/v1/me`, { headers })).status === 401;
    });
    await returnToTab(page);
    return page;
  }

  it.each([
    ['/inspector/validate', 'Document'],
    ['/add-service', 'URL of the agent'],
  ])('keeps the text in %s when the token is revoked', async (path, label) => {
    const page = await revokeDuring(path, (at) => at.getByLabel(label).fill('unsaved.example'));
    await page.locator('button[type=submit]').click();
    expect(await textOf(page.getByRole('alert'))).toContain('this was not done');
    expect(await page.getByLabel(label).inputValue()).toBe('unsaved.example');
  });

  it('says that a save with a revoked token failed, and keeps its text', async () => {
    const page = await revokeDuring('/sources', async (at) => {
      await button(at, 'Add source').click();
      await at.getByLabel('Domain or URL').fill('unsaved.example');
    });
    await button(dialogOf(page), 'Add source').click();
    expect(await textOf(dialogOf(page).getByRole('alert'))).toContain('this was not done');
    expect(await page.getByLabel('Domain or URL').inputValue()).toBe('unsaved.example');
    await button(page, 'Cancel').click();
    await confirm(page, 'Discard');
    await page.getByText('Your token is no longer valid').waitFor();
  });

  it('makes one plan-only token, which neither Cancel nor a double click changes', async () => {
    const page = await open('/tokens');
    await button(page, 'New token').click();
    await page.getByLabel('Name').fill(' ');
    await button(page, 'Make token').click();
    expect(await textOf(dialogOf(page).getByRole('alert'))).toContain('name: This cannot be empty');

    await page.getByLabel('Name').fill('pull-requests');
    await page.getByText('Before your last edit, this failed').waitFor();
    await choose(page, 'Role', /^Owner/);
    await page.getByRole('textbox', { name: 'Teams' }).fill('payments');
    await page.getByText('Plan only').click();
    expect(await displayFaults(page, 'plan-only token')).toEqual([]);
    const held = [];
    await page.route('**/tokens', (route) => void held.push(route));
    await button(page, 'Make token').dblclick();
    await page.keyboard.press('Enter');
    await page.keyboard.press('Escape');
    await button(page, 'Cancel').and(page.locator(':disabled')).waitFor();
    await eventually(() => held.length > 0);
    await Promise.all(held.map((route) => route.continue()));
    await page.getByText('Copy it now').waitFor();
    await page.keyboard.press('Escape');
    await confirm(page, 'Done');
    expect((await deployment().api.listTokens()).items).toMatchObject([
      { name: 'pull-requests', only: 'plan' },
    ]);
  });

  it('shows a validation only beside its own document, and keeps both on Back', async () => {
    const page = await open('/inspector/validate');
    const validate = async (card) => {
      await page.getByLabel('Document').fill(JSON.stringify(card));
      await button(page, 'Validate').click();
    };
    const valid = page.getByText('Valid', { exact: true });
    await validate(a2aCard('solo', 'https://solo.example/a2a'));
    await valid.waitFor();
    await link(page, 'Sources').click();
    await page.goBack();
    await valid.waitFor();
    expect(await page.getByLabel('Document').inputValue()).toContain('solo.example');

    await page.getByText('Strict:').click();
    await page.getByText('Not validated yet').waitFor();
    expect(await valid.count()).toBe(0);
    await validate(a2aCard('solo', 'http://solo.example/a2a', { skils: [] }));
    await page.getByText('Readable, with 2 errors').waitFor();
    await page.getByText('is plain HTTP').waitFor();
    await page.getByText('Did you mean "skills"?').waitFor();
    await page.getByLabel('Document').press('x');
    await page.getByText('Not validated yet').waitFor();
  });

  it('shows the verdict of the round and the requirements on screen, and keeps it on Back', async () => {
    const { publisher } = deployment();
    const card = a2aCard('flaky', 'https://flaky.example/a2a');
    let asked = 0;
    publisher.serve('https://flaky.example/robots.txt', 'User-agent: *\nAllow: /', {
      'cache-control': 'max-age=600',
    });
    publisher.handle('https://flaky.example/.well-known/agent-card.json', (_request, response) => {
      if (asked++ === 0) response.writeHead(404).end();
      else
        response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(card));
    });
    const page = await open('/inspector?url=flaky.example&repeat=2&everyMs=0');
    await button(page, 'Inspect').click();
    const ready = page.getByText('Ready in round 2 of 2');
    await ready.waitFor();
    await page.getByText('1 of 1 service met the requirements').waitFor();
    await page.getByText('Nothing fresh to use').waitFor();
    await page.getByRole('radio', { name: 'Round 1' }).click();
    await page.getByText('Rejected in round 1 of 2').waitFor();
    expect(await displayFaults(page, 'inspector rounds')).toEqual([]);

    await link(page, 'Sources').click();
    await page.goBack();
    await ready.waitFor();
    await button(page, 'Push').click();
    await page.getByText('Not inspected yet').waitFor();
    expect(await ready.count()).toBe(0);
  });

  it('inspects a failing source with its stored header, which only an admin may', async () => {
    const { api, publisher, idle, url: server } = deployment();
    const url = 'https://locked.example/card.json';
    publisher.handle(url, ({ headers }, response) => {
      const status = headers['x-key'] === 'sesame' ? 200 : 401;
      response.writeHead(status, { 'content-type': 'application/json' }).end('{"name": ');
    });
    const { id } = await api.addSource({ body: { url, headers: { 'X-Key': 'sesame' } } });
    await idle();
    const page = await open(`/sources/${id}`);
    await link(page, 'Inspect it').click();
    await button(page, 'Inspect').click();
    await page.getByText('invalid-json').first().waitFor();

    const { token } = await api.createToken({ body: { name: 'curious', role: 'reader' } });
    await expect(
      createClient({ baseUrl: server, token }).inspect({ body: { url, asSource: true } }),
    ).rejects.toMatchObject({ status: 403 });
    expect(JSON.stringify(await api.inspect({ body: { url, asSource: true } }))).not.toContain(
      'sesame',
    );
  });

  it('leaves a known source as it is, and edits its headers, visibility and owner', async () => {
    const { api, publisher } = deployment();
    publisher.serveAgents('members.example', ['lounge']);
    const headers = { Authorization: 'Bearer sesame', 'X-Tenant': 'one' };
    const { id } = await api.addSource({ body: { url: 'members.example', every: '3h', headers } });
    const page = await open('/sources');
    await button(page, 'Add source').click();
    await page.getByLabel('Domain or URL').fill('Members.Example');
    await page.getByText('Options').click();
    await page.getByLabel('Crawl every').fill('9h');
    await button(dialogOf(page), 'Add source').click();
    await link(page, 'Open it').click();
    expect((await api.getSource({ id })).every).toBe('3h');

    await button(page, 'Edit').click();
    await button(page, 'Remove X-Tenant').click();
    expect(await displayFaults(page, 'edit source')).toEqual([]);
    await button(page, 'Remove Authorization').click();
    await page.getByLabel('Owner').fill('travel');
    await confirm(page, 'Save');
    const saved = await api.getSource({ id });
    expect([saved.headers, saved.visibility, saved.owner]).toEqual([
      undefined,
      'private',
      'travel',
    ]);

    await button(page, 'Edit').click();
    await choose(page, 'Visibility', 'Public');
    await confirm(page, 'Save');
    expect((await api.getSource({ id })).visibility).toBe('public');

    // Another admin edits it after the page's last poll.
    await button(page, 'Edit').click();
    await page.getByLabel('Its value').fill('Bearer new');
    const held = [];
    await page.route(`**/api/v1/sources/${id}`, (route) => void held.push(route));
    await api.editSource({ id, body: { headers: { 'X-Tenant': 'two' }, visibility: 'unlisted' } });
    await button(page, 'Save').click();
    await eventually(() => held.length > 0);
    await page.unrouteAll();
    await Promise.allSettled(held.map((route) => route.continue()));
    await page.getByText('Someone has just changed its headers').waitFor();
    await button(page, 'Remove X-Tenant').waitFor();
    await confirm(page, 'Save');
    const merged = await api.getSource({ id });
    expect(Object.keys(merged.headers).sort()).toEqual(['Authorization', 'X-Tenant']);
    expect(merged.visibility).toBe('unlisted');
  });

  it('refuses to block a display name, says what a block removed, and shows its source as blocked', async () => {
    const { api } = deployment();
    for (const kind of ['domain', 'identifier'] as const)
      await expect(api.addBlock({ body: { kind, value: 'freight' } })).rejects.toMatchObject({
        status: 400,
      });
    const page = await open('/sources');
    await link(page, 'partner.example').click();
    await button(page, 'Block').click();
    await page.getByRole('radio', { name: 'Identifier' }).click();
    expect(await textOf(dialogOf(page).getByRole('alert'))).toContain('its name is not enough');
    await page.getByRole('radio', { name: 'Domain' }).click();
    await confirm(page, 'Block');
    await page.getByText('Blocked partner.example, which removed 2 services.').waitFor();
    await page.getByText('A block keeps this source out').waitFor();
    await page.getByText('Blocked', { exact: true }).first().waitFor();
    expect(await textOf(page.getByRole('main'))).not.toMatch(/Its services stay|\bOK\b/);
    expect(await displayFaults(page, 'blocked source')).toEqual([]);
  });

  it('lists a held source whose last crawl failed under Held', async () => {
    const { api, publisher, idle } = deployment();
    const id = await deployment().hold('shrinking.example', ['ledger', 'audit']);
    publisher.handle(
      'https://shrinking.example/.well-known/ai-catalog.json',
      (_request, response) => response.writeHead(500).end(),
    );
    await api.refreshSource({ id });
    await idle();
    const page = await open('/sources?state=held');
    expect(await textOf(page.getByRole('row', { name: /shrinking/ }))).toMatch(
      /is held[^]*Failing/,
    );
  });

  it('returns to the page after signing in, and signs every tab out', async () => {
    const { url, token } = deployment();
    const page = await openApart('/services?q=refund', { token: null });
    await link(page, 'Sign in').click();
    await page.getByLabel('Token').fill(token);
    await page.keyboard.press('Enter');
    await page.waitForURL(`${url}/console/services?q=refund`);

    const other = await page.context().newPage();
    await other.goto(`${url}/console/tokens#token=${token}`);
    await button(other, 'New token').waitFor();
    await button(page, 'Sign out').click();
    await other.getByText('Sign in to Example Corp').waitFor();
    expect(await other.evaluate('JSON.stringify([sessionStorage, localStorage])')).not.toContain(
      token,
    );
  });

  it('tests a failing webhook, shows its next retry, and retries it', async () => {
    const { api, publisher } = deployment();
    const url = `https://hooks.example/${LONG}`;
    const heard = [];
    let status = 503;
    publisher.handle(url, async (request, response) => {
      heard.push({ body: await text(request), headers: request.headers });
      response.writeHead(status).end();
    });
    const { id, secret } = await api.createWebhook({ body: { url, kinds: ['quarantined'] } });
    await api.quarantineService({ id: 'billing', body: {} });
    // Each failure doubles the wait, which is soon longer than this test.
    await eventually(async () => (await api.retryWebhook({ id })).failures >= 9);
    const page = await open('/webhooks');
    await page.getByText(/Next retry in \d+ min/).waitFor();
    await button(page, `Test ${url}`).click();
    await page.getByText('The test was not delivered. It answered 503').waitFor();
    expect(await displayFaults(page, 'failing webhook')).toEqual([]);
    const { body, headers } = heard.at(-1);
    expect(new Webhook(secret).verify(body, headers)).toMatchObject({ type: 'webhook.test' });

    status = 204;
    await button(page, `Retry ${url}`).click();
    await page.getByText('Delivering').waitFor();
    expect(JSON.parse(heard.at(-1).body).type).toBe('service.quarantined');
  });

  it('shows the API reference without Markdown', async () => {
    const { paths } = (await (await fetch(`${deployment().url}/openapi.json`)).json()) as any;
    const { operationId } = Object.values<any>(paths)
      .flatMap((item) => Object.values<any>(item))
      .find((operation) => operation.operationId && JSON.stringify(operation).includes('`'));
    const page = await open(`/api/${operationId}`);
    await page.getByText('Answers', { exact: true }).waitFor();
    await settled(page);
    expect(await page.getByRole('main').textContent()).not.toContain('`');
  });
});
