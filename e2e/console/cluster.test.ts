import { text } from 'node:stream/consumers';
import { createClient } from '@waypost/client';
import { describeWithCluster, startPublisher, startWaypost } from '@waypost/testing';
import { startRealIssuer } from '../real-issuer';
import { describeWithChromium, displayFaults, launchBrowser, settled, startVisit } from './browser';
import { button, choose, confirm, link, returnToTab, textOf } from './locators';

const TEAM = 'team-payments-and-intercompany-settlements';
const NAME = 'key-for-the-reconciliation-of-quarterly-intercompany-settlements';
const VALUE = 'the-value-of-the-secret';

describeWithCluster('a cluster with SSO', () => {
  describeWithChromium('in the console', () => {
    let issuer, receiver, waypost, browser;
    const visits = [];

    beforeAll(async () => {
      issuer = await startRealIssuer({ ann: [TEAM], root: ['platform'] });
      receiver = await startPublisher();
      browser = await launchBrowser();
      waypost = await startWaypost({
        mode: 'cluster',
        processes: ['gateway', 'crawler,matcher'],
        config: (publicUrl) => ({
          host: { publicUrl },
          network: receiver.network(),
          oidc: { ...issuer.oidc, teams: ['team-*'], admins: ['platform'] },
        }),
      });
    }, 180_000);

    afterAll(() =>
      Promise.all([browser?.close(), waypost?.close(), receiver?.stop(), issuer?.close()]),
    );

    async function signIn(user, path) {
      const visit = await startVisit(browser, waypost.url);
      visits.push(visit);
      const { page } = visit;
      await page.goto(`${waypost.url}/console${path}`);
      await button(page, 'Sign in with SSO').click();
      await page.getByLabel('User').fill(user);
      await button(page, 'Continue').click();
      await button(page, 'Sign out').waitFor();
      await settled(page);
      return page;
    }

    it('lets an owner store a secret and add a webhook, which an admin finds in the audit', async () => {
      const owner = await signIn('ann', '/secrets');
      expect(await link(owner, 'Audit').or(link(owner, 'Tokens')).count()).toBe(0);
      const add = async (value) => {
        await button(owner, 'Add secret').click();
        await owner.getByLabel('Name').fill(NAME);
        await owner.getByLabel('Value').fill(value);
      };
      await add(VALUE);
      expect(await displayFaults(owner, 'add secret')).toEqual([]);
      await confirm(owner, 'Store secret');

      const api = createClient({ baseUrl: waypost.url, token: waypost.adminToken });
      const readWith = { headers: { 'X-Key': `\${secret:${NAME}}` } };
      const mcp = { url: 'https://ledger.example/mcp', tools: [{ name: 'post' }], readWith };
      await api.declareService({
        id: 'ledger',
        body: { name: 'ledger', owner: TEAM, health: false, mcp },
      });
      await add('another');
      await button(owner, 'Store secret').click();
      expect(await textOf(owner.getByRole('dialog').getByRole('alert'))).toContain('already');
      await button(owner, 'Cancel').click();
      await confirm(owner, 'Discard');
      await link(owner, 'ledger').waitFor();
      expect(await displayFaults(owner, 'secrets')).toEqual([]);

      await button(owner, `Replace ${NAME}`).click();
      await owner.getByLabel('Value').fill(`${VALUE}-2`);
      await confirm(owner, 'Replace');
      await button(owner, `Remove ${NAME}`).click();
      await owner.getByText('only when no declaration refers to it').waitFor();
      expect(await displayFaults(owner, 'remove secret')).toEqual([]);
      await api.removeService({ id: 'ledger' });
      await returnToTab(owner);
      await confirm(owner, 'Remove');
      await owner.getByText('No secrets yet').waitFor();

      const url = 'https://hooks.example/payments';
      receiver.handle(url, (_request, response) => response.writeHead(204).end());
      await link(owner, 'Webhooks').click();
      await button(owner, 'Add webhook').click();
      await owner.getByLabel('URL').fill(url);
      expect(await displayFaults(owner, 'team webhook')).toEqual([]);
      await button(owner.getByRole('dialog'), 'Add webhook').click();
      await confirm(owner, 'Done');
      await owner.getByText(new RegExp(`^Services of ${TEAM}`)).waitFor();
      await button(owner, `Test ${url}`).click();
      await owner.getByText('The receiver accepted the test.').waitFor();

      const admin = await signIn('root', '/audit?actor=ann');
      await admin.getByRole('row', { name: /webhook\.created/ }).waitFor();
      expect(await displayFaults(admin, 'audit')).toEqual([]);
      await choose(admin, 'Action', 'secret.set');
      await admin.waitForURL('**/audit?actor=ann&action=secret.set');
      await settled(admin);
      await button(admin, `Details of secret.set ${NAME}`).first().click();
      expect(await textOf(admin.getByRole('dialog'))).toMatch(
        /ann[^]*Owner · team-payments[^]*127\.0\.0\.1/,
      );
      expect(await displayFaults(admin, 'audit event')).toEqual([]);
      await confirm(admin, 'Close');

      const [download] = await Promise.all([
        admin.waitForEvent('download'),
        button(admin, 'Export').click(),
      ]);
      const exported = await text(await download.createReadStream());
      const event = { action: 'secret.set', actor: 'ann', subject: NAME, owner: TEAM };
      expect(
        exported
          .trimEnd()
          .split('\n')
          .map((line) => JSON.parse(line)),
      ).toMatchObject([event, event]);
      expect(exported).not.toContain(VALUE);

      const faults = visits.flatMap((visit) => visit.faults);
      expect(faults.filter((fault) => !fault.startsWith(`request to ${issuer.origin}/`))).toEqual(
        [],
      );
    }, 120_000);
  });
});
