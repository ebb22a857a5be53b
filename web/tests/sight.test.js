// What matters stays in view on a small screen, and names can be read.

import assert from 'node:assert/strict';
import { importLog, named, pick, press, tap } from './harness.js';
import { OPEN, echoes, example, load, name, sees, served, suggest, three } from './scenarios.js';

/** Whether all of it is on the screen, with nothing on top. */
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const x = (left + right) / 2;
    const isOnTop = (y) => element.contains(document.elementFromPoint(x, y));
    return left >= 0 && right <= innerWidth + 0.5 && isOnTop(top + 2) && isOnTop(bottom - 2);
  });

async function assertInView(page, text) {
  const found = page.getByText(text).filter({ visible: true }).first();
  await found.waitFor();
  await found.evaluate(() =>
    Promise.allSettled(document.getAnimations().map(({ finished }) => finished)),
  );
  assert.ok(await isInView(found), `${text} is out of view`);
}

const toRooms = (page) => page.locator('#grid').evaluate((grid) => grid.scrollTo(0, 1000));

served((scenario) => {
  scenario(
    'scrolled to the rooms, the verdict, the echo and the rewind are in view',
    async (page) => {
      await load(page, three());
      await toRooms(page);
      await suggest(page, 'Ann', OPEN, 'None');
      await assertInView(page, 'One check first');
      await echoes(page, '2. Ann suggested Professor Plum');
      assert.ok(await isInView(page.locator('#echo')));
      assert.ok(await isInView(page.locator('thead th').nth(2)));
      assert.ok(await page.locator('#grid').evaluate((grid) => grid.scrollTop > 100));
      await page.getByLabel('Rewind').fill('1');
      await assertInView(page, 'After event 1 of 2');
      await tap(page, 'Now');
      await tap(page, 'Accuse');
      await tap(page, 'Right');
      await assertInView(page, 'Game over');
    },
  );

  scenario('an error is in view, on the page and on a sheet', async (page) => {
    await importLog(page, { players: [] });
    await assertInView(page, 'at least one player');
    await load(page, three());
    await tap(page, 'Games');
    await page.locator('#sheet .body').evaluate((body) => body.scrollTo(0, 1000));
    await importLog(page, { players: ['Ann', 'Ann'] });
    await assertInView(page, 'listed twice');
  });

  scenario(
    'the whole grid fits a common phone',
    async (page) => {
      await tap(page, 'Try a sample game');
      assert.ok(await isInView(named(page, 'Study, Fay: 18%')));
      assert.ok(await isInView(named(page, 'Miss Scarlett, Envelope: 10%')));
    },
    { viewport: { width: 390, height: 844 } },
  );

  scenario(
    'in Master Detective, Use shows who can answer, and saves nothing unasked',
    async (page) => {
      await load(page, {
        edition: 'master-detective',
        players: ['Ann', 'Bob', 'Cat', 'Dan'],
        me: 'Ann',
      });
      await tap(page, 'Advice');
      await press(page.getByRole('button', { name: /^Use / }).first());
      assert.ok(await isInView(page.getByRole('group', { name: 'Who showed a card?' })));
      assert.ok(await named(page, 'Save').isDisabled());
      await pick(page, 'Who showed a card?', 'Cat');
      assert.ok(await isInView(page.getByRole('group', { name: 'Cat showed' })));
      await tap(page, 'Save: 1 showed');
      await echoes(page, 'Cat showed a card');
    },
  );

  scenario('the charts follow the rewind, which stays put during a conflict', async (page) => {
    await load(page, example('slip.json'));
    await tap(page, 'Odds');
    await page.getByLabel('Rewind').fill('3');
    await page.getByRole('img', { name: /^Suspect: after event 3,/ }).waitFor();
    await tap(page, 'Grid');
    await toRooms(page);
    const scrolled = () => page.locator('#grid').evaluate((grid) => grid.scrollTop);
    const before = await scrolled();
    await page.getByLabel('Rewind').fill('2');
    await assertInView(page, 'After event 2 of 6');
    assert.equal(await scrolled(), before);
  });

  for (const players of [
    ['Alexander', 'Alexandra', 'Jo', 'Mary', 'Maria', 'Chris'],
    ['王小明', '王小红', '王小华', '李雷', '韩梅梅', '👩‍👩‍👧 Ann'],
    [
      'Christopher Robinson the First',
      'Christopher Robinson the Fifth',
      'Ann',
      'Ann Marie',
      'Annabel',
      'Annabelle',
    ],
  ]) {
    scenario(
      `the headings of ${players[0]} and the others differ, and are not cut`,
      async (page) => {
        await load(page, { players });
        const fitting = (selector) =>
          page
            .locator(selector)
            .evaluateAll((all) =>
              all.filter((one) => one.scrollWidth <= one.clientWidth).map((one) => one.textContent),
            );
        assert.equal(new Set(await fitting('thead span[title]')).size, 7);
        await press(page.locator('#add'));
        assert.equal(new Set(await fitting('.head .chip')).size, 6);
      },
    );
  }

  scenario('no card breaks within a word', async (page) => {
    const broken = (selector) =>
      page.locator(selector).evaluateAll((all) =>
        all.flatMap(({ firstChild: text, scrollWidth, clientWidth }) =>
          [...text.data.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            return range.getClientRects().length > 1 || scrollWidth > clientWidth ? [word] : [];
          }),
        ),
      );
    await load(page, { edition: 'master-detective', players: [...'ABCDEFGH'] });
    assert.deepEqual(await broken('tbody th'), []);
    await name(page, 'A', []);
    assert.deepEqual(await broken('.cards .chip'), []);
  });

  scenario('columns that are off the screen are counted, and a tap away', async (page) => {
    await load(page, { edition: 'master-detective', players: [...'ABCDEFGHIJ'] });
    const last = page.locator('thead th').last();
    assert.equal(await isInView(last), false);
    await press(page.getByRole('button', { name: /^\d more/ }));
    await sees(page, '← back');
    assert.ok(await isInView(last));
  });

  scenario('names that are written from the right keep their order in a sentence', async (page) => {
    const players = ['Ann', 'אבי', 'علي', 'גדי'];
    const log = {
      players,
      events: [{ type: 'suggest', by: 'Ann', cards: OPEN, refuted_by: null }],
    };
    await load(page, log);
    await tap(page, 'Games');
    const places = await page.getByText('1 event.').evaluate(
      ({ firstChild: text }, names) =>
        names.map((one) => {
          const range = new Range();
          range.setStart(text, text.data.indexOf(one));
          range.setEnd(text, text.data.indexOf(one) + one.length);
          return range.getBoundingClientRect().left;
        }),
      players,
    );
    assert.deepEqual(
      places,
      places.toSorted((a, b) => a - b),
    );
  });
});
