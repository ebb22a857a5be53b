// Games against bots, and puzzles.

import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { clue, goTo, importLog, named, press, tap } from './harness.js';
import {
  awaitMyMove,
  deal,
  followHint,
  isAllowed,
  key,
  nameCards,
  startPlaying,
  storedPlay,
} from './player.js';
import { bothWays, downloaded, fromMenu, sees, served, unfold } from './scenarios.js';

/** Deals that the hints win. */
const SEEDS = { cellar: '1', classic: '2', speed: '1', 'all-show': '1' };
const RELOAD_AT = 2;
const EASY = ['forgetful', 'forgetful'];

const saveOf = async (page) => JSON.parse((await storedPlay(page)).save);

/** Reloads once on the way. `move` may take a move of its own, and says whether it has. */
async function playOut(page, move = async () => false) {
  for (let count = 0; await awaitMyMove(page); count++) {
    if (count === RELOAD_AT) {
      const before = await page.locator('.seats, .top').allTextContents();
      await page.reload();
      await awaitMyMove(page);
      assert.deepEqual(await page.locator('.seats, .top').allTextContents(), before);
    }
    if (count < RELOAD_AT || !(await move())) await followHint(page);
  }
}

/** Accuses my own cards, or if need be any that are not the envelope's. */
async function accuseWrongly(page, verb) {
  const { envelope, rules } = await saveOf(page);
  if (!(await isAllowed(page, verb))) {
    const isOnMyWay = rules === 'cellar' && (await named(page, 'Choose a room').count()) > 0;
    if (isOnMyWay) await page.locator('[data-room=Cellar]').dispatchEvent('click');
    return isOnMyWay;
  }
  await nameCards(page, verb, [
    envelope.includes('Mr. Green') ? 'Mrs. White' : 'Mr. Green',
    'Rope',
    'Hall',
  ]);
  return true;
}

async function assertEnding(page, title, record) {
  await page.locator('#sheet').getByRole('heading', { name: title }).waitFor();
  const { envelope, players } = await saveOf(page);
  await sees(page, `It was ${envelope[0]}, with the ${envelope[1]}, in the ${envelope[2]}.`);
  const shown = await page.locator('#sheet .card').allTextContents();
  assert.deepEqual(
    shown.slice(0, 3 + players.flatMap(({ cards }) => cards).length),
    [envelope, players.map(({ cards }) => cards)].flat(2),
  );
  await sees(page, record);
}

bothWays((scenario, way) => {
  for (const [rules, seed] of Object.entries(SEEDS)) {
    // The page is the same both ways, so two rule sets show that it plays offline.
    if (way === 'static' && !['cellar', 'classic'].includes(rules)) continue;
    scenario(`a game under ${rules} rules is won, and another lost`, async (page, context) => {
      if (way === 'static') {
        await page.waitForFunction(() => navigator.serviceWorker.controller);
        await context.setOffline(true);
      }
      await deal(page, { rules, seed, bots: EASY });
      await playOut(page);
      await assertEnding(page, 'You win!', 'you have won 1 of 1 game');
      if (rules === 'cellar')
        await sees(page, /You took \d+ turns. On the same deal, the expert takes \d+./);
      await sees(page, 'How you knew');
      await key(page, 'Review the game');
      await sees(page, 'Show the details');
      await key(page, 'Close');
      await page.locator('.dock :focus').waitFor();

      await deal(page, { rules, seed: '2', bots: ['expert', 'focused'] });
      await playOut(page, () => accuseWrongly(page, rules === 'cellar' ? 'Guess' : 'Accuse'));
      await assertEnding(page, 'Game over', 'you have won 1 of 2 games');
      await key(page, 'Play again');
      await sees(page, 'How to play');
      const again = await saveOf(page);
      assert.deepEqual([again.rules, again.bots, again.actions], [rules, 'expert,focused', 0]);
      assert.notEqual(again.seed, '2');
    });
  }
});

served((scenario) => {
  scenario(
    'the rooms in reach light up, one tap moves, and the focus stays on the big button',
    async (page) => {
      await deal(page, { rules: 'classic', seed: '5' });
      await page.locator('#main-move:focus').press('Enter');
      await sees(page, 'You rolled 8.');
      assert.equal(await page.locator('.die circle').count(), 8);
      assert.deepEqual(
        await page.locator('.room.lit').evaluateAll((all) => all.map((room) => room.dataset.room)),
        ['Lounge'],
      );
      await page.locator('#main-move:focus').waitFor();
      await press(page.locator('.room.lit'));
      await sees(page, 'Make your suggestion.');
      assert.equal((await saveOf(page)).players[0].place, 'Lounge');
    },
  );

  scenario('a card that I am shown lies open until I go on', async (page) => {
    await deal(page, { rules: 'speed', seed: '3' });
    const { envelope, players } = await saveOf(page);
    const card = players[1].cards.at(-1);
    await nameCards(page, 'Suggest', [envelope[0], envelope[1], card]);
    await sees(page.locator('#shown .card'), card);
    await key(page, 'Got it');
    await page.locator('#shown').waitFor({ state: 'detached' });
  });

  scenario('the bots go on by themselves after the connection was cut', async (page) => {
    await deal(page, { rules: 'speed', seed: '3' });
    await nameCards(page, 'Suggest', ['Mr. Green', 'Rope', 'Hall']);
    await awaitMyMove(page);
    await page.route('**/api/en/play', (route) =>
      route.request().postDataJSON().action === 'wait' ? route.abort() : route.continue(),
    );
    await key(page, 'End my turn');
    await tap(page, 'Dismiss');
    await page.unroute('**/api/en/play');
    await page.locator('.game.busy').waitFor();
    await awaitMyMove(page);
    await sees(page, /^(Your turn|Show a card)$/);
  });

  for (const [reducedMotion, isAnimated] of [
    ['no-preference', true],
    ['reduce', false],
  ]) {
    scenario(
      `a walk is ${isAnimated ? '' : 'not '}animated with motion set to ${reducedMotion}`,
      async (page) => {
        await deal(page, { rules: 'classic', seed: '5' });
        await page.evaluate(() => {
          const { animate } = Element.prototype;
          Element.prototype.animate = function (...how) {
            window.hasAnimated = true;
            return animate.apply(this, how);
          };
        });
        await key(page, 'Roll the dice');
        await key(page, 'Choose a room');
        await key(page, 'Enter the Lounge');
        await sees(page, 'Make your suggestion.');
        assert.equal(await page.evaluate(() => Boolean(window.hasAnimated)), isAnimated);
      },
      { reducedMotion },
    );
  }

  scenario('I choose which card to show, and can read back', async (page) => {
    await deal(page, { rules: 'all-show', seed: '4', bots: ['random', 'random'] });
    while ((await awaitMyMove(page)) && !(await page.locator('button.card').count())) {
      if (await named(page, 'End my turn').count()) await key(page, 'End my turn');
      else await nameCards(page, 'Suggest', ['Mr. Green', 'Rope', 'Hall']);
    }
    const card = await page.locator('button.card').last().textContent();
    await tap(page, card);
    await awaitMyMove(page);
    await key(page, 'Story');
    await sees(page.locator('.story'), new RegExp(`You showed (the )?${card}`));
  });

  scenario('pencil notes show nothing of the solver, are kept, and are checked', async (page) => {
    await deal(page, { rules: 'speed', seed: '3', help: 'Pencil only' });
    await nameCards(page, 'Suggest', ['Miss Scarlett', 'Knife', 'Kitchen']);
    await awaitMyMove(page);
    await tap(page, 'Grid');
    assert.doesNotMatch(
      await page.locator('.scorepad tbody:first-of-type').textContent(),
      /%|\d\d/,
    );
    assert.equal(await named(page, 'Hint').count(), 0);
    await tap(page, 'Has');
    await tap(page, 'Rope, Envelope: open');
    await page.reload();
    await tap(page, 'Check my marks');
    await sees(page, 'You marked that the envelope has Rope.');
    await tap(page, 'Close');
    await tap(page, 'Menu');
    await tap(page, 'Grid only');
    await tap(page, 'Close');
    await page.getByRole('button', { name: /^Rope, Envelope: \d+%/ }).waitFor();
  });

  scenario('a wrong mark is told at the end, though the envelope is open by then', async (page) => {
    await deal(page, { rules: 'speed', seed: '3', help: 'Pencil only' });
    const { envelope } = await saveOf(page);
    await key(page, 'Grid');
    await key(page, `${envelope[1]}, Envelope: open`);
    await nameCards(page, 'Suggest', ['Mr. Green', 'Knife', 'Hall']);
    await awaitMyMove(page);
    await nameCards(page, 'Accuse', envelope);
    await awaitMyMove(page);
    await key(page.locator('#sheet'), 'Check my marks');
    await sees(page, `The envelope has ${envelope[1]}, but you marked otherwise.`);
  });

  scenario('an edition without a board brings rules that it can be played under', async (page) => {
    await tap(page, /^Play against/);
    await unfold(page, 'Other cards');
    await page.getByLabel('Which cards?').selectOption('Clue Master Detective');
    await sees(page, 'so the game is now Speed');
    await startPlaying(page);
    assert.equal((await saveOf(page)).edition, 'master-detective');
  });

  scenario('a save moves to clue play, and comes back to its pencil marks', async (page) => {
    await deal(page, {
      rules: 'speed',
      seed: '3',
      bots: ['gambler', 'expert'],
      help: 'Pencil only',
    });
    await key(page, 'Grid');
    await key(page, 'Rope, Envelope: open');
    await nameCards(page, 'Suggest', ['Mr. Green', 'Rope', 'Hall']);
    await awaitMyMove(page);
    await tap(page, 'Menu');
    const { text } = await downloaded(page, 'Download the saved game');
    const folder = mkdtempSync(join(tmpdir(), 'clue-'));
    const path = join(folder, 'game.json');
    writeFileSync(path, text);
    assert.match(clue(['play', '--save', path], 'end\nquit\n'), /Resuming your speed game/);
    const moved = readFileSync(path);
    rmSync(folder, { recursive: true });
    await tap(page, 'Leave; the game is saved');
    await importLog(page, Buffer.from(`\uFEFF${moved}`, 'utf16le'));
    await awaitMyMove(page);
    assert.deepEqual(await saveOf(page), JSON.parse(moved));
    await tap(page, 'Story');
    await sees(page.locator('.story'), 'You suggested Mr. Green');
    assert.equal((await storedPlay(page)).notes.length, 1);
  });

  scenario(
    'a shared link deals the same cards, and a damaged one says so',
    async (page, context) => {
      await deal(page, { rules: 'classic', seed: '9' });
      await tap(page, 'Menu');
      await tap(page, 'Share this deal');
      const link = await page.getByLabel('The link').inputValue();
      const other = await context.newPage();
      await other.goto(link);
      await tap(other, 'Deal the cards');
      await sees(other, 'Your turn');
      assert.deepEqual(await saveOf(other), await saveOf(page));
      await other.goto(link.replace('classic', 'chess'));
      await sees(other, 'Unknown rule set "chess"');
    },
  );

  scenario(
    'a link to an imported game keeps its house rules and its cards',
    async (page, context) => {
      const folder = mkdtempSync(join(tmpdir(), 'clue-'));
      const path = join(folder, 'game.json');
      const table = ['--rules', 'classic', '--players', '4', '--house', 'leftovers=face-up'];
      clue(['play', ...table, '--seed', '9', '--save', path], 'scarlett\nquit\n');
      const save = readFileSync(path);
      rmSync(folder, { recursive: true });
      await importLog(page, save);
      await awaitMyMove(page);
      await tap(page, 'Menu');
      await tap(page, 'Share this deal');
      const other = await context.newPage();
      await other.goto(await page.getByLabel('The link').inputValue());
      await sees(other, 'Cards that are left over: face up');
      await tap(other, 'Deal the cards');
      await key(other, 'Let us play');
      await awaitMyMove(other);
      assert.deepEqual(await saveOf(other), await saveOf(page));
    },
  );

  scenario('a puzzle is that of its link’s clues, and keeps its own notes', async (page) => {
    const open = async (address) => {
      await page.evaluate((hash) => (location.hash = hash), address);
      await page.reload();
      await sees(page, 'What is in the envelope?');
      return page.locator('.beside ol').textContent();
    };
    const seventh = await open('puzzle?grade=1&seed=7');
    await fromMenu(page, 'Share this puzzle');
    const link = new URL(await page.getByLabel('The link').inputValue()).hash;
    assert.notEqual(await open('puzzle?grade=1&seed=8'), seventh);
    await tap(page, 'Hint');
    assert.equal(await open(link.replace('seed=7', 'seed=8')), seventh);
    assert.equal(await page.locator('.last-hint').count(), 0);
  });

  scenario('a move that gets no answer can be retried', async (page) => {
    await deal(page, { rules: 'classic', seed: '5' });
    await page.route('**/api/en/play', (route) => route.abort());
    await tap(page, 'Roll the dice');
    await sees(page, 'The server does not answer');
    await page.unroute('**/api/en/play');
    await tap(page, 'Try again');
    await sees(page, 'You rolled 8.');
  });
});

bothWays((scenario) => {
  scenario('an import is UTF-8 or marked UTF-16, and nothing is guessed', async (page) => {
    const log = '{\n"players": ["Zoë", "Bob", "Cat"]}';
    await importLog(page, Buffer.from(log, 'latin1'));
    await sees(page, 'Line 2 is not UTF-8');
    await importLog(page, Buffer.from(`\uFEFF${log}`, 'utf16le'));
    await named(page, 'Zoë suggests').waitFor();
  });

  scenario('a puzzle from a link is that of clue puzzle, with a hint at a time', async (page) => {
    await page.evaluate(() => (location.hash = 'puzzle?grade=2&seed=7'));
    await sees(page, 'Puzzle 7, grade 2: following shows');
    const log = clue(['puzzle', '--grade', '2', '--seed', '7', '--log']);
    assert.equal(await page.locator('.beside ol li').count(), JSON.parse(log).events.length);
    await nameCards(page, 'Give my answer', ['Professor Plum', 'Knife', 'Hall']);
    await sees(page, 'It is not Professor Plum, Knife, Hall.');
    await tap(page, 'Hint');
    await page.reload();
    await tap(page, 'Hints');
    assert.equal(await page.locator('.story li').count(), 1);
    await tap(page, 'Grid');
    await tap(page, 'Check my marks');
    await sees(page, 'There is more that you can prove.');
    assert.doesNotMatch(await page.locator('#sheet').textContent(), / has | have /);
    await tap(page, 'Give me a hint');
    const hint = await page
      .locator('#sheet p', { hasText: / has | have | is / })
      .last()
      .textContent();
    await tap(page, 'Close');
    await tap(page, 'Hints');
    await sees(page, hint);
    await nameCards(page, 'Give my answer', ['Miss Scarlett', 'Candlestick', 'Kitchen']);
    await sees(page, 'Solved, with 2 hints.');
    await goTo(page, 'puzzles');
    await sees(page, 'You have solved 1.');
  });
});
