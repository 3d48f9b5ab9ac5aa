import type { Locator, Page } from 'playwright-core';

type Within = Page | Locator;

export function button(within: Within, name: string): Locator {
  return within.getByRole('button', { name, exact: true });
}

export function link(within: Within, name: string): Locator {
  return within.getByRole('link', { name, exact: true });
}

/** Presses a button of the open dialog, and waits for the dialog to close. */
export async function confirm(page: Page, verb: string): Promise<void> {
  await button(page.getByRole('dialog'), verb).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** The text of the first match, once there is one. */
export function textOf(locator: Locator): Promise<string> {
  return locator.first().innerText();
}

export async function copied(page: Page): Promise<string> {
  await button(page, 'Copied').waitFor();
  return page.evaluate('navigator.clipboard.readText()');
}
