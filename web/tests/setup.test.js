// Seats, hand sizes, decks and groups.

import assert from 'node:assert/strict';
import { closed, pick, press, tap } from './harness.js';
import { choose, events, hand, load, sees, served, storedLog, three } from './scenarios.js';

const seat = (page, number) => page.getByLabel(`Player ${number}`, { exact: true });
const has = (player, card) => ({ type: 'reveal', player, card });

async function editSetup(page) {
  await tap(page, 'Games');
  await tap(page, 'Edit its set-up');
}

async function save(page) {
  await tap(page, 'Save');
  await closed(page);
}

async function start(page) {
  await tap(page, 'Start');
  await sees(page, 'Which cards?');
  await tap(page, 'Close');
  return storedLog(page);
}

async function newGame(page) {
  await tap(page, 'Games');
  await tap(page, 'Keep track of a real game');
}

served((scenario) => {
  scenario('retyping names to fix the seats leaves each history with its name', async (page) => {
    await load(page, three(has('Bob', 'Knife')));
    await editSetup(page);
    await seat(page, 1).fill('Bob');
    await seat(page, 2).fill('Ann');
    assert.equal(await page.getByText('events go to').count(), 0);
    await page.getByRole('button', { name: 'Player 2: me', pressed: true }).waitFor();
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
    await tap(page, 'Player 2: move up');
    await sees(page, 'Bob’s events go to Rob.');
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
    await tap(page, 'Player 1: remove');
    await tap(page, 'Save');
    await sees(page, 'Tap Me beside your name');
    await tap(page, 'Player 2: me');
    await tap(page, 'Save');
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
    await page.getByLabel('Player 1: hand size').fill('5');
    await tap(page, 'Save');
    await sees(page, 'The hand of Ann has 4 cards.');
    await pick(page, 'The hand of Ann, which must fit its size', 'Knife');
    await save(page);
    assert.deepEqual(await mine(), [5, 5]);
    await tap(page, 'Timeline');
    await tap(page, 'Edit event 1');
    await choose(page, ['Rope']);
    await tap(page, 'Correct the hand size');
    await save(page);
    assert.deepEqual(await mine(), [4, 4]);
  });

  scenario('a rematch keeps the face-down cards, and a group is kept by name', async (page) => {
    await load(page, { players: ['Ann', 'Bob', 'Cat'], me: 'Bob', undealt: 3 });
    await newGame(page);
    page.once('dialog', (dialog) => dialog.accept('Fridays'));
    await tap(page, 'Keep this group');
    assert.equal((await start(page)).undealt, 3);
    await load(page, { players: ['Eve', 'Fay'], me: 'Eve' });
    await newGame(page);
    await page.getByRole('combobox', { name: 'Group' }).selectOption('Fridays');
    const { players, me } = await start(page);
    assert.deepEqual([players, me], [['Ann', 'Bob', 'Cat'], 'Bob']);
  });

  scenario('a deck starts from an edition, takes any separator, and is kept', async (page) => {
    await tap(page, 'Keep track of a real game');
    await tap(page, 'Edit cards');
    await page.getByLabel('Name of the deck').fill('Pets');
    await page.getByLabel('Category 1: cards').fill('Cook; Maid, Valet\nGroom\n\n');
    await sees(page, '4 cards');
    await tap(page, 'Add a category');
    await page.getByLabel('Category 4', { exact: true }).fill('Pet');
    await page.getByLabel('Category 4: cards').fill('Poodle\nCook');
    await page.reload();
    await tap(page, 'Keep the deck');
    await sees(page, 'the card "Cook" is listed twice');
    await page.getByLabel('Category 4: cards').fill('Poodle\nTabby');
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
    await page.getByLabel('Edition').selectOption('Pets');
    assert.deepEqual((await start(page)).edition, edition);
  });

  scenario('a fault of the set-up is told in the words of the page', async (page) => {
    await tap(page, 'Keep track of a real game');
    const size = (number) => page.getByLabel(`Player ${number}: hand size`);
    for (const number of [1, 2, 3]) await size(number).fill('5');
    await tap(page, 'Start');
    await sees(page, 'enter any others under Rules and spare cards');
    await size(2).fill('2.5');
    await press(page.getByRole('button', { name: 'Start', exact: true }));
    await sees(page, 'The hand size of Player 2 must be a whole number');
  });
});
