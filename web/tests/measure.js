// Times the last tap of each suggestion to the painted grid: six players, CPU slowed four times.
// Chromium slows only the page's own thread, so the time spent waiting for the solver is
// multiplied by four here.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  PAUSE_MS,
  PHONE,
  closed,
  importLog,
  launch,
  prepareSuggestion,
  root,
  ways,
} from './harness.js';

const SLOWDOWN = 4;
const GAMES = 2;
const TARGET_MS = 100;
const six = JSON.parse(readFileSync(join(root, 'examples/six-players.json')));

/** Runs in the page. */
function timeNextTap() {
  window.timing = new Promise((resolve) => {
    let start = 0;
    addEventListener('click', (event) => (start = event.timeStamp), { capture: true, once: true });
    new MutationObserver((_, observer) => {
      if (document.querySelector('#game.behind')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(document.querySelector('#echo'), {
      childList: true,
      characterData: true,
      subtree: true,
    });
  });
}

/** Runs in the static build's worker, and adds up how long views take. */
function timeViews() {
  const answer = self.onmessage;
  self.onmessage = async (event) => {
    const start = performance.now();
    await answer(event);
    if (event.data.route === 'view') self.solving += performance.now() - start;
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
  const times = [];
  await page.locator('#grid table').waitFor();
  const [worker] = page.workers();
  await worker?.evaluate(timeViews);
  for (const event of six.events.slice(2)) {
    const taps = await prepareSuggestion(page, event, six.me);
    // A bare click after a human pause, so that the driver's own scripts are not timed.
    const [group, name] = taps.at(-1);
    const target = page.getByRole('group', { name: group }).getByRole('button', { name });
    await target.scrollIntoViewIfNeeded();
    const { x, y } = await target.boundingBox();
    await page.evaluate(timeNextTap);
    await page.waitForTimeout(300);
    await worker?.evaluate(() => (self.solving = 0));
    await page.mouse.click(x + 10, y + 10);
    await page.waitForTimeout(PAUSE_MS);
    const whole = await page.evaluate(() => window.timing);
    const solving = (await worker?.evaluate(() => self.solving)) ?? 0;

    times.push(whole + (SLOWDOWN - 1) * solving);
    await closed(page);
  }
  // A slowed page keeps a core busy for as long as it is open.
  await page.close();
  return times;
}

const browser = await launch();
for (const [way, start] of Object.entries(ways)) {
  const site = await start();
  const times = [];
  for (let game = 0; game < GAMES; game++) times.push(...(await timeGame(browser, site)));
  times.sort((a, b) => a - b);
  const [median, worst] = [times[times.length >> 1], times.at(-1)].map(Math.round);
  const inTime = times.filter((time) => time <= TARGET_MS).length;
  console.log(
    `${way}: median ${median} ms, worst ${worst} ms, ${inTime} of ${times.length} within ${TARGET_MS} ms`,
  );
  site.stop();
}
await browser.close();
