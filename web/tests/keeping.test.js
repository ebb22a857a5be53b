// No work is lost: undo, drafts, deleted games, full storage and backups.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { closed, named, pick, root, tap } from './harness.js';
import {
  OPEN,
  choose,
  downloaded,
  echoes,
  events,
  exported,
  hand,
  lit,
  load,
  name,
  options,
  sees,
  served,
  six,
  stored,
  suggest,
  suggestion,
  three,
} from './scenarios.js';

const sample = (file) => readFileSync(join(root, 'tests/formats', file), 'utf8');

async function restore(page, text) {
  const file = { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.getByLabel('Restore a backup: file').last().setInputFiles(file);
}

async function plant(page, entries) {
  await page.evaluate(
    (all) =>
      Object.entries(all).forEach(([key, value]) =>
        localStorage.setItem(key, JSON.stringify(value)),
      ),
    entries,
  );
  await page.reload();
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

const openRow = (page, text) => tap(page.locator('#sheet li', { hasText: text }), 'Open');

served((scenario) => {
  scenario('undo and redo are kept with the game, and name each change', async (page) => {
    await load(page, six);
    await tap(page, 'Timeline');
    await tap(page, 'Delete event 20');
    await echoes(page, 'Taken out: 20.');
    await suggest(page, 'Bob', OPEN, 'Cat');
    const changed = await events(page);
    await load(page, three());
    await page.reload();
    await tap(page, 'Games');
    await openRow(page, 'Fay');
    await tap(page, 'Undo');
    await echoes(page, 'Undone: 22. Bob suggested Professor Plum');
    await tap(page, 'Undo');
    await echoes(page, 'Undone: Taken out: 20.');
    assert.deepEqual(await events(page), six.events);
    assert.ok(await named(page, 'Undo').isDisabled());
    await page.reload();
    await tap(page, 'Redo');
    await tap(page, 'Redo');
    await echoes(page, 'Redone: 22. Bob');
    assert.deepEqual(await events(page), changed);
  });

  scenario('a half-made entry and the cover outlast a reload and a stray tap', async (page) => {
    await load(page, three());
    await name(page, 'Bob', ['Professor Plum', 'Rope', 'Hall']);
    await tap(page.locator('#sheet'), 'Hide');
    await page.reload();
    await tap(page, 'Tap to show the game');
    await pick(page, 'Who showed a card?', 'Ann');
    await tap(page, 'Close');
    await tap(page, 'Finish entry…');
    assert.deepEqual(await options(page, 'Which card?'), ['Rope', 'Hall', 'I forget']);
    await tap(page, 'Start over');
    assert.deepEqual(await lit(page, '.cards'), []);
  });

  scenario('a half-made edit, insert and set-up keep their place', async (page) => {
    await load(page, three(suggestion('Ann', OPEN, 'Bob')));
    await tap(page, 'Timeline');
    await tap(page, 'Edit event 2');
    await choose(page, ['Wrench']);
    await tap(page, 'Close');
    await tap(page, 'Insert before event 2');
    await pick(page, 'Who', 'Bob');
    await choose(page, OPEN);
    await page.reload();
    await sees(page, 'Insert before event 2');
    await page.keyboard.press('Escape');
    await tap(page, 'Timeline');
    await tap(page, 'Edit event 2');
    assert.ok((await lit(page, '.cards')).includes('Wrench'));
    await tap(page, 'Close');
    await tap(page, 'Insert before event 2');
    await pick(page, 'Who showed a card?', 'Cat');
    await tap(page, 'Save');
    await closed(page);
    assert.deepEqual(await events(page), [
      hand,
      suggestion('Bob', OPEN, 'Cat'),
      suggestion('Ann', OPEN, 'Bob'),
    ]);
    await tap(page, 'Edit the set-up');
    await page.getByLabel('Player 3', { exact: true }).fill('Kit');
    await page.reload();
    await tap(page, 'Save');
    await echoes(page, 'Kit (6)');
  });

  scenario('a deleted game leaves the screen, and can be restored', async (page) => {
    await load(page, six);
    await tap(page, 'Games');
    await tap(page, 'Delete');
    await page.reload();
    await sees(page, 'Know all that can be known');
    await tap(page, 'Restore');
    await tap(page, 'Open');
    assert.deepEqual(await events(page), six.events);
  });

  scenario(
    'what full storage refuses outlasts another game, and is saved when it can be',
    async (page) => {
      await load(page, six);
      await load(page, three());
      await fillStorage(page);
      await suggest(page, 'Bob', OPEN, 'Cat');
      await sees(page, 'Not saved');
      await tap(page, 'Games');
      await openRow(page, 'Fay');
      await sees(page, 'Not saved');
      await tap(page, 'Games');
      await openRow(page, 'Cat. 2 events');
      await closed(page);
      await page.evaluate(() => localStorage.removeItem('filler 0'));
      await tap(page, 'Skip turn');
      await page.getByText('Not saved').waitFor({ state: 'hidden' });
      assert.equal((await events(page)).length, 2);
    },
  );

  scenario('blocked storage is said, and the game goes on', async (page) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('blocked') }),
    );
    await page.reload();
    await tap(page, 'Try a sample game');
    await sees(page, 'Not saved');
    assert.equal(JSON.parse(await exported(page)).events.length, 22);
  });

  scenario('persistence is asked for, and a refusal is said', async (page) => {
    await page.addInitScript(() => {
      navigator.storage.persist = async () => (window.wasAsked = true);
      navigator.storage.persisted = async () => Boolean(window.wasAsked);
    });
    await page.reload();
    await sees(page, 'has not promised to keep your games');
    await load(page, three());
    await tap(page, 'Games');
    await sees(page, 'has promised to keep your games');
  });

  scenario('a backup restores everything once, and replaces nothing', async (page) => {
    await restore(page, sample('page-backup-v1.json'));
    await sees(page, 'Restored 3 games, 1 deck and 1 group.');
    const { text } = await downloaded(page, 'Back up everything');
    assert.deepEqual(JSON.parse(text), JSON.parse(sample('page-backup-v1.json')));
    await restore(page, text);
    await sees(page, 'Restored 0 games, 0 decks and 0 groups.');
    await restore(page, text.replaceAll('Knife', 'Wrench'));
    await sees(page, 'Restored 1 game, 0 decks');
    await restore(page, text.slice(0, 300));
    await sees(page, 'This file is damaged');
    await restore(page, Buffer.from(`\n${text.replace('Bob', 'Zoë')}`, 'latin1'));
    await sees(page, 'Line 2 is not UTF-8');
    assert.equal(await page.getByRole('button', { name: 'Open' }).count(), 3);
  });

  scenario(
    'an evening’s games differ in title and file, by the local date, and name their winner',
    async (page) => {
      await page.clock.setFixedTime('2027-03-15T03:05:00Z');
      const names = [];
      for (const by of ['Bob', 'Cat']) {
        await load(page, three({ type: 'accuse', by, cards: OPEN, correct: true }));
        await tap(page, 'Games');
        names.push((await downloaded(page, 'Export this game')).name);
        await tap(page, 'Close');
      }
      assert.deepEqual(names, [
        'clue-2027-03-14-2005-game-1.json',
        'clue-2027-03-14-2005-game-2.json',
      ]);
      await tap(page, 'Games');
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
      await plant(page, { ...released, 'clue/game/later': { version: 3 } });
      assert.deepEqual(JSON.parse(await exported(page)), { ...log, version: 2 });
      await tap(page, 'Timeline');
      await tap(page, 'Delete event 2');
      await echoes(page, 'Taken out');
      await tap(page, 'Undo');
      assert.deepEqual((await stored(page)).log, log);
      await tap(page, 'Games');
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
