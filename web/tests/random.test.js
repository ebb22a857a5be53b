// Whatever is tapped, the stored log is what the screen says, and undo gets back.

import assert from 'node:assert/strict';
import { clue, named } from './harness.js';
import { key } from './player.js';
import { OPEN, load, sees, served, stored, storedLog, suggestion, three } from './scenarios.js';

const SEEDS = (process.env.SEEDS ?? '1,2').split(',').map(Number);
const TAPS = 300;

/** Numbers from 0 to 1 that follow the seed. */
function random(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Runs in the page: the middle of each control in reach, with more lots for those that lead on. */
function targets() {
  const inReach = [...document.querySelectorAll('button:enabled, summary, select')].flatMap(
    (control) => {
      const { left, top, width, height } = control.getBoundingClientRect();
      const point = { x: left + width / 2, y: top + height / 2 };
      return control.contains(document.elementFromPoint(point.x, point.y))
        ? [{ control, point }]
        : [];
    },
  );
  // Other games, files and pencil marks have tests of their own.
  const leaves = /^(Leave|New game|Download|Print|Share|I do)/;
  const staying = inReach.filter(({ control }) => !leaves.test(control.textContent));
  return staying.flatMap(({ control, point }) => {
    const lots = control.closest('.foot, .moves, .menu, .answers, #cover')
      ? 12
      : control.closest('.cards, .tabs, .head')
        ? 3
        : 1;
    return Array(control.closest('table') ? Number(point.x < 150) : lots).fill({
      ...point,
      isMenu: control.matches('select'),
    });
  });
}

/** Each event's sentence, as the library words the stored log. */
async function sentences(page, log) {
  const response = await page.request.post(new URL('api/view', page.url()).href, { data: { log } });
  return (await response.json()).entries.map((text, index) => `${index + 1}. ${text}`);
}

/** A tap that changes the log has to say so, in the words of what was stored. */
async function assertEchoed(page, before, after) {
  const echo = await page.locator('#echo').textContent();
  if (
    /^(Undone|Put back|Redone|The set-up is changed|Taken out|Changed)|marked as|taken to pass|The log now/.test(
      echo,
    )
  )
    return;
  const said = await sentences(page, after);
  assert.ok(
    said.some((sentence) => echo.startsWith(sentence)),
    `${echo} is not in the log`,
  );
  assert.ok(after.events.length >= before.events.length, `${echo} took an event out`);
}

async function tapAtRandom(page, next, clock) {
  const all = await page.evaluate(targets);
  const { x, y, isMenu } = all[Math.floor(next() * all.length)];
  if (isMenu) {
    const menu = await page.evaluateHandle((point) => document.elementFromPoint(...point), [x, y]);
    const count = await menu.evaluate((select) => select.length);
    return menu.asElement().selectOption({ index: Math.floor(next() * count) });
  }
  // One in four is a double tap. The taps carry their own times, so the test need not wait.
  for (const gap of next() < 0.25 ? [0.6, 0.15] : [0.6]) {
    clock.time += gap;
    for (const type of ['mousePressed', 'mouseReleased'])
      await clock.browser.send('Input.dispatchMouseEvent', {
        type,
        x,
        y,
        button: 'left',
        clickCount: 1,
        timestamp: clock.time,
      });
  }
  if (next() < 0.15) await page.mouse.wheel(0, (next() - 0.4) * 600);
}

async function pressAll(page, label) {
  while (await named(page, label).isEnabled()) await named(page, label).press('Enter');
  return storedLog(page);
}

served((scenario) => {
  for (const seed of SEEDS) {
    scenario(`random taps with seed ${seed}`, async (page, context) => {
      const next = random(seed);
      page.on('dialog', (dialog) => dialog.accept('Name'));
      await load(page, {
        ...three(suggestion('Ann', OPEN, 'Bob')),
        rules: seed % 2 ? 'speed' : 'all-show',
      });
      const clock = { browser: await context.newCDPSession(page), time: Date.now() / 1000 };
      const first = await storedLog(page);
      let log = first;
      let changes = 0;
      for (let count = 0; count < TAPS; count++) {
        await tapAtRandom(page, next, clock);
        const now = await storedLog(page);
        if (JSON.stringify(now) === JSON.stringify(log)) continue;
        await assertEchoed(page, log, now);
        log = now;
        changes += 1;
      }
      assert.ok(changes >= 5, `only ${changes} taps changed the game`);

      await page.evaluate(() => sessionStorage.clear());
      await page.goto(page.url().replace(/(#\w+).*/, '$1/story'));
      await page.reload();
      await sees(page, 'What has happened');
      const listed = await page.locator('.story .entry').allTextContents();
      assert.deepEqual(listed.reverse(), await sentences(page, log));
      assert.doesNotThrow(() => clue(['cnf', '-'], JSON.stringify(log)));

      const undoneBefore = (await stored(page)).redo.length;
      assert.deepEqual(await pressAll(page, 'Undo'), first);
      const { redo } = await stored(page);
      for (let step = undoneBefore; step < redo.length; step++) {
        await key(page, 'Menu');
        await key(page, 'Redo what I undid');
      }
      assert.deepEqual(await storedLog(page), log);
    });
  }
});
