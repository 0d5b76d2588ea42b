import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser, type Page } from 'playwright-core';

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The browser that $CHROMIUM names, or else the one on the PATH. */
export function launchBrowser(): Promise<Browser> {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((each) => join(each, 'chromium'));
  const executablePath = process.env.CHROMIUM ?? onPath.find(isProgram);
  if (!executablePath) throw new Error('install chromium, or set CHROMIUM to its path');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

/** Waits for the pages of the present settings, with the first of them drawn. */
export async function ready(page: Page): Promise<void> {
  await page.locator('.actions.is-done').waitFor();
  await page.locator('.page svg').first().waitFor();
}
