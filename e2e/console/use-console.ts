import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { launchBrowser, settled, startVisit } from './browser';
import type { Visit } from './browser';
import { startEstate } from './estate';
import type { Estate } from './estate';

interface Opening extends BrowserContextOptions {
  /** Default: the admin's. `null` visits without one. */
  token?: string | null;
  /** Default: the public URL, behind the ingress. */
  root?: string;
}

/** Gives a suite a server and a browser, and fails each test whose pages caused a fault. */
export function useConsole() {
  let estate: Estate;
  let browser: Browser;
  const visits: Visit[] = [];

  beforeAll(async () => {
    [estate, browser] = await Promise.all([startEstate(), launchBrowser()]);
  }, 180_000);

  afterEach(async () => {
    const ended = visits.splice(0);
    await Promise.all(ended.map(({ page }) => page.context().close()));
    const faults = ended.flatMap((visit) => visit.faults);
    if (faults.length > 0) throw new Error(`The page misbehaved:\n${faults.join('\n')}`);
  });

  afterAll(() => Promise.all([browser?.close(), estate?.stop()]));

  return {
    estate: () => estate,

    /** Opens a view by a sign-in link, in a browser profile of its own. */
    open: async (path: string, opening: Opening = {}): Promise<Page> => {
      const { token = estate.token, root = estate.url, ...options } = opening;
      const visit = await startVisit(browser, root, options);
      visits.push(visit);
      await visit.page.goto(`${root}/console${path}${token ? `#token=${token}` : ''}`);
      await settled(visit.page);
      return visit.page;
    },
  };
}
