// Where to go, and the set-up that it rests on.

import assert from 'node:assert/strict';
import { closed, pick, tap } from './harness.js';
import { events, example, lit, load, served, storedLog } from './scenarios.js';

const says = (page, text) => page.locator('.route', { hasText: text }).waitFor();

served((scenario) => {
  scenario('a roll gets its route, and a stop in the corridor is recorded', async (page) => {
    await load(page, example('on-the-board.json'));
    await tap(page, 'Advice');
    await says(page, 'You are in the Hall. Roll.');
    await pick(page, 'I rolled', '9');
    await says(page, 'With 9, enter the');
    const advised = await page.locator('.route strong').textContent();
    await tap(page, 'Suggest that');
    assert.equal(` Suggest ${(await lit(page, '.cards')).join(', ')}.`, advised);
    await tap(page, 'Close');
    await pick(page, 'I rolled', '3');
    await says(page, 'no room is in reach');
    await tap(page, 'I stopped there');
    await says(page, 'You are on row');
    assert.equal((await events(page)).at(-1).type, 'move');
  });

  scenario('a roll without a place asks for one, and a tap on the board gives it', async (page) => {
    await load(page, { players: ['Ann', 'Bob', 'Cat'], me: 'Ann' });
    await tap(page, 'Advice');
    await pick(page, 'I rolled', '2');
    await says(page, 'tap where you are');
    await page.locator('[data-square="4,7"]').click();
    await says(page, 'You are on row 4, column 7. With 2, enter the');
  });

  scenario('the set-up offers the pile for two, and keeps pawns and house rules', async (page) => {
    await tap(page, 'Keep track of a real game');
    await tap(page, 'Player 3: remove');
    await page.getByText('the rules lay 4 cards face down').waitFor();
    await page.getByText('Who plays which pawn').click();
    await page.getByLabel('Pawn of Player 1').selectOption('Mr. Green');
    await page.getByText('Rules and spare cards').press('Enter');
    await page.getByLabel('Dice').selectOption('1');
    await tap(page, 'Start');
    await page.getByRole('group', { name: 'Suspect' }).waitFor();
    await page.keyboard.press('Escape');
    await tap(page, 'Games');
    await tap(page, 'Edit its set-up');
    await tap(page, 'Save');
    await closed(page);
    const { undealt, players, house } = await storedLog(page);
    assert.deepEqual([undealt, players[0].pawn, house], [4, 'Mr. Green', { dice: '1' }]);
  });
});
