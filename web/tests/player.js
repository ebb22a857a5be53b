// Plays games in the page by keyboard, as somebody does who follows the hints.

import { goTo, named } from './harness.js';

/** A key press is never a second tap, so a whole game needs no pauses. */
export const key = (scope, name) => named(scope, name).press('Enter');

export const storedPlay = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem(`clue/play/${location.hash.match(/\w+/)}`)));

export async function startPlaying(page) {
  await key(page, 'Deal the cards');
  await key(page, 'Let us play');
}

export async function deal(
  page,
  { rules, seed, help = 'Grid and hints', bots = ['logic', 'logic'] },
) {
  await goTo(
    page,
    `deal?${new URLSearchParams({ rules, edition: 'classic', bots: bots.join(' '), seed })}`,
  );
  await key(page, help);
  await startPlaying(page);
}

/** Skips through what plays out. Gives whether the game goes on. */
export async function awaitMyMove(page) {
  await page.waitForFunction(() => {
    if (!document.querySelector('.game.busy')) return document.querySelector('.game');
    document.querySelector('#main-move').click();
  });
  return (await storedPlay(page)).hasWon === undefined;
}

export async function followHint(page) {
  await page.keyboard.press('Escape');
  await key(page, 'Hint');
  await page.locator('#sheet .primary[aria-disabled=false]').press('Enter');
}

export async function nameCards(page, verb, cards) {
  await key(page.locator('.moves'), verb);
  for (const card of cards) await key(page.locator('.cards'), card);
  await key(page.locator('.foot'), verb);
}

export const isAllowed = (page, name) => named(page.locator('.moves'), name).isEnabled();
