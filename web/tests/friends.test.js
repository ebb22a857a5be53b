// Advice that knows the players, what-if, and the review.

import assert from 'node:assert/strict';
import { closed, pick, tap } from './harness.js';
import {
  OPEN,
  downloaded,
  editSetup,
  events,
  example,
  fromMenu,
  hand,
  load,
  sees,
  served,
  six,
  storedLog,
  suggestion,
  three,
  unfold,
} from './scenarios.js';

const game = (...more) => ({ ...three(...more), rules: 'speed' });

/** Imports a game, and gives the request for its advice once that is answered. */
async function advised(page, log) {
  const response = page.waitForResponse(
    (one) =>
      one.url().endsWith('/advice') &&
      one.request().postDataJSON().log.events.length === log.events.length,
  );
  await load(page, log);
  return (await response).request().postDataJSON();
}

served((scenario) => {
  scenario('the advice is given the other games with these rivals, and no copy', async (page) => {
    const start = [suggestion('Bob', OPEN, 'Cat'), suggestion('Cat', OPEN, 'Bob')];
    await advised(page, game(...start, suggestion('Bob', OPEN, 'Cat')));
    await advised(page, game(...start, suggestion('Cat', OPEN, 'Bob')));
    await load(page, { players: ['Ann', 'Dan', 'Eve'], me: 'Ann' });
    const { history } = await advised(page, game(suggestion('Ann', OPEN, 'Cat')));
    await tap(page, 'Why?');
    assert.deepEqual(
      history.map((log) => log.events.length),
      [4],
    );
    await sees(page, 'You win about');
  });

  scenario('the leading envelopes have both of their chances', async (page) => {
    await load(page, game(suggestion('Ann', ['plum', 'knife', 'hall'], null)));
    await tap(page, 'Odds');
    await page.locator('.meters.exact ~ .meters.guess').waitFor();
  });

  scenario('a habit from the set-up is stored with its player', async (page) => {
    await load(page, game());
    await editSetup(page);
    await unfold(page, 'Pawns, hand sizes');
    await page.getByLabel('Habit', { exact: true }).nth(1).selectOption('Bluffs');
    await tap(page, 'Save the set-up');
    await closed(page);
    assert.deepEqual((await storedLog(page)).players[1].habits, ['bluffs']);
  });

  scenario('a what-if is saved only when it has happened', async (page) => {
    await load(page, game());
    await tap(page, 'Why?');
    await tap(page, 'Try it without saving');
    for (const card of OPEN) await tap(page.locator('.cards'), card);
    await pick(page, 'Who showed a card?', 'Nobody');
    await sees(page, 'That would prove Professor Plum, Knife, Lounge.');
    assert.deepEqual(await events(page), [hand]);
    await tap(page, 'Try another');
    await pick(page, 'Who showed a card?', 'Cat');
    await pick(page, /^Which card did/, 'Knife');
    await sees(page, 'Cat has Knife.');
    await tap(page, 'It happened: save it');
    assert.deepEqual(await events(page), [
      hand,
      suggestion('Ann', OPEN, 'Cat', { shown: 'Knife' }),
    ]);
  });

  scenario('the review is one tap away once the game is over', async (page) => {
    const log = JSON.parse(String(example('three-players.json')).replace(/^\s*\/\/.*/gm, ''));
    log.events.push({
      type: 'accuse',
      by: 'Cat',
      cards: ['plum', 'candlestick', 'kitchen'],
      correct: true,
    });
    await load(page, log);
    await tap(page, 'Review');
    await unfold(page, 'Show the details');
    await sees(page.locator('#sheet'), 'When the envelope became provable');
    await sees(page.locator('#sheet'), 'Cat has won.');
    await sees(page.locator('#sheet'), /taught \d\.\d bits/);
  });

  scenario(
    'what the others have seen of my hand is still told once there is a proof',
    async (page) => {
      await load(
        page,
        game(
          suggestion('Cat', ['plum', 'rope', 'lounge'], 'Ann', { shown: 'rope' }),
          suggestion('Ann', OPEN, null),
        ),
      );
      await tap(page, 'Odds');
      await sees(page, 'Cat has seen your Rope.');
    },
  );

  scenario(
    'whoever marks their own grid is told nothing unasked, and the marks are kept',
    async (page) => {
      await load(page, game(suggestion('Ann', OPEN, null)));
      await fromMenu(page, /^I do/);
      await tap(page, 'Close');
      assert.doesNotMatch(
        await page.locator('.top, #echo b, .scorepad tbody').allTextContents().then(String),
        /ccuse|\d/,
      );
      await tap(page, 'Knife, Bob: open');
      await tap(page, 'Wrench, Bob: open');
      await page.reload();
      await tap(page, 'Check my marks');
      await sees(page, 'You marked that Bob does not have Wrench.');
      assert.doesNotMatch(await page.locator('#sheet').textContent(), /Knife|Plum/);
      await tap(page, 'Give me a hint');
      await sees(page, 'What you could have proven');
    },
  );

  scenario(
    'a game is shared as one sheet that needs nothing else, and prints on one page',
    async (page, context) => {
      await load(page, six);
      await fromMenu(page, 'Print or share the game');
      assert.equal(String(await page.pdf()).match(/\/Type \/Page\b/g).length, 1);
      const { text } = await downloaded(page, 'Share');
      const other = await context.newPage();
      await other.setContent(text);
      assert.equal(await other.locator('ol li').count(), six.events.length);
      assert.ok(
        await other.evaluate(() => [...document.images].every((image) => image.naturalWidth > 0)),
      );
      assert.ok(
        await other.evaluate(() =>
          [...document.querySelectorAll('use')].every((use) =>
            document.querySelector(use.href.baseVal),
          ),
        ),
      );
    },
  );
});
