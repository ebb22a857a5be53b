// No work is lost: undo, drafts, deleted games, full storage and backups.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { closed, goTo, importLog, named, pick, press, root, tap } from './harness.js';
import {
  OPEN,
  choose,
  chooseWho,
  downloaded,
  echoes,
  editSetup,
  events,
  exported,
  fromMenu,
  hand,
  lit,
  load,
  name,
  options,
  sees,
  served,
  six,
  storedLog,
  suggest,
  suggestion,
  three,
  withEvent,
} from './scenarios.js';

const sample = (file) => readFileSync(join(root, 'tests/formats', file), 'utf8');

const restore = (page, text) => importLog(page, Buffer.from(text));

async function plant(page, entries) {
  await page.evaluate(
    (all) =>
      Object.entries(all).forEach(([key, value]) =>
        localStorage.setItem(key, JSON.stringify(value)),
      ),
    entries,
  );
  await page.goto(page.url().split('#')[0]);
}

const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 1; key += 1) {
      try {
        localStorage.setItem(`filler ${key}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });

async function openRow(page, text) {
  await goTo(page, 'games');
  await press(page.locator('button.row-text', { hasText: text }));
}

served((scenario) => {
  scenario('undo and redo are kept with the game, and name each change', async (page) => {
    await load(page, six);
    await withEvent(page, 20, 'Delete it');
    await echoes(page, 'Taken out: 20.');
    await suggest(page, 'Bob', OPEN, 'Cat');
    const changed = await events(page);
    await load(page, three());
    await page.reload();
    await openRow(page, 'Fay');
    await tap(page, 'Undo');
    await echoes(page, 'Undone: 22. Bob suggested Professor Plum');
    await tap(page, 'Undo');
    await echoes(page, 'Put back: 20.');
    assert.deepEqual(await events(page), six.events);
    assert.ok(await named(page, 'Undo').isDisabled());
    await page.reload();
    await fromMenu(page, 'Redo what I undid');
    await fromMenu(page, 'Redo what I undid');
    await echoes(page, 'Redone: 22. Bob');
    assert.deepEqual(await events(page), changed);
  });

  scenario('a half-made entry and the cover outlast a reload and a stray tap', async (page) => {
    await load(page, three());
    await name(page, 'Bob', ['Professor Plum', 'Rope', 'Hall']);
    await tap(page.locator('#sheet'), 'Hide the screen');
    await page.reload();
    await tap(page, 'Tap to show the game');
    await pick(page, 'Who showed a card?', 'Ann');
    await tap(page, 'Close');
    await tap(page, 'Finish the entry');
    assert.deepEqual(await options(page, /^Which card did/), ['Rope', 'Hall', 'I forget']);
    await tap(page, 'More options');
    await tap(page, 'Start over');
    assert.deepEqual(await lit(page, '.cards'), []);
  });

  scenario(
    'a half-made change outlasts a reload, but one that was abandoned is gone',
    async (page) => {
      await load(page, three(suggestion('Ann', OPEN, 'Bob')));
      await withEvent(page, 2, 'Change it');
      await choose(page, ['Wrench']);
      await tap(page, 'Close');
      await withEvent(page, 2, 'Change it');
      assert.deepEqual(await lit(page, '.cards'), OPEN);
      await tap(page, 'Close');
      await withEvent(page, 2, 'Add an event before it');
      await chooseWho(page, 'Bob');
      await choose(page, OPEN);
      await page.reload();
      await pick(page, 'Who showed a card?', 'Cat');
      await tap(page, 'Save');
      await closed(page);
      assert.deepEqual(await events(page), [
        hand,
        suggestion('Bob', OPEN, 'Cat'),
        suggestion('Ann', OPEN, 'Bob'),
      ]);
      await editSetup(page);
      await page.getByLabel('Player 3', { exact: true }).fill('Kit');
      await page.reload();
      await tap(page, 'Save the set-up');
      await sees(page, 'Kit showed a card');
    },
  );

  scenario('a deleted game is not opened, and can be brought back', async (page) => {
    await load(page, six);
    const address = page.url();
    await goTo(page, 'games');
    await tap(page, /^Options for/);
    await tap(page, 'Delete it');
    await page.goto(address);
    await sees(page, 'That game is not kept');
    await tap(page, 'Your games');
    await tap(page, /^Options for/);
    await tap(page, 'Bring it back');
    await closed(page);
    await openRow(page, 'Fay');
    assert.deepEqual(await events(page), six.events);
  });

  scenario(
    'what full storage refuses outlasts another game, and is saved when it can be',
    async (page) => {
      await load(page, six);
      await load(page, three());
      await fillStorage(page);
      await suggest(page, 'Bob', OPEN, 'Cat');
      await sees(page, 'are not saved');
      await openRow(page, 'Fay');
      await sees(page, 'are not saved');
      await openRow(page, 'Cat. 2 events');
      await closed(page);
      await page.evaluate(() => localStorage.removeItem('filler 0'));
      await tap(page, 'Skip turn');
      await page.getByText('are not saved').waitFor({ state: 'hidden' });
      assert.equal((await events(page)).length, 2);
    },
  );

  scenario('blocked storage is said, and the game goes on', async (page) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('blocked') }),
    );
    await page.reload();
    await tap(page, 'See a sample game');
    await sees(page, 'are not saved');
    assert.equal(JSON.parse(await exported(page)).events.length, 22);
  });

  scenario('a backup is asked for only once a game is finished', async (page) => {
    await load(page, six);
    await fromMenu(page, 'Leave; the game is saved');
    assert.doesNotMatch(await page.locator('.home').textContent(), /Back up|Safari/);
    await load(page, three({ type: 'accuse', by: 'Bob', cards: OPEN, correct: true }));
    await fromMenu(page, 'Leave; the game is saved');
    await downloaded(page, 'Back up everything');
    await page.locator('.reminder').waitFor({ state: 'detached' });
  });

  scenario(
    'an iPhone is offered the home screen first, and its games are carried over',
    async (page, context) => {
      const standalone = (value) => Object.defineProperty(navigator, 'standalone', { value });
      await page.addInitScript(standalone, false);
      await load(page, six);
      await goTo(page, 'home');
      await page.reload();
      await tap(page, /^Keep track/);
      const games = await page.getByLabel('My games').inputValue();
      await tap(page, 'Go on in Safari');
      await sees(page, 'Add a player');
      await page.evaluate(() => localStorage.clear());
      const app = await context.newPage();
      await app.addInitScript(standalone, true);
      await app.goto(page.url().split('#')[0]);
      await tap(app, 'Bring my games from Safari');
      await app.getByLabel('Paste here').fill(games);
      await openRow(app, 'Fay');
      assert.deepEqual(await events(app), six.events);
    },
  );

  scenario(
    'an older backup or a second import makes no twin, and a real copy is marked',
    async (page) => {
      const upTo = (count, ...more) => ({
        ...six,
        events: [...six.events.slice(0, count), ...more],
      });
      const rows = async () => {
        await goTo(page, 'games');
        await sees(page, 'At a real table');
        return page.locator('button.row-text').allTextContents();
      };
      await load(page, upTo(10));
      await rows();
      const older = await downloaded(page, 'Back up everything');
      await load(page, upTo(15));
      await restore(page, older.text);
      await sees(page, 'Everything in this backup is here already.');
      await load(page, upTo(12));
      await sees(page, 'This game was here already.');
      assert.match(String(await rows()), /^Game 1, [^(]*15 events\.$/);
      await load(page, upTo(12, six.events[20]));
      assert.deepEqual(
        (await rows()).map((row) => row.includes('(a copy)')),
        [true, false],
      );
    },
  );

  scenario('a backup of version 1 is restored whole and once, and its games open', async (page) => {
    await restore(page, sample('page-backup-v1.json'));
    await sees(page, 'The backup has brought 3 games, 1 deck and 1 group.');
    const { text } = await downloaded(page, 'Back up everything');
    assert.deepEqual(JSON.parse(text), JSON.parse(sample('page-backup-v1.json')));
    await restore(page, text);
    await sees(page, 'Everything in this backup is here already.');
    await restore(page, text.slice(0, 300));
    await sees(page, 'This backup is damaged');
    await restore(page, Buffer.from(`\n${text.replace('Bob', 'Zoë')}`, 'latin1'));
    await sees(page, 'Line 2 is not UTF-8');
    const { played, ...rest } = JSON.parse(text);
    const other = played['clue/play/third'].replaceAll('Rope', 'Wrench');
    await restore(page, JSON.stringify({ ...rest, played: { 'clue/play/third': other } }));
    await sees(page, 'The backup has brought 1 game,');
    await page.evaluate(
      (kept) =>
        Object.keys(localStorage)
          .filter((key) => localStorage[key] === kept && key !== 'clue/play/third')
          .forEach((key) => localStorage.removeItem(key)),
      other,
    );
    await page.reload();
    await sees(page, 'Cellar: you have won 1 of 1 game.');
    await openRow(page, 'Speed. It is not finished.');
    await tap(page, 'Grid');
    await named(page, 'Knife, Envelope: does not have it').waitFor();
  });

  scenario('games and settings as they are stored today open whole', async (page) => {
    await plant(page, JSON.parse(sample('page-storage-v3.json')));
    await named(page, 'Wrench, Bob: does not have it').waitFor();
    await fromMenu(page, 'Redo what I undid');
    await echoes(page, 'Redone: Cat makes no suggestion.');
    await goTo(page, 'played');
    await tap(page, 'Grid');
    await named(page, 'Knife, Envelope: does not have it').waitFor();
  });

  scenario(
    'a passed phone’s table and a student’s work as they are stored today open',
    async (page) => {
      const stored = JSON.parse(sample('page-together-learn-v1.json'));
      await plant(page, stored);
      const id = (prefix) =>
        Object.keys(stored)
          .find((key) => key.startsWith(prefix))
          .slice(prefix.length);
      await goTo(page, id('clue/together/'));
      await named(page, 'I am Ann').waitFor();
      await goTo(page, 'learn');
      await sees(page, '1 of 2 exercises done');
      await page.getByRole('button', { name: /Logic, week 3/ }).click();
      assert.equal(await page.getByLabel('Your formula').first().inputValue(), 'Alarm => Window');
    },
  );

  scenario(
    'an evening’s games differ in title and file, by the local date, and name their winner',
    async (page) => {
      await page.clock.setFixedTime('2027-03-15T03:05:00Z');
      const names = [];
      for (const by of ['Bob', 'Cat']) {
        await load(page, three({ type: 'accuse', by, cards: OPEN, correct: true }));
        await tap(page, 'Menu');
        names.push((await downloaded(page, 'Download the log')).name);
        await tap(page, 'Close');
      }
      assert.deepEqual(names, [
        'clue-2027-03-14-2005-game-1.json',
        'clue-2027-03-14-2005-game-2.json',
      ]);
      await goTo(page, 'games');
      await page.locator('li', { hasText: /Game 1, Mar 14.*Bob has won/ }).waitFor();
      await page.locator('li', { hasText: /Game 2, Mar 14.*Cat has won/ }).waitFor();
    },
    { timezoneId: 'America/Los_Angeles', locale: 'en-US' },
  );

  scenario(
    'a game stored in version 1 opens whole, and a later version is left alone',
    async (page) => {
      const released = JSON.parse(sample('page-storage-v1.json'));
      const { log } = released['clue/game/sample'];
      await plant(page, { ...released, 'clue/game/later': { version: 4 } });
      assert.deepEqual(JSON.parse(await exported(page)), { ...log, version: 2 });
      await withEvent(page, 2, 'Delete it');
      await echoes(page, 'Taken out');
      await tap(page, 'Undo');
      assert.deepEqual((await storedLog(page)).events, log.events);
      await goTo(page, 'games');
      await sees(page, 'A game that this version cannot open');
    },
  );

  scenario(
    'a game stored in version 2 opens with its waiting entry and its history',
    async (page) => {
      await plant(page, JSON.parse(sample('page-storage-v2.json')));
      await echoes(page, '3. Cat suggested');
      for (let step = 0; step < 3; step++) await tap(page, 'Undo');
      assert.deepEqual(
        (await events(page)).map(({ type }) => type),
        ['hand'],
      );
    },
  );
});
