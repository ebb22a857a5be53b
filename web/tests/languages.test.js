// The page in other languages than English.

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { LANGUAGES } from '../src/app/messages.js';
import { goTo, root } from './harness.js';
import { bothWays, load, sees, stored, suggestion } from './scenarios.js';

const spoken = (page, code) => page.locator(`html[lang=${code}] .home`).waitFor();
const switchTo = (page, code) => page.locator('.home select').selectOption(code);

test('the switch offers every language of the catalogue', () => {
  assert.deepEqual(LANGUAGES.toSorted(), readdirSync(join(root, 'locales')).toSorted());
});

bothWays((scenario, way) => {
  scenario(
    "it follows the browser, loads that language alone, and offers the country's box first",
    async (page, context) => {
      const fetched = new Set();
      context.on('request', (request) => fetched.add(request.url().match(/messages\/(\w+)/)?.[1]));
      await page.reload();
      await spoken(page, 'fr');
      await goTo(page, 'new');
      assert.equal(await page.locator('select').first().inputValue(), 'french');

      const made = suggestion('Ann', ['Moutarde', 'Corde', 'Cuisine'], null);
      await load(page, {
        edition: 'fr',
        players: ['Ann', 'Bob', 'Cat'],
        me: 'Ann',
        events: [made],
      });
      await sees(page, "n'a pu montrer");
      assert.equal((await stored(page)).log.events[0].type, 'suggest');
      assert.deepEqual([...fetched].filter(Boolean), ['fr']);

      if (way !== 'static') return;
      await page.evaluate(() => navigator.serviceWorker.ready);
      await context.setOffline(true);
      await page.reload();
      await sees(page, "n'a pu montrer");
    },
    { locale: 'fr-CA' },
  );

  scenario('the switch lasts, and a puzzle that was begun keeps its cards', async (page) => {
    await goTo(page, 'puzzle?grade=1&seed=7');
    await page.getByRole('button', { name: 'Hint', exact: true }).press('Enter');
    const hand = () => page.locator('.beside .hand').first().innerText();
    await goTo(page, 'puzzle?grade=1&seed=7');
    await page.reload();
    const begun = await hand();

    await goTo(page, 'home');
    await switchTo(page, 'de');
    await spoken(page, 'de');
    await page.reload();
    await spoken(page, 'de');
    await goTo(page, 'puzzle?grade=1&seed=7');
    assert.equal(await hand(), begun);
    await goTo(page, 'puzzle?grade=1&seed=8');
    await sees(page, /Gloria|Bloom|Porz|Grün|Gatow|Weiß/);
  });
});
