import { join } from 'node:path';
import { describeNeeding, findProgram } from '@waypost/testing';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';

const executablePath =
  process.env.WAYPOST_TEST_CHROMIUM ??
  ['chromium', 'chromium-browser', 'google-chrome'].map((name) => findProgram(name)).find(Boolean);

export const PHONE = { width: 375, height: 740 };
const THEMES = ['dark', 'light'] as const;

export const describeWithChromium = describeNeeding('Chromium', executablePath !== undefined);

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath,
    // These keep Chromium's own traffic off the network.
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
}

export interface Visit {
  page: Page;
  /** What no page may cause: a policy violation, an uncaught error, an alert, a stray request. */
  faults: string[];
}

/** A new browser profile, whose every request must start with `root`. */
export async function startVisit(
  browser: Browser,
  root: string,
  options: BrowserContextOptions = {},
): Promise<Visit> {
  const context = await browser.newContext({
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  context.setDefaultTimeout(40_000);
  const faults: string[] = [];
  await context.exposeFunction('reportFault', (fault: string) => faults.push(fault));
  await context.addInitScript(
    `addEventListener('securitypolicyviolation', (event) =>
       reportFault(event.violatedDirective + ' blocked ' + event.blockedURI + ' ' + event.sample))`,
  );
  context.on('request', (request) => {
    if (!request.url().startsWith(`${root}/`)) faults.push(`request to ${request.url()}`);
  });
  context.on('weberror', (error) => faults.push(`uncaught ${error.error().message}`));
  context.on('dialog', (dialog) => {
    // A test may leave a page whose dialog has text in it.
    if (dialog.type() === 'beforeunload') return void dialog.accept();
    faults.push(`alert ${dialog.message()}`);
    void dialog.dismiss();
  });
  return { page: await context.newPage(), faults };
}

/** Waits until a view has its heading and nothing in it is loading. */
export async function settled(page: Page): Promise<void> {
  await page.locator('main:has(h1):not(:has([aria-busy="true"]))').waitFor();
}

/** For looking over a change of design: saves the page in each theme, when a folder is named. */
export async function keepScreenshots(page: Page, name: string): Promise<void> {
  const folder = process.env.WAYPOST_TEST_SCREENSHOTS;
  if (!folder) return;
  for (const colorScheme of THEMES) {
    await page.emulateMedia({ colorScheme });
    const path = join(folder, `${name} ${colorScheme}.png`.replaceAll(' ', '-'));
    await page.screenshot({ path, fullPage: true, caret: 'initial' });
  }
}

/** What axe finds serious or critical in the page as it stands, in both themes. */
export async function seriousViolations(page: Page): Promise<string[]> {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  const found: string[] = [];
  for (const colorScheme of THEMES) {
    await page.emulateMedia({ colorScheme });
    const options: axe.RunOptions = {
      resultTypes: ['violations'],
      preload: false,
      // Only colours differ between the themes.
      runOnly: colorScheme === 'dark' ? ['color-contrast', 'link-in-text-block'] : undefined,
    };
    const violations: axe.Result[] = await page.evaluate(
      // React Aria's announcements stay for some seconds after the buttons that they name have gone.
      `axe.run({ exclude: '[data-live-announcer]' }, ${JSON.stringify(options)}).then((all) => all.violations)`,
    );
    for (const { id, impact, nodes } of violations) {
      if (impact !== 'serious' && impact !== 'critical') continue;
      found.push(
        ...nodes.map((node) => `${colorScheme}: ${id} at ${node.html}: ${node.failureSummary}`),
      );
    }
  }
  return found;
}

/** What axe finds in the page, and whether it is wider than a phone. It saves screenshots too. */
export async function displayFaults(page: Page, name: string): Promise<string[]> {
  await settled(page);
  await keepScreenshots(page, name);
  const faults = await seriousViolations(page);
  const viewport = page.viewportSize()!;
  await page.setViewportSize(PHONE);
  await keepScreenshots(page, `${name} phone`);
  const width: number = await page.evaluate(
    'Math.max(...[...document.querySelectorAll("html, .overlay")].map((box) => box.scrollWidth))',
  );
  await page.setViewportSize(viewport);
  return width > PHONE.width ? [...faults, `${width} px wide on a phone`] : faults;
}
