import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { launchBrowser, settled, startVisit } from './browser';
import type { Visit } from './browser';
import { startDeployment } from './deployment';
import type { Deployment } from './deployment';

export const DESKTOP = { width: 1280, height: 720 };
export { PHONE } from './browser';

interface Opening extends BrowserContextOptions {
  /** Default: the admin's. `null` visits without one. */
  token?: string | null;
  /** Default: the public URL, behind the ingress. */
  root?: string;
}

/** Gives a suite a server and a browser, and fails each test whose pages caused a fault. */
export function useConsole() {
  let deployment: Deployment;
  let browser: Browser;
  let shared: Visit;
  const own: Visit[] = [];

  beforeAll(async () => {
    // Both are awaited before either's failure is thrown, so that afterAll can end the other.
    const starts = [
      startDeployment().then((started) => (deployment = started)),
      launchBrowser().then((launched) => (browser = launched)),
    ];
    await Promise.allSettled(starts);
    await Promise.all(starts);
    shared = await startVisit(browser, deployment.url, { viewport: DESKTOP });
  }, 180_000);

  afterEach(async () => {
    const ended = own.splice(0);
    await Promise.all(ended.map(({ page }) => page.context().close()));
    await shared.page.unrouteAll({ behavior: 'ignoreErrors' });
    const faults = [shared, ...ended].flatMap((visit) => visit.faults.splice(0));
    if (faults.length > 0) throw new Error(`The page misbehaved:\n${faults.join('\n')}`);
  });

  afterAll(() => Promise.all([browser?.close(), deployment?.stop()]));

  async function load(page: Page, url: string, token: string | null): Promise<Page> {
    // The address on screen would not load again for a new fragment, so that is taken off first.
    if (page.url() === url) await page.evaluate('history.replaceState(null, "", "left")');
    await page.goto(token ? `${url}#token=${token}` : url);
    await settled(page);
    return page;
  }

  return {
    deployment: () => deployment,

    /** Loads a view by the admin's sign-in link. Tests share the tab, whose scripts stay compiled. */
    open: async (path: string): Promise<Page> => {
      await shared.page.setViewportSize(DESKTOP);
      return load(shared.page, `${deployment.url}/console${path}`, deployment.token);
    },

    /** Loads a view in a browser profile of its own. */
    openApart: async (path: string, opening: Opening = {}): Promise<Page> => {
      const { token = deployment.token, root = deployment.url, ...options } = opening;
      const visit = await startVisit(browser, root, options);
      own.push(visit);
      return load(visit.page, `${root}/console${path}`, token);
    },
  };
}
