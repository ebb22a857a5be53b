// Where to go, and the set-up that it rests on.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { PHONE, closed, importLog, launch, pick, root, tap, ways } from './harness.js';

const log = JSON.parse(readFileSync(join(root, 'examples/on-the-board.json')));
let browser;
let server;
before(async () => ([browser, server] = await Promise.all([launch(), ways.served()])));
after(async () => {
  await browser.close();
  server.stop();
});

async function open() {
  const page = await (await browser.newContext({ viewport: PHONE })).newPage();
  await page.goto(server.url);
  return page;
}

async function adviceOn(game) {
  const page = await open();
  await importLog(page, game);
  await tap(page, 'Advice');
  return page;
}

const says = (page, text) => page.locator('.route', { hasText: text }).waitFor();
const stored = (page) => page.evaluate(async () => (await import('./storage.js')).list()[0].log);

test('a roll gets its route, and a stop in the corridor is recorded', async () => {
  const page = await adviceOn(log);
  await says(page, 'You are in the Hall. Roll.');
  const rolls = page.getByRole('group', { name: 'I rolled' });
  const place = await rolls.boundingBox();
  await pick(page, 'I rolled', '9');
  await says(page, 'With 9, enter the');
  assert.deepEqual(await rolls.boundingBox(), place);
  await pick(page, 'I rolled', '3');
  await says(page, 'no room is in reach');
  await tap(page, 'I stopped there');
  await says(page, 'You are on row');
  assert.equal((await stored(page)).events.at(-1).type, 'move');
});

test('a roll without a place asks for one, and a tap on the board gives it', async () => {
  const page = await adviceOn({ players: ['Ann', 'Bob', 'Cat'], me: 'Ann' });
  await pick(page, 'I rolled', '2');
  await says(page, 'tap where you are');
  await page.locator('[data-square="4,7"]').click();
  await says(page, 'You are on row 4, column 7. With 2, enter the');
});

test('the set-up offers the pile for two, and keeps pawns and house rules', async () => {
  const page = await open();
  await tap(page, 'New game');
  await tap(page, 'Player 3: remove');
  await page.getByText('the rules lay 4 cards face down').waitFor();
  await page.getByText('Who plays which pawn').click();
  await page.getByLabel('Pawn of player 1').selectOption('Mr. Green');
  await page.getByText('Rules and spare cards').click();
  await page.getByLabel('Dice').selectOption('1');
  await tap(page, 'Start');
  await page.getByRole('group', { name: 'Suspect' }).waitFor();
  await page.keyboard.press('Escape');
  await closed(page);
  await tap(page, 'Games');
  await tap(page, 'Edit its set-up');
  await tap(page, 'Save');
  await closed(page);
  const { undealt, players, house } = await stored(page);
  assert.deepEqual([undealt, players[0].pawn, house], [4, 'Mr. Green', { dice: '1' }]);
});
