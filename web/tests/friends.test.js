// Advice that knows the players, what-if, and the review.

import assert from 'node:assert/strict';
import { closed, pick, press, tap } from './harness.js';
import {
  OPEN,
  events,
  example,
  hand,
  load,
  name,
  sees,
  served,
  storedLog,
  suggestion,
  three,
} from './scenarios.js';

const game = (...more) => ({ ...three(...more), rules: 'speed' });

/** Imports a game, and gives the request for its advice once that is answered. */
async function advised(page, log) {
  const response = page.waitForResponse(/api\/advi/);
  await load(page, log);
  return (await response).request().postDataJSON();
}

served((scenario) => {
  scenario('the advice is given the other games with these rivals, and no more', async (page) => {
    await advised(page, game(suggestion('Bob', OPEN, null)));
    await advised(page, { players: ['Ann', 'Dan', 'Eve'], me: 'Ann' });
    const { history } = await advised(page, game());
    await tap(page, 'Advice');
    assert.deepEqual(
      history.map((log) => log.events.length),
      [2],
    );
    await sees(page, 'You win about');
  });

  scenario('the leading envelopes have both of their chances', async (page) => {
    await load(page, game(suggestion('Ann', ['plum', 'knife', 'hall'], null)));
    await tap(page, 'Odds');
    await sees(page, /exact \d+%\s+likely \d+%/);
  });

  scenario('a habit from the set-up is stored with its player', async (page) => {
    await load(page, game());
    await tap(page, 'Games');
    await tap(page, 'Edit its set-up');
    await press(page.getByText('Who plays which pawn, and how'));
    await page.getByLabel('Habit of Bob').selectOption('bluffs');
    await tap(page, 'Save');
    await closed(page);
    assert.deepEqual((await storedLog(page)).players[1].habits, ['bluffs']);
  });

  scenario('a what-if is saved only when it has happened', async (page) => {
    await load(page, game());
    await name(page, 'Ann', OPEN);
    await tap(page, 'Start over');
    await tap(page, 'Close');
    await tap(page, 'Advice');
    await press(page.getByRole('button', { name: /^What if/ }).first());
    for (const card of OPEN) await tap(page.locator('.cards'), card);
    await pick(page, 'Who showed a card?', 'None');
    await sees(page, 'That would prove Professor Plum, Knife, Lounge.');
    assert.deepEqual(await events(page), [hand]);
    await tap(page, 'Try another');
    await pick(page, 'Who showed a card?', 'Cat');
    await pick(page, 'Which card?', 'Knife');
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
    await sees(page.locator('#sheet'), 'When the envelope became provable');
    await sees(page.locator('#sheet'), 'Cat has won.');
    await sees(page.locator('#sheet'), /taught \d\.\d bits/);
  });
});
