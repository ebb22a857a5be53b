// Seats, hand sizes, decks and groups.

import assert from 'node:assert/strict';
import { closed, pick, tap } from './harness.js';
import {
  choose,
  editSetup,
  events,
  fromMenu,
  hand,
  load,
  sees,
  served,
  storedLog,
  three,
  unfold,
  withEvent,
} from './scenarios.js';

const seat = (page, number) => page.getByLabel(`Player ${number}`, { exact: true });
const has = (player, card) => ({ type: 'reveal', player, card });

const size = (page, number) => page.getByLabel('Cards', { exact: true }).nth(number - 1);

async function save(page) {
  await tap(page, 'Save the set-up');
  await closed(page);
}

async function start(page) {
  await tap(page, 'Start the game');
  await sees(page, 'Which cards do you have?');
  await tap(page, 'Close');
  return storedLog(page);
}

async function newGame(page) {
  await fromMenu(page, 'Leave; the game is saved');
  await tap(page, /^Keep track of a real game/);
}

served((scenario) => {
  scenario('retyping names to fix the seats leaves each history with its name', async (page) => {
    await load(page, three(has('Bob', 'Knife')));
    await editSetup(page);
    await seat(page, 1).fill('Bob');
    await seat(page, 2).fill('Ann');
    assert.equal(await page.getByText('All events of').count(), 0);
    await page.getByRole('button', { name: 'Player 2 is me', pressed: true }).waitFor();
    await save(page);
    const log = await storedLog(page);
    assert.deepEqual([log.players, log.me], [['Bob', 'Ann', 'Cat'], 'Ann']);
    assert.deepEqual(
      log.events.map(({ player }) => player),
      ['Ann', 'Bob'],
    );
  });

  scenario('a new name renames, and says so', async (page) => {
    await load(page, three(has('Bob', 'Knife')));
    await editSetup(page);
    await seat(page, 2).fill('Rob');
    await tap(page, 'Move Player 2 up');
    await sees(page, 'All events of Bob go to Rob.');
    await save(page);
    assert.deepEqual((await events(page)).at(-1), has('Rob', 'Knife'));
  });

  scenario('nobody inherits the events of a removed player, or my seat', async (page) => {
    await load(page, {
      players: ['Ann', 'Ann Marie', 'Cat'],
      me: 'Ann',
      events: [has('Ann', 'Knife')],
    });
    await editSetup(page);
    await tap(page, 'Remove Player 1');
    await tap(page, 'Save the set-up');
    await sees(page, 'Tap Me beside your name');
    await tap(page, 'Player 2 is me');
    await tap(page, 'Save the set-up');
    await sees(page, 'it names Ann, who would no longer be at the table');
  });

  scenario('my hand size is corrected from the set-up, or from the hand', async (page) => {
    const four = ['Mr. Green', 'Rope', 'Hall', 'Study'];
    const players = [{ name: 'Ann', cards: 4 }, 'Bob', 'Cat', 'Dan'];
    const mine = async () => {
      const log = await storedLog(page);
      return [log.players[0].cards, log.events[0].cards.length];
    };
    await load(page, { players, me: 'Ann', events: [{ ...hand, cards: four }] });
    await editSetup(page);
    await unfold(page, 'Pawns, hand sizes');
    await size(page, 1).selectOption('5');
    await tap(page, 'Save the set-up');
    await sees(page, 'The hand of Ann has 4 cards.');
    await pick(page, /^Which cards does Ann have/, 'Knife');
    await save(page);
    assert.deepEqual(await mine(), [5, 5]);
    await withEvent(page, 1, 'Change it');
    await choose(page, ['Rope']);
    await tap(page, 'Another hand size');
    await save(page);
    assert.deepEqual(await mine(), [4, 4]);
  });

  scenario('a rematch keeps the face-down cards, and a group is kept by name', async (page) => {
    await load(page, { players: ['Ann', 'Bob', 'Cat'], me: 'Bob', undealt: 3 });
    await newGame(page);
    page.once('dialog', (dialog) => dialog.accept('Fridays'));
    await unfold(page, 'Groups');
    await tap(page, 'Keep these players as a group');
    assert.equal((await start(page)).undealt, 3);
    await load(page, { players: ['Eve', 'Fay'], me: 'Eve' });
    await newGame(page);
    await unfold(page, 'Groups');
    await pick(page, 'Which group plays?', 'Fridays');
    const { players, me } = await start(page);
    assert.deepEqual([players, me], [['Ann', 'Bob', 'Cat'], 'Bob']);
  });

  scenario('a deck starts from an edition, takes any separator, and is kept', async (page) => {
    await tap(page, /^Keep track of a real game/);
    await tap(page, 'Change the cards');
    await page.getByLabel('What is the deck called?').fill('Pets');
    await page.getByLabel('The cards of Kind 1').fill('Cook; Maid, Valet\nGroom\n\n');
    await sees(page, '4 cards');
    await tap(page, 'Add a kind of card');
    await page.getByLabel('Kind 4', { exact: true }).fill('Pet');
    await page.getByLabel('The cards of Kind 4').fill('Poodle\nCook');
    await page.reload();
    await tap(page, 'Keep the deck');
    await sees(page, 'the card "Cook" is listed twice');
    await page.getByLabel('The cards of Kind 4').fill('Poodle\nTabby');
    await tap(page, 'Keep the deck');
    const { edition } = await start(page);
    assert.deepEqual(
      edition.categories.map(({ role, cards }) => [role, cards.length]),
      [
        ['suspects', 4],
        [undefined, 6],
        ['rooms', 9],
        [undefined, 2],
      ],
    );
    await load(page, three());
    await newGame(page);
    await page.getByLabel('Which box do you play with?').selectOption('Pets');
    assert.deepEqual((await start(page)).edition, edition);
  });

  scenario(
    'only hand sizes near an even deal are offered, and a fault is told plainly',
    async (page) => {
      await tap(page, /^Keep track/);
      await unfold(page, 'Pawns, hand sizes');
      for (const number of [1, 2, 3]) await size(page, number).selectOption('5');
      assert.deepEqual(await size(page, 1).locator('option').allTextContents(), [
        'Not known',
        '5',
        '6',
        '7',
      ]);
      await tap(page, 'Start the game');
      await sees(page, 'enter any others under Rules and spare cards');
    },
  );
});
