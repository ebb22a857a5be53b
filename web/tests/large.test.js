// A position whose odds take long to count.

import { clue, importLog, tap } from './harness.js';
import { sees, served } from './scenarios.js';

/** A spectator's first nine turns of ten-player Master Detective, where only the first shows. */
function hardLog() {
  const players = [...'ABCDEFGHIJ'];
  const setup = { edition: 'master-detective', rules: 'speed', players };
  const cards = Object.keys(
    JSON.parse(clue(['replay', '-', '--json'], JSON.stringify(setup))).checklist,
  );
  const events = players.slice(0, 9).map((by, turn) => ({
    type: 'suggest',
    by,
    cards: [cards[(3 * turn) % 10], cards[10 + ((5 * turn) % 8)], cards[18 + ((7 * turn) % 12)]],
    refuted_by: players[(turn + 1 + (turn % 3)) % 10],
  }));
  return { ...setup, events };
}

served((scenario) => {
  scenario(
    'the marks come with estimates, and the exact odds follow however long they take',
    async (page) => {
      let count;
      const mayCount = new Promise((resolve) => (count = resolve));
      await page.route('**/api/en/view', async (route) => {
        if (!route.request().postDataJSON().hasty) await mayCount;
        await route.continue();
      });
      await page.clock.install();
      await importLog(page, hardLog());
      await sees(page, 'Every mark is still proven.');
      await page.clock.fastForward(30_000);
      count();
      await page.getByText('Every mark is still proven.').waitFor({ state: 'detached' });
      await tap(page, 'Odds');
      await sees(page, /deals fit\./);
    },
  );
});
