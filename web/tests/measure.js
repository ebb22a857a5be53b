// Times the last tap of each suggestion to the painted grid: six players, CPU slowed four times.
// Chromium slows only the page's own thread, so the time spent waiting for the solver is
// multiplied by four here.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  PHONE,
  closed,
  importLog,
  launch,
  pick,
  prepareSuggestion,
  root,
  ways,
} from './harness.js';

const SLOWDOWN = 4;
const six = JSON.parse(readFileSync(join(root, 'examples/six-players.json')));

/** Runs in the page. Resolves to the whole time, and the part spent in the static build's worker. */
function timeNextTap() {
  window.timing = new Promise((resolve) => {
    let [start, solving] = [0, 0];
    addEventListener('click', (event) => (start = event.timeStamp), { capture: true, once: true });
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      Worker.prototype.postMessage = postMessage;
      const sent = performance.now();
      this.addEventListener('message', (event) => (solving = event.timeStamp - sent), {
        once: true,
      });
      postMessage.call(this, message);
    };
    new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve([performance.now() - start, solving])));
    }).observe(document.querySelector('.latest'), {
      childList: true,
      subtree: true,
      attributes: true,
    });
  });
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
  for (const event of six.events.slice(2)) {
    const taps = await prepareSuggestion(page, event, six.me);
    await page.evaluate(timeNextTap);
    await pick(page, ...taps.at(-1));
    const [whole, solving] = await page.evaluate(() => window.timing);
    times.push(whole + (SLOWDOWN - 1) * solving);
    await closed(page);
  }
  times.sort((a, b) => a - b);
  console.log(
    `${way}: ${times.length} taps, median ${times[times.length >> 1].toFixed(0)} ms, worst ${times.at(-1).toFixed(0)} ms`,
  );
  site.stop();
}
await browser.close();
