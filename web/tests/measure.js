// Times the last tap of each suggestion to the painted grid: six players, CPU slowed four times.
// Chromium slows only the page's own thread, so the time spent waiting for the solver is
// multiplied by four here.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PHONE, closed, importLog, launch, prepareSuggestion, root, ways } from './harness.js';

const SLOWDOWN = 4;
const six = JSON.parse(readFileSync(join(root, 'examples/six-players.json')));

/** Runs in the page. */
function timeNextTap() {
  window.timing = new Promise((resolve) => {
    let start = 0;
    addEventListener('click', (event) => (start = event.timeStamp), { capture: true, once: true });
    new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(document.querySelector('.latest'), { childList: true });
  });
}

/** Runs in the static build's worker, and keeps how long the latest view took. */
function timeViews() {
  const answer = self.onmessage;
  self.onmessage = async (event) => {
    const start = performance.now();
    await answer(event);
    if (event.data.route === 'view') self.solving = performance.now() - start;
  };
}

const browser = await launch();
for (const [way, start] of Object.entries(ways)) {
  const site = await start();
  const page = await browser.newPage({ viewport: PHONE });
  await page.goto(site.url);
  await importLog(page, { ...six, events: six.events.slice(0, 2) });
  await (
    await page.context().newCDPSession(page)
  ).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const times = [];
  await page.locator('.latest p').first().waitFor();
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
    await page.mouse.click(x + 10, y + 10);
    await page.waitForTimeout(300);
    const whole = await page.evaluate(() => window.timing);
    const solving = (await worker?.evaluate(() => self.solving)) ?? 0;

    times.push(whole + (SLOWDOWN - 1) * solving);
    await closed(page);
  }
  times.sort((a, b) => a - b);
  console.log(
    `${way}: ${times.length} taps, median ${times[times.length >> 1].toFixed(0)} ms, worst ${times.at(-1).toFixed(0)} ms`,
  );
  // A slowed page keeps a core busy for as long as it is open.
  await page.close();
  site.stop();
}
await browser.close();
