// Stray taps, reloads and awkward tables: nothing is lost, and nothing is entered unasked.

import assert from 'node:assert/strict';
import { closed, importLog, pick, tap } from './harness.js';
import { bothWays, exported, sees, six } from './scenarios.js';

const CARDS = ['Professor Plum', 'Rope', 'Hall'];
const hand = {
  type: 'hand',
  player: 'Ann',
  cards: ['Mrs. White', 'Mr. Green', 'Rope', 'Hall', 'Library', 'Study'],
};
const three = { players: ['Ann', 'Bob', 'Cat'], me: 'Ann', events: [hand] };
const events = async (page) => JSON.parse(await exported(page)).events;
const options = (page, name) =>
  page.getByRole('group', { name, exact: true }).getByRole('button').allTextContents();

async function name(page, who, cards = CARDS) {
  await page.locator('#add').click();
  await pick(page, 'Who', who);
  for (const card of cards) await tap(page.locator('.cards'), card);
}

bothWays((scenario, way) => {
  if (way === 'served') {
    scenario('an answer that could not be worked out ahead is asked for again', async (page) => {
      await importLog(page, three);
      await sees(page, 'Do not accuse yet');
      await page.route('**/api/view', (route) => route.abort());
      await name(page, 'Bob', ['Professor Plum', 'Knife', 'Lounge']);
      await pick(page, 'Who showed a card?', 'Cat');
      await sees(page, 'The server does not answer');
      await page.unroute('**/api/view');
      await pick(page, 'Who showed a card?', 'Nobody');
      await closed(page);
      assert.deepEqual(
        (await events(page)).map((event) => event.refuted_by),
        [undefined, null],
      );
    });
  }

  scenario('a double tap deletes one event, and undo puts it back after a reload', async (page) => {
    await tap(page, 'Try a sample game');
    await tap(page, 'Timeline');
    // Both taps are made in the page, so that a slow machine cannot draw them apart.
    await page.getByRole('button', { name: 'Delete event 21' }).evaluate((button) => {
      button.click();
      document.querySelector('[data-key="Delete 20"]').click();
    });
    await sees(page, 'Taken out: 21.');
    assert.equal(await page.getByRole('alert').filter({ hasText: /./ }).count(), 0);
    await page.reload();
    await tap(page, 'Undo');
    await sees(page, 'Put back: 21.');
    assert.deepEqual(await events(page), six.events);
    await tap(page, 'Undo');
    await sees(page, 'Taken out: 22.');
    await tap(page, 'Redo');
    await sees(page, '108 deals');
    assert.deepEqual(await events(page), six.events);
  });

  scenario('a half-made entry and the cover outlast a reload', async (page) => {
    await importLog(page, three);
    await name(page, 'Bob');
    await tap(page.locator('#sheet'), 'Hide');
    await page.reload();
    await tap(page, 'Tap to show the game');
    await page.locator('#add').click();
    await pick(page, 'Who showed a card?', 'Ann');
    assert.deepEqual(await options(page, 'Which card?'), ['Rope', 'Hall', 'I forget']);
    await tap(page, 'Close');
    await page.locator('#add').click();
    assert.equal(await page.locator('.cards [aria-pressed=true]').count(), 0);
  });

  scenario('an accusation keeps what was tapped, and a right one ends the game', async (page) => {
    const cards = ['Miss Scarlett', 'Knife', 'Lounge'];
    await importLog(page, {
      ...three,
      events: [hand, { type: 'suggest', by: 'Ann', cards: CARDS, refuted_by: 'Bob' }],
    });
    await name(page, 'Cat', cards);
    await page.getByLabel('Kind of event').selectOption('Accusation');
    await tap(page, 'Right');
    await sees(page, 'Cat has won');
    assert.deepEqual((await events(page)).at(-1), {
      type: 'accuse',
      by: 'Cat',
      cards,
      correct: true,
    });
    await page.locator('#add', { hasText: 'New game' }).click();
    assert.equal(await page.getByLabel('Player 3', { exact: true }).inputValue(), 'Cat');
  });

  scenario('the verdict and the big button know who is out', async (page) => {
    const miss = (by) => ({ type: 'accuse', by, cards: CARDS, correct: false });
    const proof = ['plum', 'knife', 'lounge'].map((card) => ({
      type: 'reveal',
      player: 'envelope',
      card,
    }));
    const open = async (...out) => {
      await importLog(page, { ...three, events: [hand, ...proof, ...out.map(miss)] });
      await page.locator('.latest', { hasText: `${4 + out.length}. ` }).waitFor();
      const shown = await page.locator('.banner strong, #add').allTextContents();
      await tap(page, 'Games');
      return shown;
    };
    assert.deepEqual(await open(), ['Accuse now', 'Ann suggests…']);
    assert.deepEqual(await open('Ann'), ['You are out', 'Bob suggests…']);
    assert.deepEqual(await open('Bob', 'Cat'), ['Game over', 'New game']);
    assert.deepEqual(await open('Bob', 'Cat', 'Ann'), ['Game over', 'New game']);
    await tap(page, 'Close');
    await tap(page, 'Add an event anyway');
    await sees(page, 'What happened?');
  });

  scenario('a corrected set-up keeps each event with its player', async (page) => {
    await importLog(page, {
      ...three,
      events: [hand, { type: 'reveal', player: 'Bob', card: 'Knife' }],
    });
    await tap(page, 'Games');
    await tap(page, 'Edit its set-up');
    await tap(page, 'Player 2: remove');
    await tap(page, 'Save');
    await sees(page, 'it names Bob, who would no longer be at the table');
    await tap(page, 'Close');
    await tap(page, 'Games');
    await tap(page, 'Edit its set-up');
    await page.getByLabel('Player 2', { exact: true }).fill('Rob');
    await tap(page, 'Player 2: move up');
    await tap(page, 'Save');
    await closed(page);
    assert.deepEqual(
      (await events(page)).map(({ player }) => player),
      ['Ann', 'Rob'],
    );
  });

  scenario('where all show, my answer follows my hand and Save says the rest', async (page) => {
    await importLog(page, { ...three, rules: 'all-show' });
    await name(page, 'Ann');
    await sees(page, 'Save: nobody showed');
    await pick(page, 'Who', 'Bob');
    await tap(page.locator('.cards'), 'Lounge');
    await tap(page, 'Save: 1 showed');
    await closed(page);
    assert.deepEqual((await events(page)).at(-1).responses, [
      { player: 'Cat', showed: false },
      { player: 'Ann', showed: true, card: 'Rope' },
    ]);
  });

  scenario('a slip with several choices is mended by one of them', async (page) => {
    const lacks = { type: 'lacks', player: 'Bob', cards: ['Rope'] };
    await importLog(page, {
      players: ['Ann', 'Bob', 'Cat'],
      events: [lacks, { type: 'reveal', player: 'Bob', card: 'Rope' }],
    });
    await page.getByRole('button', { name: /^Cat: Rope was seen/ }).click();
    await sees(page, 'Do not accuse yet');
    const mended = { type: 'reveal', player: 'Cat', card: 'Rope', basis: 'guess' };
    assert.deepEqual(await events(page), [{ ...lacks, basis: 'guess' }, mended]);
  });

  scenario('alike names get headings that differ and are not cut', async (page) => {
    await importLog(page, { players: ['Alexander', 'Alexandra', 'Jo', 'Mary', 'Maria', 'Chris'] });
    await sees(page, 'odds in %');
    const heads = await page
      .locator('thead span[title]')
      .evaluateAll((spans) =>
        spans.map((span) => [
          span.textContent,
          span.scrollWidth <= span.clientWidth && span.scrollHeight <= span.clientHeight,
        ]),
      );
    assert.equal(new Map(heads.filter(([, fits]) => fits)).size, 7);
  });

  scenario('a group of choices is one tab stop', async (page) => {
    await importLog(page, three);
    await page.locator('#add').click();
    await page.getByRole('group', { name: 'Who', exact: true }).getByRole('button').first().focus();
    const keys = 'Tab ArrowDown Enter Tab Enter Tab Enter Tab ArrowLeft Enter';
    for (const key of keys.split(' ')) await page.keyboard.press(key);
    await closed(page);
    await page.locator('#add:focus').waitFor();
    const cards = ['Professor Plum', 'Candlestick', 'Kitchen'];
    assert.deepEqual((await events(page)).at(-1), {
      type: 'suggest',
      by: 'Ann',
      cards,
      refuted_by: null,
    });
  });

  scenario(
    'a deleted game leaves the screen',
    async (page) => {
      await tap(page, 'Try a sample game');
      await tap(page, 'Games');
      page.once('dialog', (dialog) => dialog.accept());
      await tap(page, 'Delete');
      await sees(page, 'Know all that can be known');
      assert.equal(await page.locator('#grid').isVisible(), false);
    },
    { viewport: { width: 1280, height: 800 } },
  );
});
