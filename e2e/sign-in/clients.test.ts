import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT, eventually, isolatedEnv, startWaypost, useTempFolders } from '@waypost/testing';
import {
  describeWithChromium,
  keepScreenshots,
  launchBrowser,
  seriousViolations,
  settled,
  startVisit,
} from '../console/browser';
import { startIngress } from '../console/ingress';
import { authorize, login, startRealIssuer } from '../real-issuer';

let issuer;
let ingress;
let waypost;

beforeAll(async () => {
  issuer = await startRealIssuer({ ann: ['team-pay'] });
  ingress = await startIngress('/platform/ai');
  waypost = await startWaypost({
    config: { host: { publicUrl: ingress.url }, oidc: { ...issuer.oidc, teams: ['team-*'] } },
  });
  ingress.forwardTo(waypost.url);
});

afterAll(() => Promise.all([waypost?.close(), ingress?.stop(), issuer?.close()]));

const renewals = () => issuer.grants.filter((grant) => grant === 'refresh_token').length;
const renew = ({ session }) =>
  waypost.api('POST', '/sign-in/renew', { body: { session }, token: null });

describe('the command', () => {
  const newFolder = useTempFolders();

  async function signIn(user) {
    const folder = newFolder();
    const groups = ['team-pay'];
    const { env, output } = await login(issuer, { url: ingress.url, folder, user, groups });
    const [server] = readdirSync(join(folder, 'waypost'));
    const file = join(folder, 'waypost', server, 'credentials.json');
    const read = () => JSON.parse(readFileSync(file, 'utf8'));
    return {
      output,
      file,
      read,
      edit: (change) => writeFileSync(file, JSON.stringify({ ...read(), ...change })),
      run: (args, more = {}) => waypost.run(args, { env: { ...env, ...more } }),
    };
  }

  it('keeps a sign-in private and for one server, behind WAYPOST_TOKEN, until logout', async () => {
    const { output, file, read, run } = await signIn('bob');
    expect(output).toContain(`Signed in to ${ingress.url} as bob (owner, team-pay).`);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    const [own, withToken, elsewhere] = await Promise.all([
      run(['status']),
      run(['status'], { WAYPOST_TOKEN: waypost.adminToken }),
      run(['status'], { WAYPOST_URL: waypost.url, WAYPOST_DATA_DIR: newFolder() }),
    ]);
    expect(own.stdout).toContain('bob');
    expect(withToken.stdout).toContain('admin');
    expect(elsewhere.stdout + elsewhere.stderr).toContain('Set WAYPOST_TOKEN');

    const kept = read();
    expect(await run(['logout', '--json'])).toMatchObject({
      status: 0,
      stdout: '{"revoked":true}\n',
    });
    expect(existsSync(file)).toBe(false);
    expect((await renew(kept)).status).toBe(401);
  });

  it('renews once for parallel commands, again for a refused token, and says when it cannot', async () => {
    const { edit, run } = await signIn('cy');
    const before = renewals();
    edit({ renewAt: 0 });
    const results = await Promise.all([1, 2, 3].map(() => run(['status'])));
    expect(results.map(({ status }) => status)).toEqual([0, 0, 0]);
    expect(renewals()).toBe(before + 1);

    edit({ token: 'refused' });
    expect((await run(['status'])).stdout).toContain('cy');

    delete issuer.accounts.cy;
    edit({ renewAt: 0 });
    expect(await run(['status'])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/has ended\. The OIDC issuer refused.*\n.*login/),
    });
  });

  it('takes a pasted address, as over SSH, and ignores what belongs to no sign-in', async () => {
    const env = isolatedEnv({ XDG_CONFIG_HOME: newFolder() });
    const args = [join(CHECKOUT, 'dist/waypost.js'), 'login', ingress.url, '--no-browser'];
    const command = spawn(process.execPath, args, { env, cwd: newFolder(), timeout: 60_000 });
    const closed = once(command, 'close');
    let output = '';
    for (const stream of [command.stdout, command.stderr])
      stream.on('data', (text) => (output += text));
    const start = await eventually(() => /^ +(http\S+)\n/m.exec(output)?.[1] ?? false);
    const end = await authorize(start, 'ann');
    expect((await fetch(new URL('?code=c&state=other', end))).status).toBe(400);
    command.stdin.write(`${start}\n${end}\n`);
    expect(await closed).toEqual([0, null]);
    expect(output).toMatch(/not the address[^]*as ann[^]*WAYPOST_URL=/);
  });
});

describeWithChromium('the console', () => {
  const KEY = 'waypost:/platform/ai/console:sso';
  let browser;
  let visit;

  beforeAll(async () => (browser = await launchBrowser()));
  beforeEach(async () => (visit = await startVisit(browser, ingress.url)));
  afterEach(async () => {
    await visit.page.context().close();
    const faults = visit.faults.filter(
      (fault) => !fault.startsWith(`request to ${issuer.origin}/`),
    );
    if (faults.length > 0) throw new Error(faults.join('\n'));
  });
  afterAll(() => browser?.close());

  const address = (path) => `${ingress.url}/console${path}`;
  const button = (page, name) => page.getByRole('button', { name, exact: true });
  const stored = async (page) => JSON.parse(await page.evaluate(`localStorage['${KEY}']`));

  async function passIssuer(page, user) {
    await button(page, 'Sign in with SSO').click();
    await page.getByLabel('User').fill(user);
    await button(page, 'Continue').click();
  }

  /** As if time had passed: each tab is told, as it is of another tab's write. */
  async function makeDue(pages) {
    const due = JSON.stringify({ ...(await stored(pages[0])), renewAt: 0 });
    await pages[0].evaluate(`localStorage['${KEY}'] = ${JSON.stringify(due)};
      dispatchEvent(new StorageEvent('storage', { key: '${KEY}' }))`);
  }

  it('signs in from any page, renews once for all tabs, and signs them all out', async () => {
    const { page } = visit;
    const other = await page.context().newPage();
    const tabs = [page, other];
    await other.goto(address('/sources'));
    await page.goto(address('/services?q=a%26b'));
    await page.getByRole('link', { name: 'Sign in' }).click();
    await passIssuer(page, 'ann');
    for (const tab of tabs) await tab.getByText('Owner · team-pay').waitFor();
    await page.waitForURL(address('/services?q=a%26b'));

    const [before, first] = [renewals(), await stored(page)];
    // The first tab's renewal stays open until the second needs one too.
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.context().route('**/sign-in/renew', (route) => held.then(() => route.continue()));
    await makeDue(tabs);
    for (const tab of tabs) await tab.getByRole('link', { name: 'Toolsets' }).click();
    await eventually(() =>
      page.evaluate('navigator.locks.query().then((all) => all.pending.length > 0)'),
    );
    release();
    for (const tab of tabs) await settled(tab);
    const second = await stored(other);
    expect(second.token).not.toBe(first.token);
    expect(renewals()).toBe(before + 1);

    const pasted = await page.context().newPage();
    await pasted.goto(address(`/#token=${waypost.adminToken}`));
    await button(pasted, 'Sign out').waitFor();
    await Promise.all([other.waitForResponse('**/sign-out'), button(other, 'Sign out').click()]);
    for (const tab of [...tabs, pasted]) await tab.getByRole('link', { name: 'Sign in' }).waitFor();
    expect((await renew(second)).status).toBe(401);
  });

  it('says why a sign-in failed or ended, and still returns to the page', async () => {
    const { page } = visit;
    await page.goto(address('/signed-in?code=c&state=s'));
    await page.getByText('did not begin in this tab').waitFor();

    await page.goto(address('/sources'));
    await passIssuer(page, 'dee');
    await page.getByText('You may not use this app').waitFor();
    await keepScreenshots(page, 'sign-in refused');
    expect(await seriousViolations(page)).toEqual([]);

    issuer.accounts.dee = [];
    await passIssuer(page, 'dee');
    await page.waitForURL(address('/sources'));
    await button(page, 'Sign out').waitFor();

    delete issuer.accounts.dee;
    await makeDue([page]);
    await page.reload();
    await page.getByText('Your sign-in has ended').waitFor();
  });
});
