// Advice that knows the players, and tells one story.

import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { PHONE, closed, importLog, launch, tap, ways } from './harness.js';

const hand = {
  type: 'hand',
  player: 'Ann',
  cards: ['white', 'green', 'rope', 'hall', 'library', 'study'],
};
const game = (...events) => ({
  rules: 'speed',
  players: ['Ann', 'Bob', 'Cat'],
  me: 'Ann',
  events: [hand, ...events],
});
const unrefuted = (by, ...cards) => ({ type: 'suggest', by, cards, refuted_by: null });

let browser;
let server;
before(async () => ([browser, server] = await Promise.all([launch(), ways.served()])));
after(async () => {
  await browser.close();
  server.stop();
});

async function open(...logs) {
  const page = await (await browser.newContext({ viewport: PHONE })).newPage();
  await page.goto(server.url);
  for (const log of logs) await advised(page, log);
  return page;
}

/** Imports a game, and gives the request for its advice once that is answered. */
async function advised(page, log) {
  if (await page.locator('#grid td').count()) await tap(page, 'Games');
  const response = page.waitForResponse(/api\/advi/);
  await importLog(page, log);
  return (await response).request().postDataJSON();
}

test('the advice is given the other games with these rivals, and no more', async () => {
  const strangers = { players: ['Ann', 'Dan', 'Eve'], me: 'Ann' };
  const page = await open(game(unrefuted('Bob', 'plum', 'knife', 'lounge')), strangers);
  const { history } = await advised(page, game());
  await tap(page, 'Advice');
  assert.deepEqual(
    history.map((log) => log.events.length),
    [2],
  );
  await page.getByText('Likely chance to win').first().waitFor();
});

test('the leading envelopes have both of their chances', async () => {
  const page = await open(game(unrefuted('Ann', 'plum', 'knife', 'hall')));
  await tap(page, 'Odds');
  await page
    .getByText(/exact \d+%\s+likely \d+%/)
    .first()
    .waitFor();
});

test('a habit from the set-up is stored with its player', async () => {
  const page = await open(game());
  await tap(page, 'Games');
  await tap(page, 'Edit its set-up');
  await page.getByText('Who plays which pawn, and how').click();
  await page.getByLabel('Habit of Bob').selectOption('bluffs');
  await page.locator('dialog[open] button.primary').last().click();
  await closed(page);
  const stored = await page.evaluate(async () => (await import('./storage.js')).list()[0].log);
  assert.deepEqual(stored.players[1].habits, ['bluffs']);
});
