// Plays games in the page by keyboard, as somebody does who follows the hints.

import { named } from './harness.js';

/** A key press is never a second tap, so a whole game needs no pauses. */
export const key = (scope, name) => named(scope, name).press('Enter');

export const storedPlay = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem(`clue/play/${location.hash.slice(1)}`)));

export async function deal(
  page,
  { rules, seed, help = 'The grid, with hints', bots = ['logic', 'logic'] },
) {
  const query = new URLSearchParams({ rules, edition: 'classic', bots: bots.join(' '), seed });
  await page.evaluate((hash) => (location.hash = hash), `deal?${query}`);
  await key(page, help);
  await key(page, 'Deal');
  await page.locator('#sheet').waitFor({ state: 'hidden' });
}

/** Skips through what plays out. Gives whether the game goes on. */
export async function awaitMyMove(page) {
  await page.waitForFunction(() => {
    if (!document.querySelector('#stage.busy')) return !document.querySelector('#stage').hidden;
    document.querySelector('#hurry').click();
  });
  return !(await storedPlay(page)).outcome;
}

export async function followHint(page) {
  await key(page, 'Hint');
  await key(page, 'Do that');
}

export async function nameCards(page, verb, cards) {
  await key(page.locator('#moves'), verb);
  for (const card of cards) await key(page.locator('.cards'), card);
  await key(page.locator('.foot'), verb.replace('…', ''));
}

export const isAllowed = async (page, name) =>
  (await named(page.locator('#moves'), name).getAttribute('aria-disabled')) === 'false';
