// Times each tap of a game to its effect, and the last of a suggestion to the marks: six players, CPU slowed four times.
// Chromium slows only the page's own thread, so the time spent waiting for the solver is
// multiplied by four here.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PAUSE_MS, PHONE, importLog, launch, named, root, tapsOf, ways } from './harness.js';

const SLOWDOWN = 4;
const GAMES = 2;
const BUDGETS_MS = { effect: 100, marks: 150 };
const six = JSON.parse(readFileSync(join(root, 'examples/six-players.json')));

/** Runs in the page: from the next tap to its painted effect, and to the painted marks. */
function timeNextTap(number) {
  const painted = (isDone) =>
    new Promise((resolve) => {
      let start = 0;
      addEventListener('click', (event) => (start = event.timeStamp), {
        capture: true,
        once: true,
      });
      new MutationObserver((_, observer) => {
        if (!start || !isDone()) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      }).observe(document.body, {
        childList: true,
        attributes: true,
        characterData: true,
        subtree: true,
      });
    });
  const hasMarks = () => document.querySelector('#echo').textContent.startsWith(`${number}.`);
  window.timing = { effect: painted(() => true), marks: painted(hasMarks) };
}

/** Runs in the static build's worker, and adds up how long views take. */
function timeViews() {
  const answer = self.onmessage;
  self.onmessage = async (event) => {
    const start = performance.now();
    await answer(event);
    if (event.data.route.endsWith('/view')) self.solving += performance.now() - start;
  };
}

/** In a fresh page, so that the slow first tap is counted each time. */
async function timeGame(browser, site) {
  const page = await browser.newPage({ viewport: PHONE });
  await page.goto(site.url);
  await importLog(page, { ...six, events: six.events.slice(0, 2) });
  await (
    await page.context().newCDPSession(page)
  ).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const times = { effect: [], marks: [] };
  await page.locator('.scorepad').waitFor();
  const [worker] = page.workers();
  await worker?.evaluate(timeViews);
  /** A bare click after a human pause, so that the driver's own scripts are not timed. */
  const timeTap = async (target, number) => {
    await target.scrollIntoViewIfNeeded();
    const { x, y } = await target.boundingBox();
    await page.evaluate(timeNextTap, number);
    await page.waitForTimeout(300);
    await worker?.evaluate(() => (self.solving = 0));
    await page.mouse.click(x + 10, y + 10);
    await page.waitForTimeout(PAUSE_MS);
    times.effect.push(await page.evaluate(() => window.timing.effect));
  };
  for (const [index, event] of six.events.entries()) {
    if (index < 2) continue;
    await timeTap(page.locator('#main-move'));
    for (const [group, name] of tapsOf(event, six))
      await timeTap(named(page.getByRole('group', { name: group }), name), index + 1);
    const solving = (await worker?.evaluate(() => self.solving)) ?? 0;
    times.marks.push((await page.evaluate(() => window.timing.marks)) + (SLOWDOWN - 1) * solving);
  }
  // A slowed page keeps a core busy for as long as it is open.
  await page.close();
  return times;
}

const browser = await launch();
for (const [way, start] of Object.entries(ways)) {
  const site = await start();
  const games = [];
  for (let game = 0; game < GAMES; game++) games.push(await timeGame(browser, site));
  for (const [what, budget] of Object.entries(BUDGETS_MS)) {
    const times = games.flatMap((game) => game[what]).sort((a, b) => a - b);
    const [median, worst] = [times[times.length >> 1], times.at(-1)].map(Math.round);
    const inTime = times.filter((time) => time <= budget).length;
    console.log(
      `${way}, ${what}: median ${median} ms, worst ${worst} ms, ${inTime} of ${times.length} within ${budget} ms`,
    );
  }
  site.stop();
}
await browser.close();
