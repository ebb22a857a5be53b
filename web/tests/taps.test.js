// Hurried taps record only what was meant.

import assert from 'node:assert/strict';
import { PAUSE_MS, closed, named, pick, press, tap } from './harness.js';
import {
  HAND,
  OPEN,
  bigButton,
  choose,
  chooseKind,
  chooseWho,
  echoes,
  events,
  hand,
  lit,
  load,
  name,
  options,
  sees,
  served,
  six,
  storedLog,
  suggestion,
  three,
  withEvent,
} from './scenarios.js';

/** Two taps at one point, 150 ms apart by the browser's own clock however slow the machine is. */
async function doubleTap(control) {
  const page = control.page();
  await control.click({ trial: true });
  await page.waitForTimeout(PAUSE_MS);
  const { x, y, width, height } = await control.boundingBox();
  const browser = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  for (const [delay, drift] of [
    [0, 0],
    [0.15, 5],
  ]) {
    const point = {
      x: x + width / 2 + drift,
      y: y + height / 2,
      button: 'left',
      clickCount: 1,
      timestamp: began + delay,
    };
    for (const type of ['mousePressed', 'mouseReleased'])
      await browser.send('Input.dispatchMouseEvent', { type, ...point });
    await page.waitForTimeout(150);
  }
  await page.waitForTimeout(PAUSE_MS);
}

/** Where each control is, wherever its panel is scrolled to. */
const places = (page, scope) =>
  page.locator(`${scope} .chip`).evaluateAll((all) =>
    all.map((one) => {
      const { left, top, width } = one.getBoundingClientRect();
      const scrolled = one.closest('.body, section')?.scrollTop ?? 0;
      return [(one.place ??= Math.random()), [left, top + scrolled, width].join()];
    }),
  );

/** No control that was there before any of the taps may have moved. */
async function assertSteady(page, scope, taps) {
  const before = new Map(await places(page, scope));
  for (const [group, label] of taps) {
    await pick(page, group, label);
    const moved = (await places(page, scope)).filter(
      ([key, place]) => before.has(key) && before.get(key) !== place,
    );
    assert.deepEqual(moved, [], `after ${label}`);
  }
}

const who = (page) => page.getByLabel('Who', { exact: true }).inputValue();

served((scenario) => {
  for (const rules of ['speed', 'all-show']) {
    scenario(`nothing on the entry sheet moves under ${rules} rules`, async (page) => {
      await load(page, { ...three(), rules });
      await bigButton(page);
      await page.waitForTimeout(PAUSE_MS);
      await assertSteady(page, '#sheet', [
        ['Suspect', 'Mr. Green'],
        ['Weapon', 'Knife'],
        ['Room', 'Kitchen'],
        ['Who showed a card?', 'Bob'],
        ['Room', 'Study'],
      ]);
    });
  }

  scenario('a second tap does nothing', async (page) => {
    await tap(page, /^Keep track of a real game/);
    await doubleTap(named(page, 'Start the game'));
    await sees(page, 'Save 0 of 6 cards');
    assert.equal(
      await page.evaluate(
        () => Object.keys(localStorage).filter((key) => key.includes('/game/')).length,
      ),
      1,
    );
    await doubleTap(named(page, 'Rope'));
    assert.deepEqual(await lit(page, '.cards'), ['Rope']);
    await doubleTap(named(page, 'Close'));
    await closed(page);
    await load(page, six);
    await doubleTap(named(page, 'Hide the screen'));
    await doubleTap(named(page, 'Tap to show the game'));
    await tap(page, 'Story');
    await tap(page, 'Options for event 21');
    await doubleTap(named(page, 'Delete it'));
    await doubleTap(named(page, 'Skip turn'));
    await doubleTap(named(page, 'Undo'));
    assert.deepEqual(await events(page), six.events.toSpliced(20, 1));
    await echoes(page, 'Undone: Eve makes no suggestion.');
  });

  scenario('a double tap on who showed does not choose their card', async (page) => {
    await load(page, three());
    await name(page, 'Ann', OPEN);
    await doubleTap(named(page.locator('.foot'), 'Bob'));
    await doubleTap(named(page.locator('.foot'), 'Lounge'));
    await closed(page);
    assert.deepEqual(await events(page), [
      hand,
      suggestion('Ann', OPEN, 'Bob', { shown: 'Lounge' }),
    ]);
  });

  scenario('an accusation keeps the tapped player, and mine has the proven cards', async (page) => {
    await load(
      page,
      three(
        suggestion('Ann', OPEN, null),
        suggestion('Bob', ['Mrs. White', 'Wrench', 'Kitchen'], 'Cat'),
      ),
    );
    await name(page, 'Cat', []);
    await chooseKind(page, 'accuses');
    assert.equal(await who(page), 'Cat');
    await tap(page, 'Fill in the last suggestion');
    assert.deepEqual(await options(page, 'Was the accusation right?'), ['It was wrong']);
    await tap(page, 'It was wrong');
    await echoes(page, 'Cat accused Mrs. White, Wrench, Kitchen: wrong.');
    await tap(page, 'Accuse');
    await tap(page, 'It was right');
    assert.deepEqual((await events(page)).at(-1), {
      type: 'accuse',
      by: 'Ann',
      cards: OPEN,
      correct: true,
    });
  });

  scenario(
    'the last suggestion as an accusation is its suggester’s, even with my proof',
    async (page) => {
      const cards = ['Miss Scarlett', 'Wrench', 'Kitchen'];
      await load(page, three(suggestion('Ann', OPEN, null), suggestion('Bob', cards, 'Cat')));
      await tap(page, 'Accuse');
      await tap(page, 'Fill in the last suggestion');
      await tap(page, 'It was wrong');
      await echoes(page, 'Bob accused Miss Scarlett');
    },
  );

  scenario('a skipped turn hands its unfinished entry on', async (page) => {
    await load(page, three());
    await name(page, 'Ann', ['Knife']);
    await tap(page, 'Close');
    await tap(page, 'Skip turn');
    await tap(page, 'Finish the entry');
    assert.deepEqual([await who(page), ...(await lit(page, '#sheet'))], ['Bob', 'Knife']);
  });

  scenario('a turn without a suggestion is one tap, and outlasts a reload', async (page) => {
    await load(page, three());
    await tap(page, 'Skip turn');
    await echoes(page, 'Ann makes no suggestion.');
    await page.reload();
    await tap(page, 'Bob suggests');
    assert.equal(await who(page), 'Bob');
  });

  scenario('what my hand rules out is offered only with more options', async (page) => {
    await load(page, three());
    await name(page, 'Cat', OPEN);
    assert.deepEqual(await options(page, 'Who showed a card?'), ['Bob', 'Nobody']);
    await choose(page, ['Rope']);
    assert.deepEqual(await options(page, 'Who showed a card?'), ['Ann']);
    await chooseWho(page, 'Ann');
    await pick(page, 'Who showed a card?', 'Bob');
    assert.deepEqual(await options(page, /^Which card did/), [
      'Professor Plum',
      'Lounge',
      'I did not see it',
    ]);
    await chooseWho(page, 'Bob');
    assert.deepEqual(await options(page, 'Who showed a card?'), ['Cat', 'Ann']);
    await tap(page, 'More options');
    assert.deepEqual(await options(page, 'Who showed a card?'), ['Cat', 'Ann', 'Nobody']);
  });

  scenario(
    'another refuter keeps the card that I saw, and a bad number is refused',
    async (page) => {
      await load(page, three(suggestion('Ann', OPEN, 'Bob', { shown: 'Knife' })));
      await withEvent(page, 2, 'Change it');
      await pick(page, 'Who showed a card?', 'Cat');
      await tap(page, 'More options');
      for (const number of ['0', '99', '2.5', '', '-1']) {
        await page.getByLabel('Its number in the story').fill(number);
        await sees(page, 'Give a whole number from 1 to 2.');
        assert.ok(await named(page, 'Save').isDisabled());
      }
      await page.getByLabel('Its number in the story').fill('1');
      await tap(page, 'Save');
      await closed(page);
      assert.deepEqual(await events(page), [
        suggestion('Ann', OPEN, 'Cat', { shown: 'Knife' }),
        hand,
      ]);
    },
  );

  scenario('Me stays lit, Enter starts nothing, and a hand must be whole', async (page) => {
    await tap(page, /^Keep track of a real game/);
    await tap(page, 'Player 1 is me');
    await page.getByLabel('Player 1', { exact: true }).focus();
    await page.keyboard.type('Ann\nBob\nCat\n');
    await press(named(page, 'Start the game'));
    await choose(page, HAND.slice(1));
    assert.ok(await named(page, 'Save 5 of 6 cards').isDisabled());
    await choose(page, HAND.slice(0, 1));
    await tap(page, 'Save 6 of 6 cards');
    const { players, me } = await storedLog(page);
    assert.deepEqual([players, me], [['Ann', 'Bob', 'Cat'], 'Ann']);
  });

  scenario('a missed room takes five taps, and my own show is asked for', async (page) => {
    await load(page, three());
    await tap(page, 'Skip turn');
    await tap(page, 'Bob suggests');
    await choose(page, ['Professor Plum', 'Knife']);
    await pick(page, 'Room', 'I missed it');
    await pick(page, 'Who showed a card?', 'Cat');
    await echoes(page, '(room missed): Cat showed a card.');
    await tap(page, 'Cat suggests');
    await choose(page, ['Professor Plum', 'Rope']);
    await pick(page, 'Room', 'I missed it');
    await pick(page, 'Who showed a card?', 'Ann');
    assert.deepEqual(await options(page, 'Which card did you show?'), [
      'Rope',
      'Library',
      'Hall',
      'Study',
      'I forget',
    ]);
  });

  scenario(
    'a card that was seen has nobody chosen, and one shown to all takes five taps',
    async (page) => {
      await load(page, three());
      await bigButton(page);
      await chooseKind(page, 'Everybody saw a card');
      assert.deepEqual(await lit(page, '#sheet'), []);
      await choose(page, ['Knife']);
      await pick(page, 'Whose card?', 'Bob');
      await echoes(page, /^2\. Bob has Knife, seen by all\.$/);
    },
  );

  scenario('being unsure who showed also doubts the passes before', async (page) => {
    await load(page, three());
    await name(page, 'Ann', OPEN);
    await tap(page, 'More options');
    await pick(page, 'Whose answer are you unsure of?', 'Cat');
    await pick(page, 'Who showed a card?', 'Cat');
    await tap(page, 'Save');
    assert.deepEqual((await events(page)).at(-1).doubtful, ['Bob', 'Cat']);
  });
});
