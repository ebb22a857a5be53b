// Awkward tables: players who are out, several who show, a keyboard, and two tabs.

import assert from 'node:assert/strict';
import { closed, pick, prepareSuggestion, press, tap } from './harness.js';
import {
  STILL_OPEN,
  OPEN,
  bigButton,
  choose,
  events,
  load,
  name,
  sees,
  served,
  suggestion,
  three,
} from './scenarios.js';

const CARDS = ['Professor Plum', 'Rope', 'Hall'];

served((scenario) => {
  scenario('the verdict and the big button know who is out', async (page) => {
    const miss = (by) => ({ type: 'accuse', by, cards: CARDS, correct: false });
    const proof = OPEN.map((card) => ({ type: 'reveal', player: 'envelope', card }));
    const open = async (...out) => {
      await load(page, { ...three(...proof, ...out.map(miss)), slip_rate: 0 });
      if (out.length === 0) await sees(page, 'Accuse now');
      return page.locator('#verdict strong, #add').allTextContents();
    };
    assert.deepEqual(await open(), ['Accuse now', 'Ann suggests…']);
    assert.deepEqual(await open('Ann'), ['You are out', 'Bob suggests…']);
    assert.deepEqual(await open('Bob', 'Cat'), ['Game over', 'New game']);
    assert.deepEqual(await open('Bob', 'Cat', 'Ann'), ['Game over', 'New game']);
    await tap(page, 'Play on');
    await sees(page, 'What happened?');
    await tap(page, 'Close');
    await bigButton(page);
    assert.equal(await page.getByLabel('Player 3', { exact: true }).inputValue(), 'Cat');
  });

  scenario('where all show, my answer follows my hand and Save says the rest', async (page) => {
    await load(page, { ...three(), rules: 'all-show' });
    await name(page, 'Ann', CARDS);
    await pick(page, 'Who', 'Bob');
    await choose(page, ['Lounge']);
    await tap(page, 'Save: 1 showed');
    assert.deepEqual((await events(page)).at(-1).responses, [
      { player: 'Cat', showed: false },
      { player: 'Ann', showed: true, card: 'Rope' },
    ]);
  });

  scenario('a slip with several choices is mended by one of them', async (page) => {
    const lacks = { type: 'lacks', player: 'Bob', cards: ['Rope'] };
    await load(page, {
      players: ['Ann', 'Bob', 'Cat'],
      events: [lacks, { type: 'reveal', player: 'Bob', card: 'Rope' }],
    });
    await press(page.getByRole('button', { name: /^Cat: Rope was seen/ }));
    await sees(page, STILL_OPEN);
    const mended = { type: 'reveal', player: 'Cat', card: 'Rope', basis: 'guess' };
    assert.deepEqual(await events(page), [{ ...lacks, basis: 'guess' }, mended]);
  });

  scenario('a group of choices is one tab stop', async (page) => {
    await load(page, three());
    await bigButton(page);
    await page.getByRole('group', { name: 'Who', exact: true }).getByRole('button').first().focus();
    const keys = 'Tab ArrowDown Enter Tab Enter Tab Enter Tab ArrowLeft Enter';
    for (const key of keys.split(' ')) await page.keyboard.press(key);
    await closed(page);
    await page.locator('#add:focus').waitFor();
    assert.deepEqual(
      (await events(page)).at(-1),
      suggestion('Ann', ['Professor Plum', 'Candlestick', 'Kitchen'], null),
    );
  });

  scenario('two tabs do not overwrite each other', async (page, context) => {
    await load(page, { players: ['Ann', 'Bob'] });
    const other = await context.newPage();
    await other.goto(page.url());
    const event = suggestion('Ann', ['Mr. Green', 'Rope', 'Hall'], 'Bob');
    const first = await prepareSuggestion(page, event);
    await other.locator('#add').click();
    await choose(other, event.cards);
    await pick(page, ...first.at(-1));
    await other.locator('#add', { hasText: 'Bob suggests' }).waitFor();
    await pick(other, 'Who showed a card?', 'None');
    await sees(other, 'The game has changed in the meantime');
    assert.deepEqual(await events(page), [event]);
    await pick(other, 'Who showed a card?', 'None');
    await closed(other);
    assert.equal((await events(other)).length, 2);
  });
});
