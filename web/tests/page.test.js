// The page as a player uses it, both served and as the static build.

import assert from 'node:assert/strict';
import { PHONE, closed, importLog, named, pick, prepareSuggestion, press, tap } from './harness.js';
import {
  STILL_OPEN,
  bigButton,
  bothWays,
  chooseKind,
  chooseWho,
  events,
  example,
  exported,
  replay,
  sees,
  six,
  withEvent,
} from './scenarios.js';

async function assertGridIs(page, { checklist }) {
  const odds = page.getByRole('switch', { name: 'Show the odds in every box' });
  if (!(await odds.isChecked())) await press(odds);
  const chance = (p) => (p < 0.01 ? '<1%' : p > 0.99 ? '>99%' : p * 100);
  const labels = await page
    .locator('.scorepad td button')
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  assert.equal(labels.length, Object.values(checklist).flatMap(Object.keys).length);
  for (const label of labels) {
    const [, card, holder, shown] = label.match(/^(.+?), (.+): ([^,]+)/);
    const { mark, p } = checklist[card][holder === 'Envelope' ? 'envelope' : holder];
    const expected = { yes: 'has it', no: 'does not have it', maybe: chance(p) }[mark];
    assert.ok(
      shown === expected || Math.abs(parseInt(shown) - expected) <= 0.5001,
      `${label} is not ${expected}`,
    );
  }
}

bothWays((scenario, way) => {
  scenario('a whole game by taps equals clue replay, and survives a reload', async (page) => {
    await tap(page, /^Keep track of a real game/);
    for (const [index, { name }] of six.players.entries()) {
      if (index > 2) await tap(page, 'Add a player');
      await page.getByLabel(`Player ${index + 1}`, { exact: true }).fill(name);
    }
    await tap(page, 'Start the game');
    for (const card of six.events[0].cards) await tap(page.locator('.cards'), card);
    await tap(page, 'Save 3 of 3 cards');
    await closed(page);
    // Play starts at the second seat, so the first suggester is chosen by hand.
    await tap(page, 'Ann suggests');
    await chooseWho(page, 'Bob');
    for (const card of six.events[1].cards) await tap(page.locator('.cards'), card);
    await pick(page, 'Who showed a card?', six.events[1].refuted_by);
    await closed(page);
    for (const event of six.events.slice(2)) {
      const taps = await prepareSuggestion(page, event, six);
      await pick(page, ...taps.at(-1));
      await closed(page);
      assert.ok(1 + taps.length <= 6);
    }
    assert.deepEqual(await events(page), six.events);
    const file = await exported(page);
    assert.deepEqual(JSON.parse(file).events, six.events);
    await assertGridIs(page, replay(file));
    await page.reload();
    await withEvent(page, 20, 'Look back at the grid after it');
    await page.getByLabel('Look back').fill('5');
    await sees(page, 'After event 5 of 22');
    await assertGridIs(page, replay(file, '--at', '5'));
  });

  scenario('every other kind of event can be entered, edited and undone', async (page) => {
    await importLog(page, { players: ['Ann', 'Bob', 'Cat'], me: 'Ann', rules: 'all-show' });
    const enter = async (kind, ...taps) => {
      await bigButton(page);
      await chooseKind(page, kind);
      if (kind === 'accuses') await chooseWho(page, 'Ann');
      for (const step of taps) await (Array.isArray(step) ? pick(page, ...step) : tap(page, step));
      await closed(page);
    };
    await enter(
      'suggests',
      'Professor Plum',
      'Rope',
      'Hall',
      ['Who showed a card?', 'Bob'],
      ['Which card did Bob show?', 'Rope'],
      ['Who showed a card?', 'Cat'],
      'Save: 2 showed',
    );
    await enter('accuses', 'Fill in the last suggestion', 'It was wrong');
    await enter('I saw a card', ['Whose card?', 'Envelope'], 'Study');
    await enter(
      'Somebody does not have cards',
      ['Who does not have them?', 'Cat'],
      'Knife',
      'Hall',
      'Save',
    );
    await withEvent(page, 3, 'Change it');
    await tap(page, 'Lounge');
    await tap(page, 'Save');
    await closed(page);
    await withEvent(page, 1, 'Delete it');
    await page.getByRole('button', { name: 'Options for event 4' }).waitFor({ state: 'hidden' });
    await tap(page, 'Undo');
    await sees(page, 'Put back: 1.');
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
    await sees(page, 'Something is wrong');
    const { y } = await named(
      page.locator('.guesses li').first(),
      'Yes, correct that',
    ).boundingBox();
    assert.ok(y < PHONE.height / 2);
    assert.deepEqual(await page.locator('#conflict .clash b').allTextContents(), [
      '2. ',
      '5. ',
      '6. ',
    ]);
    assert.doesNotMatch(await page.locator('#conflict').textContent(), /something else slipped/);
    await tap(
      page.locator('.guesses li', { hasText: 'Bob passed by mistake at event 2.' }),
      'Yes, correct that',
    );
    await sees(page, STILL_OPEN);
    await assertGridIs(page, replay(await exported(page)));
  });

  scenario('names and notes stay text, in a deck of my own', async (page) => {
    await tap(page, /^Keep track of a real game/);
    await page.getByLabel('Which box do you play with?').selectOption('A deck of my own');
    page.once('dialog', (dialog) => dialog.accept());
    await tap(page, 'Remove Kind 2');
    await page.getByLabel('Kind 1', { exact: true }).fill('<i>');
    await page.getByLabel('The cards of Kind 1').fill('<img src=x>, __proto__, 1');
    await page.getByLabel('The cards of Kind 2').fill('Attic, Shed');
    await tap(page, 'Keep the deck');
    await page.getByLabel('Player 1', { exact: true }).fill('<b>x</b>');
    await tap(page, 'Start the game');
    await tap(page, '<img src=x>');
    await tap(page, 'More options');
    await page.getByLabel('A note').fill('<u>note</u>');
    await tap(page, 'Save 1 of 1 cards');
    await tap(page, '<img src=x>, <b>x</b>: has it');
    await sees(page.locator('#sheet'), '<b>x</b> has <img src=x>');
    await tap(page, 'Close');
    for (const [tab, text] of [
      ['Odds', '__proto__ '],
      ['Story', '<u>note</u>'],
    ]) {
      await tap(page, tab);
      await sees(page, text.trim());
    }
    assert.equal(await page.locator('.game :is(i, u, img), b:text-is("x")').count(), 0);
  });

  scenario('a faulty file is said', async (page) => {
    await importLog(page, { players: ['Ann'], mee: 'Ann' });
    await sees(page, /not a Clue game.*did you mean "me"/);
  });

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
      await page.goto(`${page.url().split('#')[0]}index.html`);
      await tap(page, 'See a sample game');
      await assertGridIs(page, replay(JSON.stringify(six)));
    });
  }
});
