// The page as a player uses it, both served and as the static build.

import assert from 'node:assert/strict';
import { closed, importLog, pick, prepareSuggestion, tap } from './harness.js';
import {
  STILL_OPEN,
  assertAccessible,
  bigButton,
  bothWays,
  events,
  example,
  exported,
  replay,
  sees,
  six,
} from './scenarios.js';

async function assertGridIs(page, { checklist }) {
  const chance = (p) => (p < 0.01 ? '<1%' : p > 0.99 ? '>99%' : p * 100);
  const labels = await page
    .locator('#grid td button')
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  assert.equal(labels.length, Object.values(checklist).flatMap(Object.keys).length);
  for (const label of labels) {
    const [, card, holder, shown] = label.match(/^(.+?), (.+): ([^,]+)/);
    const { mark, p } = checklist[card][holder === 'Envelope' ? 'envelope' : holder];
    const expected = mark === 'maybe' ? chance(p) : mark;
    assert.ok(
      shown === expected || Math.abs(parseInt(shown) - expected) <= 0.5001,
      `${label} is not ${expected}`,
    );
  }
}

bothWays((scenario, way) => {
  scenario('a whole game by taps equals clue replay, and survives a reload', async (page) => {
    await tap(page, 'Keep track of a real game');
    for (const [index, { name }] of six.players.entries()) {
      if (index > 2) await tap(page, 'Add a player');
      await page.getByLabel(`Player ${index + 1}`, { exact: true }).fill(name);
    }
    await tap(page, 'Start');
    for (const card of six.events[0].cards) await tap(page.locator('.cards'), card);
    await tap(page, 'Save 3 of 3 cards');
    await closed(page);
    // Play starts at the second seat, so the first suggester is chosen by hand.
    await tap(page, 'Ann suggests…');
    await pick(page, 'Who', 'Bob');
    for (const card of six.events[1].cards) await tap(page.locator('.cards'), card);
    await pick(page, 'Who showed a card?', six.events[1].refuted_by);
    await closed(page);
    for (const event of six.events.slice(2)) {
      const taps = await prepareSuggestion(page, event, six.me);
      await pick(page, ...taps.at(-1));
      await closed(page);
      assert.ok(1 + taps.length <= 6);
    }
    assert.deepEqual(await events(page), six.events);
    const file = await exported(page);
    assert.deepEqual(JSON.parse(file).events, six.events);
    await assertGridIs(page, replay(file));
    await page.reload();
    await sees(page, '108 deals fit');
    await page.getByLabel('Rewind').fill('5');
    await sees(page, 'After event 5 of 22');
    await assertGridIs(page, replay(file, '--at', '5'));
  });

  scenario('every other kind of event can be entered, edited and undone', async (page) => {
    await importLog(page, { players: ['Ann', 'Bob', 'Cat'], me: 'Ann', rules: 'all-show' });
    const enter = async (kind, ...taps) => {
      await bigButton(page);
      await page.getByLabel('Kind of event').selectOption(kind);
      for (const step of taps) await (Array.isArray(step) ? pick(page, ...step) : tap(page, step));
      await closed(page);
    };
    await enter(
      'Suggestion',
      'Professor Plum',
      'Rope',
      'Hall',
      ['Who showed a card?', 'Bob'],
      ['Bob showed', 'Rope'],
      ['Who showed a card?', 'Cat'],
      'Save: 2 showed',
    );
    await enter('Accusation', ['Who', 'Ann'], 'Last suggested', 'Wrong');
    await enter('Saw a card', ['Who', 'Envelope'], 'Study', 'Save');
    await enter('Lacks', ['Who', 'Cat'], 'Knife', 'Hall', 'Save');
    await tap(page, 'Timeline');
    await tap(page, 'Edit event 3');
    await tap(page, 'Lounge');
    await tap(page, 'Save');
    await closed(page);
    await tap(page, 'Delete event 1');
    await page.getByRole('button', { name: 'Edit event 4' }).waitFor({ state: 'hidden' });
    await tap(page, 'Undo');
    await sees(page, 'Undone: Taken out: 1.');
    await events(page);
    const cards = ['Professor Plum', 'Rope', 'Hall'];
    assert.deepEqual(JSON.parse(await exported(page)).events, [
      {
        type: 'suggest',
        by: 'Ann',
        cards,
        responses: [
          { player: 'Bob', showed: true, card: 'Rope' },
          { player: 'Cat', showed: true },
        ],
      },
      { type: 'accuse', by: 'Ann', cards, correct: false },
      { type: 'reveal', player: 'envelope', card: 'Lounge' },
      { type: 'lacks', player: 'Cat', cards: ['Knife', 'Hall'] },
    ]);
  });

  scenario('a contradiction is shown on its entries, and repaired', async (page) => {
    await importLog(page, example('slip.json'));
    await sees(page, 'Event 6 is impossible');
    assert.deepEqual(await page.locator('#conflict .clash b').allTextContents(), [
      '2. ',
      '5. ',
      '6. ',
    ]);
    await assertAccessible(page);
    await tap(page, 'Apply: Bob passed by mistake at event 2.');
    await sees(page, STILL_OPEN);
    await assertGridIs(page, replay(await exported(page)));
  });

  scenario('names and notes stay text, in a deck of my own', async (page) => {
    await tap(page, 'Keep track of a real game');
    await page.getByLabel('Edition').selectOption('A deck of my own…');
    page.once('dialog', (dialog) => dialog.accept());
    await tap(page, 'Category 2: remove');
    await page.getByLabel('Category 1', { exact: true }).fill('<i>');
    await page.getByLabel('Category 1: cards').fill('<img src=x>, __proto__, 1');
    await page.getByLabel('Category 2: cards').fill('Attic, Shed');
    await tap(page, 'Keep the deck');
    await page.getByLabel('Player 1', { exact: true }).fill('<b>x</b>');
    await tap(page, 'Start');
    await tap(page, '<img src=x>');
    await tap(page, 'More options');
    await page.getByLabel('Note').fill('<u>note</u>');
    await tap(page, 'Save 1 of 1 cards');
    await tap(page, '<img src=x>, <b>x</b>: yes, new');
    await sees(page, "<b>x</b>'s hand is <img src=x>.");
    await tap(page, 'Close');
    for (const [tab, text] of [
      ['Odds', '__proto__ '],
      ['Advice', 'You win '],
      ['Timeline', '<u>note</u>'],
    ]) {
      await tap(page, tab);
      await sees(page, text.trim());
    }
    assert.equal(await page.locator('#game :is(i, u, img), b:text-is("x")').count(), 0);
  });

  scenario('a faulty file is said', async (page) => {
    await importLog(page, { players: ['Ann'], mee: 'Ann' });
    await sees(page, 'did you mean "me"');
  });

  for (const colorScheme of ['light', 'dark']) {
    scenario(
      `no serious accessibility finding in ${colorScheme}`,
      async (page) => {
        await assertAccessible(page);
        for (const [name, text] of [
          ['Try a sample game', '108 deals'],
          ['Odds', 'Envelopes'],
          ['Advice', 'Who wins next turn'],
          ['Timeline', "Ann's hand"],
          ['Eve suggests…', 'Weapon'],
        ]) {
          await tap(page, name);
          await sees(page, text);
          await assertAccessible(page);
        }
        await tap(page.locator('#sheet'), 'Hide');
        await tap(page, 'Tap to show the game');
        await tap(page, 'Close');
        await tap(page, 'Grid');
        await page.locator('#grid td button').first().focus();
        for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
        await sees(page, 'Ann has Professor Plum');
        await sees(page, 'The events that it rests on');
        await assertAccessible(page);
        await tap(page, 'Close');
        await tap(page, 'Games');
        await tap(page, 'Edit its set-up');
        await sees(page, 'Add a player');
        await assertAccessible(page);
        await tap(page, 'Edit cards');
        await assertAccessible(page);
      },
      { colorScheme },
    );
  }

  if (way === 'static') {
    scenario('it is installable, and works with the network off', async (page, context, stop) => {
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const { installabilityErrors } = await (
        await context.newCDPSession(page)
      ).send('Page.getInstallabilityErrors');
      assert.deepEqual(
        installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
        [],
      );
      stop();
      await context.setOffline(true);
      await page.goto(`${page.url()}index.html`);
      await tap(page, 'Try a sample game');
      await sees(page, '108 deals fit');
      await assertGridIs(page, replay(JSON.stringify(six)));
    });
  }
});
