// Awkward tables: players who are out, several who show, a keyboard, and two tabs.

import assert from 'node:assert/strict';
import { closed, goTo, named, pick, prepareSuggestion, tap } from './harness.js';
import {
  OPEN,
  STILL_OPEN,
  bigButton,
  choose,
  chooseWho,
  echoes,
  events,
  fromMenu,
  load,
  name,
  sees,
  served,
  suggest,
  suggestion,
  three,
} from './scenarios.js';

const CARDS = ['Professor Plum', 'Rope', 'Hall'];

served((scenario) => {
  scenario('the verdict and the big button know who is out', async (page) => {
    const miss = (by) => ({ type: 'accuse', by, cards: CARDS, correct: false });
    const proof = OPEN.map((card) => ({ type: 'reveal', player: 'envelope', card }));
    const open = async (...out) => {
      await page.evaluate(() => localStorage.clear());
      await load(page, { ...three(...proof, ...out.map(miss)), slip_rate: 0 });
      if (out.length === 0) await sees(page, 'Accuse now');
      return page.locator('.top h1, #main-move').allTextContents();
    };
    assert.deepEqual(await open(), ['Accuse now', 'Ann suggests']);
    assert.deepEqual(await open('Ann'), ['You are out', 'Bob suggests']);
    assert.deepEqual(await open('Bob', 'Cat'), ['Game over', 'New game']);
    assert.deepEqual(await open('Bob', 'Cat', 'Ann'), ['Game over', 'New game']);
    await fromMenu(page, 'Play on after the end');
    await sees(page, 'What happened?');
    await tap(page, 'Close');
    await bigButton(page);
    assert.equal(await page.getByLabel('Player 3', { exact: true }).inputValue(), 'Cat');
  });

  scenario('where all show, my answer follows my hand and Save says the rest', async (page) => {
    await load(page, { ...three(), rules: 'all-show' });
    await name(page, 'Ann', CARDS);
    await chooseWho(page, 'Bob');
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
    await tap(page, 'Change it to Cat');
    await sees(page, STILL_OPEN);
    const mended = { type: 'reveal', player: 'Cat', card: 'Rope', basis: 'guess' };
    assert.deepEqual(await events(page), [{ ...lacks, basis: 'guess' }, mended]);
  });

  scenario('a group of choices is one tab stop', async (page) => {
    await load(page, three());
    await bigButton(page);
    await named(page, 'More options').focus();
    const keys = 'Tab ArrowDown Enter Tab Enter Tab Enter Tab ArrowLeft Enter';
    for (const key of keys.split(' ')) await page.keyboard.press(key);
    await closed(page);
    await page.locator('#main-move:focus').waitFor();
    assert.deepEqual(
      (await events(page)).at(-1),
      suggestion('Ann', ['Professor Plum', 'Candlestick', 'Kitchen'], null),
    );
  });

  scenario(
    'an address that was left while it loaded does not take the place of the next',
    async (page) => {
      const isHeld = new Promise((resolve) =>
        page.route('**/api/en/start', resolve, {
          times: 1,
        }),
      );
      await page.goto(new URL('?again#puzzle?grade=1&seed=7', page.url()).href);
      const route = await isHeld;
      await goTo(page, 'puzzle?grade=1&seed=8');
      await sees(page, 'Puzzle 8');
      await route.continue();
      await page.locator('#waiting').waitFor({ state: 'detached' });
      await sees(page, 'Puzzle 8');
    },
  );

  scenario('two tabs do not overwrite each other', async (page, context) => {
    await load(page, { players: ['Ann', 'Bob'] });
    const other = await context.newPage();
    await other.goto(page.url());
    const event = suggestion('Ann', ['Mr. Green', 'Rope', 'Hall'], 'Bob');
    const first = await prepareSuggestion(page, event, { events: [{ cards: [] }] });
    await other.locator('#main-move').click();
    await choose(other, event.cards);
    await pick(page, ...first.at(-1));
    await other.locator('#main-move', { hasText: 'Bob suggests' }).waitFor();
    await pick(other, 'Who showed a card?', 'Nobody');
    await sees(other, 'The game has changed in the meantime');
    assert.deepEqual(await events(page), [event]);
    await pick(other, 'Who showed a card?', 'Nobody');
    await closed(other);
    assert.equal((await events(other)).length, 2);
  });

  scenario(
    'Back closes a sheet, then returns to the first tab, and then to the last screen',
    async (page) => {
      await tap(page, 'See a sample game');
      await tap(page, 'Odds');
      await tap(page, 'Story');
      await tap(page, 'Menu');
      await tap(page, 'Close');
      await tap(page, 'Why?');
      await page.goBack();
      await closed(page);
      await sees(page, 'What has happened');
      await page.goBack();
      await page.locator('.scorepad').waitFor();
      await page.goBack();
      await sees(page, 'Who did it');
    },
  );

  scenario(
    'an entry leaves the boxes in place, and touches only those whose mark changes',
    async (page) => {
      await load(page, { ...three(suggestion('Bob', OPEN, 'Cat')), rules: 'speed' });
      await page.evaluate(() => {
        window.touched = [];
        const watch = new MutationObserver((all) =>
          window.touched.push(...all.map(({ target }) => target)),
        );
        watch.observe(document.querySelector('.scorepad'), {
          subtree: true,
          childList: true,
          attributes: true,
        });
        window.box = document.querySelector('[data-card=Rope][data-holder=Bob]');
      });
      await suggest(page, 'Cat', ['Miss Scarlett', 'Wrench', 'Kitchen'], 'Nobody');
      await echoes(page, '3. Cat');
      assert.ok(
        await page.evaluate(
          () =>
            window.box.isConnected &&
            window.touched.length > 0 &&
            !window.touched.includes(window.box),
        ),
      );
    },
  );

  scenario('a first game is guided, until the tips are stopped', async (page) => {
    await load(page, three());
    await sees(page, 'Tap the big button');
    await suggest(page, 'Bob', OPEN, 'Cat');
    await sees(page, 'Tap a box for the reason');
    await tap(page, 'Stop these tips');
    await page.reload();
    await echoes(page, '2. Bob');
    assert.equal(await page.locator('.tip').count(), 0);
  });
});
