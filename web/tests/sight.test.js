// Every screen, at every size: nothing is cut off, nothing is outside the catalogue, and axe finds nothing.

import assert from 'node:assert/strict';
import { clue, goTo } from './harness.js';
import {
  OPEN,
  axeFindings,
  clipped,
  example,
  load,
  sees,
  served,
  six,
  suggestion,
} from './scenarios.js';

const SIZES = { small: [320, 568], phone: [390, 844], laptop: [1280, 800] };
const NAMES = ['Grandmother', 'Bob', 'Christopher', 'Christina', 'Eve', 'Mary Ann', 'Gus', 'Hal'];
const eight = {
  edition: 'master-detective',
  players: NAMES,
  me: 'Bob',
  events: [{ type: 'reveal', player: 'Christopher', card: 'Poison' }],
};

const settled = (page) =>
  page.waitForFunction(
    () =>
      document.querySelector('#app > :not(.notices)') &&
      !document.querySelector('.pending, #waiting'),
  );

/** It goes by addresses and places, so that it works in any language. */
async function tour(page, check) {
  const look = async (name) => {
    await settled(page);
    await page.locator('details').evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
    await page.waitForTimeout(50);
    await settled(page);
    await check(name);
  };
  const visit = async (...addresses) => {
    for (const address of addresses) {
      await goTo(page, address.replace('GAME', new URL(page.url()).hash.match(/\w+/)));
      await page.waitForTimeout(50);
      await look(address);
    }
  };
  await visit(
    'home',
    'new',
    'play',
    'puzzles',
    'puzzle?grade=2&seed=7',
    'puzzle/grid?grade=2&seed=7&sheet=check',
  );
  await load(page, six);
  await visit('GAME', 'GAME/odds', 'GAME/board', 'GAME/story');
  await visit(
    ...[
      'menu',
      'reason',
      'figures',
      'review',
      'summary',
      'event&event=3',
      'why&card=Revolver&holder=envelope',
    ].map((sheet) => `GAME?sheet=${sheet}`),
  );
  await load(page, eight);
  await visit('GAME', 'GAME?sheet=entry');
  await page.locator('.toolbar select').last().selectOption('suggest');
  await page.locator('.toolbar button').press('Enter');
  await look('more options');
  await load(page, { edition: 'french', players: ['Ann', 'Bob', 'Cat'], me: 'Ann' });
  await visit('GAME/?sheet=entry');
  for (const log of ['slip.json', 'one-pass.json'])
    await load(page, example(log)).then(() => look(log));
  for (const rules of ['classic', 'cellar']) {
    await visit(`deal?rules=${rules}&edition=classic&bots=logic+logic&seed=5`);
    await page.locator('.foot .primary').press('Enter');
    await page.locator('[data-sheet=rules]').waitFor();
    await look('how to play');
    await visit('GAME', 'GAME?sheet=accuse', 'GAME?sheet=hint', 'GAME?sheet=menu');
  }
  await visit('together');
  await page.locator('.foot .primary').press('Enter');
  await page.locator('.seat-list').waitFor();
  await page.locator('.field input').fill('Grandmother');
  await look('the waiting room');
  for (const seat of [2, 1])
    await page.locator('.seat-list select').nth(seat).selectOption('logic');
  await page.locator('.foot .primary').press('Enter');
  await page.locator('[data-sheet=rules]').waitFor();
  const table = new URL(page.url()).hash.match(/table-\w+/);
  await visit(`${table}?sheet=menu`, `${table}?sheet=seats`, 'together');
  await page.locator('.tiles .chip').nth(1).press('Enter');
  await look('one phone');
  await page.locator('.foot .primary').press('Enter');
  await page.locator('.hand-over').waitFor();
  await look('the cover');
  await visit('games');
}

/** Runs in the page: all that is shown or read out. */
function wording() {
  const labels = [...document.querySelectorAll('[aria-label], [placeholder], [title]')].map(
    (one) => [one.ariaLabel, one.placeholder, one.title],
  );
  const texts = document.createTreeWalker(document.querySelector('#app'), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) labels.push(texts.currentNode.data);
  return labels.flat().join(' ');
}

served((scenario) => {
  for (const [name, [width, height]] of Object.entries(SIZES)) {
    const colorScheme = name === 'phone' ? 'dark' : 'light';
    scenario(
      `at ${width} by ${height} in ${colorScheme}, nothing is cut off and axe finds nothing`,
      async (page) => {
        const faults = {};
        await tour(page, async (screen) => {
          const found = [...(await page.evaluate(clipped)), ...(await axeFindings(page))];
          if (found.length > 0) faults[screen] = found;
        });
        assert.deepEqual(faults, {});
      },
      { viewport: { width, height }, colorScheme, reducedMotion: 'reduce' },
    );
  }

  scenario(
    'in a pseudo-language no word is left in English, and the longer text fits',
    async (page) => {
      const decks = ['classic', 'master-detective', 'french'].map((deck) =>
        JSON.parse(clue(['editions', deck, '--json'])),
      );
      const cardWords = decks
        .flat()
        .flatMap(({ categories }) => categories.flatMap(({ cards }) => cards));
      const known = new Set(
        [
          ...NAMES,
          'Ann Cat Dan Fay',
          'English Français Deutsch Español Italiano Nederlands',
          ...cardWords,
          new Date().toLocaleString('en', { dateStyle: 'medium' }),
          'AM PM',
        ]
          .join(' ')
          .split(/[^A-Za-z]+/),
      );
      const faults = {};
      await tour(page, async (screen) => {
        const english =
          (await page.evaluate(wording))
            .match(/[A-Za-z]{2,}/g)
            ?.filter((word) => !known.has(word) && !/^([B-Z]{6}|http)$/.test(word)) ?? [];
        const found = [...new Set(english), ...(await page.evaluate(clipped))];
        if (found.length > 0) faults[screen] = found;
      });
      assert.deepEqual(faults, {});
    },
    { search: '?lang=en-XA', viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' },
  );

  // German has the longest words. LANGUAGES="fr es" looks at others.
  for (const locale of (process.env.LANGUAGES ?? 'de').split(' '))
    scenario(
      `in ${locale} nothing is cut off on the smallest phone`,
      async (page) => {
        const faults = {};
        await tour(page, async (screen) => {
          const found = await page.evaluate(clipped);
          if (found.length > 0) faults[screen] = found;
        });
        assert.deepEqual(faults, {});
      },
      { locale, viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' },
    );

  scenario(
    'with six players the whole grid and the recommendation fit a phone',
    async (page) => {
      await load(page, six);
      await sees(page, 'Why?');
      const panel = await page.locator('.panel').boundingBox();
      const last = await page.locator('.scorepad td button').last().boundingBox();
      assert.ok(last.x + last.width <= 390 && last.y + last.height <= panel.y + panel.height);
    },
    { viewport: { width: 390, height: 844 } },
  );

  scenario(
    'names that are written from the right keep their order in a sentence',
    async (page) => {
      const players = ['דן', 'רות', 'גיל', 'טל'];
      await load(page, { players, events: [suggestion('דן', OPEN, 'טל')] });
      const lefts = await page.locator('#echo').evaluate(
        (echo, names) =>
          names.map((name) => {
            const range = new Range();
            range.setStart(echo.firstChild, echo.firstChild.data.indexOf(name));
            range.setEnd(echo.firstChild, range.startOffset + name.length);
            return range.getBoundingClientRect().left;
          }),
        players,
      );
      assert.deepEqual(
        lefts,
        lefts.toSorted((a, b) => a - b),
      );
    },
    { viewport: { width: 990, height: 700 } },
  );
});
