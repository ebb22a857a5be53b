// Games against bots, and puzzles.

import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { clue, importLog, named, press, tap } from './harness.js';
import { awaitMyMove, deal, followHint, isAllowed, key, nameCards, storedPlay } from './player.js';
import { assertAccessible, bothWays, downloaded, sees, served } from './scenarios.js';

/** Deals that the hints win. */
const SEEDS = { cellar: '1', classic: '2', speed: '1', 'all-show': '1' };
const RELOAD_AT = 2;
const EASY = ['forgetful', 'forgetful'];

const saveOf = async (page) => JSON.parse((await storedPlay(page)).save);

/** Reloads once on the way. `move` may take a move of its own, and says whether it has. */
async function playOut(page, move = async () => false) {
  for (let count = 0; await awaitMyMove(page); count++) {
    if (count === RELOAD_AT) {
      const before = await page.locator('#scene .seats, #story, #prompt').allTextContents();
      await page.reload();
      await awaitMyMove(page);
      assert.deepEqual(
        await page.locator('#scene .seats, #story, #prompt').allTextContents(),
        before,
      );
    }
    if (count < RELOAD_AT || !(await move())) await followHint(page);
  }
}

/** Accuses my own cards, or if need be any that are not the envelope's. */
async function accuseWrongly(page, verb) {
  const { envelope, rules } = await saveOf(page);
  if (!(await isAllowed(page, verb))) {
    const cellar = page.getByRole('button', { name: /^Head for the Cellar/ });
    const isOnMyWay = rules === 'cellar' && (await cellar.count()) > 0;
    if (isOnMyWay) await cellar.press('Enter');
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
  await page.getByRole('heading', { name: title }).waitFor();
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
      await key(page, 'Review');
      await sees(page, 'When the envelope became provable');
      await key(page, 'Close');

      await deal(page, { rules, seed: '2', bots: ['expert', 'focused'] });
      await playOut(page, () => accuseWrongly(page, rules === 'cellar' ? 'Guess' : 'Accuse'));
      await assertEnding(page, 'Game over', 'you have won 1 of 2 games');
      await key(page, 'Rematch');
      await page.locator('#sheet').waitFor({ state: 'hidden' });
      const again = await saveOf(page);
      assert.deepEqual([again.rules, again.bots, again.actions], [rules, 'expert,focused', 0]);
      assert.notEqual(again.seed, '2');
    });
  }
});

served((scenario) => {
  scenario('the rooms in reach light up, and one tap moves', async (page) => {
    await tap(page, 'Play');
    await page.getByLabel('Deal number').fill('5');
    await tap(page, 'Deal');
    await tap(page, 'Roll');
    await page.getByRole('img', { name: 'A die showing 6' }).waitFor();
    await sees(page, 'You rolled 8.');
    assert.deepEqual(
      await page
        .locator('.room.lit')
        .evaluateAll((all) => all.map((room) => room.getAttribute('aria-label'))),
      ['Enter the Lounge'],
    );
    await press(named(page, 'Enter the Lounge'));
    await sees(page, 'Make your suggestion.');
    assert.equal((await saveOf(page)).players[0].place, 'Lounge');
    const shapes = await page
      .locator('.board .piece')
      .evaluateAll((all) => all.map((piece) => piece.getAttribute('d')));
    assert.equal(new Set(shapes).size, 6);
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
        await key(page, 'Roll');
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
      if (await named(page, 'End turn').count()) await key(page, 'End turn');
      else await nameCards(page, 'Suggest…', ['Mr. Green', 'Rope', 'Hall']);
    }
    const card = await page.locator('button.card').last().textContent();
    await press(named(page, `Show ${card}`));
    await awaitMyMove(page);
    await key(page, 'Story');
    await sees(page.locator('#story'), `You showed ${card}`);
  });

  scenario('pencil notes show nothing of the solver, are kept, and are checked', async (page) => {
    await deal(page, { rules: 'speed', seed: '3', help: 'My own pencil notes' });
    await nameCards(page, 'Suggest…', ['Miss Scarlett', 'Knife', 'Kitchen']);
    await awaitMyMove(page);
    await tap(page, 'Notes');
    assert.doesNotMatch(await page.locator('#notes table').textContent(), /%|\d\d/);
    assert.equal(await named(page, 'Hint').count(), 0);
    await tap(page, '✓ Has');
    await tap(page, 'Rope, Envelope: open');
    await page.reload();
    await tap(page, 'Notes');
    await tap(page, 'Check my notes');
    await sees(page, 'You marked that the envelope has Rope.');
    await tap(page, 'Close');
    await tap(page, 'Why?');
    await tap(page, 'Rope, Envelope: yes');
    await sees(page, 'Envelope may have Rope');
    await tap(page, 'Close');
    await tap(page, 'Menu');
    await tap(page, 'The solver’s grid');
    await tap(page, 'Close');
    await page.getByRole('button', { name: /^Rope, Envelope: \d+%/ }).waitFor();
  });

  scenario('a wrong mark is told at the end, though the envelope is open by then', async (page) => {
    await deal(page, { rules: 'speed', seed: '3', help: 'My own pencil notes' });
    const { envelope } = await saveOf(page);
    await key(page, 'Notes');
    await key(page, `${envelope[1]}, Envelope: open`);
    await nameCards(page, 'Suggest…', ['Mr. Green', 'Knife', 'Hall']);
    await awaitMyMove(page);
    await nameCards(page, 'Accuse', envelope);
    await awaitMyMove(page);
    await key(page.locator('#sheet'), 'Check my notes');
    await sees(page, `The envelope has ${envelope[1]}, but you marked otherwise.`);
  });

  scenario('an edition without a board brings rules that it can be played under', async (page) => {
    await tap(page, 'Play');
    await page.getByLabel('Edition').selectOption({
      label: await page
        .getByText(/Master Detective/)
        .first()
        .textContent(),
    });
    await sees(page, 'so they are now speed');
    await tap(page, 'Deal');
    await awaitMyMove(page);
    assert.equal((await saveOf(page)).edition, 'master-detective');
  });

  scenario('a save moves to clue play and back', async (page) => {
    await deal(page, { rules: 'speed', seed: '3', bots: ['gambler', 'expert'] });
    await nameCards(page, 'Suggest…', ['Mr. Green', 'Rope', 'Hall']);
    await awaitMyMove(page);
    await tap(page, 'Menu');
    const { text } = await downloaded(page, 'Download the save, for clue play');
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
    await sees(page.locator('#story'), 'Mrs. Peacock suggested');
  });

  scenario(
    'a shared link deals the same cards, and a damaged one says so',
    async (page, context) => {
      await deal(page, { rules: 'classic', seed: '9' });
      await tap(page, 'Menu');
      await tap(page, 'Share this deal');
      const link = await page.getByLabel('Link').inputValue();
      const other = await context.newPage();
      await other.goto(link);
      await tap(other, 'Deal');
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
      await tap(page, 'Menu');
      await tap(page, 'Share this deal');
      const other = await context.newPage();
      await other.goto(await page.getByLabel('Link').inputValue());
      await sees(other, 'leftovers: face up');
      await tap(other, 'Deal');
      await sees(other, 'Your turn');
      assert.deepEqual(await saveOf(other), JSON.parse(save));
    },
  );

  scenario('a puzzle is that of its link’s clues, and keeps its own notes', async (page) => {
    const open = async (address) => {
      await page.evaluate((hash) => (location.hash = hash), address);
      await page.reload();
      await sees(page, 'What is in the envelope?');
      return page.locator('#scene ol').textContent();
    };
    const seventh = await open('puzzle?grade=1&seed=7');
    const link = await page.evaluate(() => location.hash);
    assert.notEqual(await open('puzzle?grade=1&seed=8'), seventh);
    await tap(page, 'Hint');
    assert.equal(await open(link.replace('seed=7', 'seed=8')), seventh);
    await sees(page, 'Mark what you know');
  });

  scenario('a move that gets no answer can be retried', async (page) => {
    await deal(page, { rules: 'classic', seed: '5' });
    await page.route('**/api/play', (route) => route.abort());
    await tap(page, 'Roll');
    await sees(page, 'The server does not answer');
    await page.unroute('**/api/play');
    await tap(page, 'Retry');
    await sees(page, 'You rolled 8.');
  });

  for (const colorScheme of ['light', 'dark']) {
    scenario(
      `playing has no serious accessibility finding in ${colorScheme}`,
      async (page) => {
        await deal(page, { rules: 'classic', seed: '5', help: 'My own pencil notes' });
        await key(page, 'Roll');
        await sees(page, 'You rolled 8.');
        for (const name of ['Table', 'Notes', 'Story', 'Menu']) {
          await key(page, name);
          await assertAccessible(page);
        }
      },
      { colorScheme },
    );
  }
});

bothWays((scenario) => {
  scenario('an import is UTF-8 or marked UTF-16, and nothing is guessed', async (page) => {
    const log = '{\n"players": ["Zoë", "Bob", "Cat"]}';
    await importLog(page, Buffer.from(log, 'latin1'));
    await sees(page, 'Line 2 is not UTF-8');
    await importLog(page, Buffer.from(`\uFEFF${log}`, 'utf16le'));
    await named(page, 'Zoë suggests…').waitFor();
  });

  scenario('a puzzle from a link is that of clue puzzle, with a hint at a time', async (page) => {
    await page.evaluate(() => (location.hash = 'puzzle?grade=2&seed=7'));
    await sees(page, 'Puzzle 7, grade 2: following shows');
    const log = clue(['puzzle', '--grade', '2', '--seed', '7', '--log']);
    assert.equal(await page.locator('#scene ol li').count(), JSON.parse(log).events.length);
    await nameCards(page, 'Answer…', ['Professor Plum', 'Knife', 'Hall']);
    await sees(page, 'That is not it.');
    await tap(page, 'Hint');
    await page.reload();
    await tap(page, 'Hints');
    assert.equal(await page.locator('#story li').count(), 1);
    await nameCards(page, 'Answer…', ['Miss Scarlett', 'Candlestick', 'Kitchen']);
    await sees(page, 'Solved, with 1 hint.');
    await tap(page, 'Menu');
    await sees(page, 'You have solved 1.');
  });
});
