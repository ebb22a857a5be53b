// A slow, failing or hung server loses no entry, and old answers never pass for new.

import assert from 'node:assert/strict';
import { closed, named, pick, tap } from './harness.js';
import {
  OPEN,
  choose,
  echoes,
  events,
  exported,
  fromMenu,
  hand,
  lit,
  load,
  name,
  sees,
  served,
  stored,
  suggest,
  suggestion,
  three,
  withEvent,
} from './scenarios.js';

const OTHER = ['Miss Scarlett', 'Wrench', 'Kitchen'];
const game = { ...three(), rules: 'speed' };

/** Holds every request until the returned function is called. */
async function hold(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/api/**', (route) => released.then(() => route.continue()).catch(() => {}));
  return release;
}

served((scenario) => {
  scenario(
    'with a slow server entries are kept at once, and a late answer wipes nothing',
    async (page) => {
      await load(page, game);
      const release = await hold(page);
      await suggest(page, 'Bob', OPEN, 'Cat');
      await closed(page);
      await sees(page, 'Waiting…');
      await echoes(page, 'Kept for later: Bob, Professor Plum, Knife, Lounge; Cat showed a card.');
      await tap(page, 'Story');
      await sees(page.locator('.story'), 'Kept for later: Bob');
      await tap(page, 'Cat suggests');
      await choose(page, OTHER);
      assert.equal((await stored(page)).waiting.length, 1);
      release();
      await echoes(page, '2. Bob suggested');
      assert.deepEqual(await lit(page, '.cards'), OTHER);
      await pick(page, 'Who showed a card?', 'Bob');
      assert.deepEqual(await events(page), [
        hand,
        suggestion('Bob', OPEN, 'Cat'),
        suggestion('Cat', OTHER, 'Bob'),
      ]);
    },
  );

  scenario(
    'a hung server times out, and its entries outlast undo, export and a reload',
    async (page) => {
      await load(page, game);
      const release = await hold(page);
      await suggest(page, 'Bob', OPEN, 'Cat');
      await suggest(page, 'Cat', OTHER, 'Bob');
      await tap(page, 'Undo');
      await echoes(page, 'Kept for later: Bob');
      await fromMenu(page, 'Redo what I undid');
      await sees(page, /The server has not answered in \d+ seconds. Your entries are kept./);
      await sees(page, 'Not up to date');
      const all = [hand, suggestion('Bob', OPEN, 'Cat'), suggestion('Cat', OTHER, 'Bob')];
      assert.deepEqual(
        JSON.parse(await exported(page)).events.map(({ cards }) => cards.length),
        [6, 3, 3],
      );
      await page.reload();
      release();
      await echoes(page, '3. Cat suggested');
      assert.deepEqual(await events(page), all);
    },
  );

  for (const [fault, text] of [
    [
      (route) => route.fulfill({ status: 502, body: '<html>Bad Gateway' }),
      'not working just now (error 502)',
    ],
    [(route) => route.fulfill({ body: '<html>Sign in to the Wi-Fi' }), 'Something else answered'],
    [(route) => route.abort(), 'The server does not answer'],
  ]) {
    scenario(`"${text}" is said, and the entry goes in once the server is back`, async (page) => {
      await load(page, game);
      await page.route('**/api/**', fault);
      await suggest(page, 'Bob', OPEN, 'Nobody');
      await sees(page, text);
      await page.unroute('**/api/**');
      assert.deepEqual(await events(page), [hand, suggestion('Bob', OPEN, null)]);
      assert.equal(await page.locator('.notice').count(), 0);
    });
  }

  scenario('a page that was loaded without its server opens the game by itself', async (page) => {
    await load(page, game);
    await page.route('**/api/**', (route) => route.abort());
    await page.reload();
    await sees(page, 'The server does not answer');
    await page.unroute('**/api/**');
    await echoes(page, "1. Ann's hand");
  });

  scenario('an edit that fails stays on its sheet, and can be retried', async (page) => {
    await load(page, three(suggestion('Bob', OPEN, 'Cat')));
    await withEvent(page, 2, 'Change it');
    await choose(page, ['Wrench']);
    await page.route('**/api/**', (route) => route.abort());
    await tap(page, 'Save');
    await named(page, 'Try again').waitFor();
    await page.unroute('**/api/**');
    await tap(page, 'Try again');
    await echoes(page, 'Changed: 2. Bob suggested Professor Plum, Wrench');
  });

  scenario('advice that could not be renewed is not shown', async (page) => {
    await load(page, game);
    await sees(page, 'Why?');
    await page.route('**/api/en/advice', (route) => route.abort());
    await suggest(page, 'Bob', OPEN, 'Cat');
    await sees(page, 'The server does not answer');
    assert.equal(await page.getByText('Why?').count(), 0);
    await page.unroute('**/api/en/advice');
    await tap(page, 'Try again');
    await sees(page, 'Why?');
  });

  scenario('an entry that the library refuses comes back to be mended', async (page) => {
    await load(page, game);
    await name(page, 'Bob', OPEN);
    await tap(page, 'More options');
    for (const card of OPEN) await pick(page, /^Which cards did the rules/, card);
    await pick(page, 'Who showed a card?', 'Cat');
    await tap(page, 'Save');
    await sees(page, /not entered: .*every named card is exempt/);
    await tap(page, 'Correct it');
    await pick(page, /^Which cards did the rules/, 'Knife');
    await tap(page, 'Save');
    await echoes(page, '2. Bob suggested');
  });

  scenario('undo and redo wait for the server, and are carried out in order', async (page) => {
    const made = [suggestion('Bob', OPEN, 'Cat'), suggestion('Cat', OTHER, 'Bob')];
    await load(page, game);
    for (const { by, cards, refuted_by } of made) await suggest(page, by, cards, refuted_by);
    await events(page);
    const release = await hold(page);
    await tap(page, 'Undo');
    await tap(page, 'Undo');
    await fromMenu(page, 'Redo what I undid');
    release();
    assert.deepEqual(await events(page), [hand, made[0]]);
    await fromMenu(page, 'Redo what I undid');
    assert.deepEqual(await events(page), [hand, ...made]);
  });
});
