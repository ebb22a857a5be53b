// What the page's tests share.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { PHONE, clue, launch, root, tap, ways } from './harness.js';

export const example = (name) => readFileSync(join(root, 'examples', name));
export const six = JSON.parse(example('six-players.json'));
export const sees = (page, text) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();
export const replay = (log, ...more) => JSON.parse(clue(['replay', '-', '--json', ...more], log));

export async function exported(page) {
  await tap(page, 'Games');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    tap(page, 'Export this game'),
  ]);
  await tap(page, 'Close');
  return readFileSync(await download.path(), 'utf8');
}

/** Defines scenarios for the served page and for the static build. */
export function bothWays(define) {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser.close());
  for (const [way, start] of Object.entries(ways)) {
    describe(way, () => {
      let site;
      before(async () => (site = await start()));
      after(() => site.stop());

      /** Runs with a fresh browser profile; any script error or foreign request fails the test. */
      const scenario = (name, play, options) =>
        test(name, async (t) => {
          const context = await browser.newContext({ viewport: PHONE, ...options });
          t.after(() => context.close());
          context.setDefaultTimeout(15_000);
          const faults = [];
          context.on('weberror', (error) => faults.push(error.error()));
          context.on(
            'request',
            (request) =>
              request.url().includes(new URL(site.url).origin) || faults.push(request.url()),
          );
          const page = await context.newPage();
          await page.goto(site.url);
          await play(page, context, site.stop);
          assert.deepEqual(faults, []);
        });
      define(scenario, way);
    });
  }
}
