import { eventually } from '@waypost/testing';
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

/** Picks an option of the select that has this label. */
export async function choose(page: Page, label: string, option: string | RegExp): Promise<void> {
  await page.getByRole('button', { name: new RegExp(`${label}$`) }).click();
  await page.getByRole('option', { name: option, exact: true }).click();
  await page.getByRole('listbox').waitFor({ state: 'detached' });
}

/** The text of the first match, once there is one. */
export function textOf(locator: Locator): Promise<string> {
  return locator.first().innerText();
}

/** Presses a button that copies, and gives what it copied. */
export async function copy(page: Page, name: string): Promise<string> {
  await page.evaluate('navigator.clipboard.writeText("")');
  await button(page, name).click();
  return eventually(async () => {
    const text: string = await page.evaluate('navigator.clipboard.readText()');
    if (text === '') throw new Error(`"${name}" copied nothing`);
    return text;
  });
}

/** The console reads again when its tab comes back into sight, which spares waiting for a poll. */
export async function returnToTab(page: Page): Promise<void> {
  await page.evaluate('dispatchEvent(new Event("visibilitychange"))');
}
