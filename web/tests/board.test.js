// Where to go, and the set-up that it rests on.

import assert from 'node:assert/strict';
import { closed, pick, press, tap } from './harness.js';
import {
  bigButton,
  chooseKind,
  editSetup,
  events,
  example,
  lit,
  load,
  sees,
  served,
  storedLog,
  three,
  unfold,
} from './scenarios.js';

const says = (page, text) => page.locator('.top', { hasText: text }).waitFor();

served((scenario) => {
  scenario(
    'a roll gets its way, outlasts a reload, and a stop in the corridor is recorded',
    async (page) => {
      await load(page, example('on-the-board.json'));
      await tap(page, 'Board');
      await pick(page, 'What did you roll?', '9');
      await says(page, / and suggest /);
      await bigButton(page);
      await chooseKind(page, 'Somebody peeked at a card');
      await pick(page, 'Who peeked?', 'Bob');
      await pick(page, 'At whose card?', 'Cat');
      await tap(page, 'Save');
      await events(page);
      await page.reload();
      await page.getByRole('button', { name: '9', pressed: true }).waitFor();
      await says(page, / and suggest /);
      const advised = await page.locator('.verdict').textContent();
      await tap(page, 'Enter that suggestion');
      assert.equal((await lit(page, '.cards')).filter((card) => advised.includes(card)).length, 3);
      await tap(page, 'Close');
      await pick(page, 'What did you roll?', '3');
      await tap(page, 'I stopped there');
      assert.equal((await events(page)).at(-1).type, 'move');
      assert.deepEqual(await lit(page, '.panel'), []);
    },
  );

  scenario('the board says where I am, and a list of its own the rooms in reach', async (page) => {
    await load(page, three());
    await tap(page, 'Board');
    await pick(page, 'What did you roll?', '2');
    await sees(page, 'tap where you are');
    await press(page.locator('[data-square="4,7"]'));
    await unfold(page, 'The way in words');
    await sees(page, 'You are on row 4, column 7. With 2');
    await unfold(page, 'Name the rooms in reach instead');
    await pick(page, 'Which rooms can you reach?', 'Kitchen');
    await says(page, 'Kitchen');
  });

  scenario('the set-up offers the pile for two, and keeps pawns and house rules', async (page) => {
    await tap(page, /^Keep track/);
    await tap(page, 'Remove Player 3');
    await sees(page, 'the rules lay 4 cards face down');
    await unfold(page, 'Pawns, hand sizes');
    await page.getByLabel('Pawn', { exact: true }).first().selectOption('Mr. Green');
    await unfold(page, 'Rules and spare cards');
    await page.getByLabel('How many dice').selectOption('1');
    await tap(page, 'Start the game');
    await page.getByRole('group', { name: 'Suspect' }).waitFor();
    await page.keyboard.press('Escape');
    await editSetup(page);
    await tap(page, 'Save the set-up');
    await closed(page);
    const { undealt, players, house } = await storedLog(page);
    assert.deepEqual([undealt, players[0].pawn, house], [4, 'Mr. Green', { dice: '1' }]);
  });
});
