// The classroom, as a student and a teacher use it.

import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { clue, goTo, named, root } from './harness.js';
import { key } from './player.js';
import { axeFindings, bothWays, clipped, downloaded, example, sees, served } from './scenarios.js';

const SHEET = join(root, 'examples/logic/sheet.json');
const SMALL = { viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' };
const exercise = (page, place) => page.locator('.exercise').nth(place);
const bench = (page, query) =>
  goTo(page, `learn?${new URLSearchParams({ part: 'workbench', ...query })}`);

async function check(scope, verdict) {
  await key(scope, 'Check my answer');
  await sees(scope, verdict);
}

async function assertSightly(page) {
  await page.locator('.pending').first().waitFor({ state: 'detached' });
  assert.deepEqual([...(await page.evaluate(clipped)), ...(await axeFindings(page))], []);
}

/** Each pigeon needs a hole of its own, and there is one too few. */
const HARD = `for p in 1..15: any(In[p,h] for h in 1..14)\nfor h in 1..14: atmost(1, In[p,h] for p in 1..15)`;

bothWays((scenario, way) => {
  scenario(
    'the classroom is loaded when it is opened, and long work in it can be stopped',
    async (page, context) => {
      const hasClassroom = () =>
        page.evaluate(async () => Boolean(await caches.match('learn/classroom.wasm')));
      if (way === 'static') {
        await page.waitForFunction(() => navigator.serviceWorker.controller);
        assert.equal(await hasClassroom(), false);
      }
      await key(page, /^Learn logic/);
      await sees(page, '0 of 3 exercises done');
      if (way === 'static') {
        const kept = () =>
          page.evaluate(
            async () =>
              (await (await caches.open((await caches.keys())[0])).keys()).filter(({ url }) =>
                url.includes('/learn/'),
              ).length,
          );
        const count = readdirSync(join(root, 'web/dist/learn')).length;
        while ((await kept()) < count) await page.waitForTimeout(100);
        await context.setOffline(true);
        await page.reload();
      }
      await bench(page, { question: 'check', text: HARD });
      await key(page, 'Stop');
      await sees(page, 'The work was stopped.');
      await bench(page, { question: 'ask', text: 'A | B\n~A', second: 'B' });
      await page.getByRole('img', { name: 'The proof' }).getByText('5. false').waitFor();
      await page.getByLabel(/^Your formulas/).fill('A\nA & & B');
      await key(page, 'Work it out');
      await key(page, 'Show me the place');
      assert.equal(await page.evaluate(() => document.activeElement.selectionStart), 6);
    },
  );
});

served((scenario) => {
  scenario(
    'a student does the lessons on a small phone, and a backup brings the work back',
    async (page) => {
      await goTo(page, 'learn?part=lesson&number=1');
      const sentence = exercise(page, 1);
      for (const sign of ['Cook', 'implies', 'Lamp']) await key(sentence, sign);
      await check(sentence, 'Suppose that the lamp was');
      await assertSightly(page);
      await sentence.getByLabel('Your formula').fill('~Lamp | Cook');
      await check(sentence, 'That is right.');

      await key(page, /^Next/);
      for (const [cell, taps] of [2, 1, 2, 1, 1, 1, 1, 2].entries())
        for (let tap = 0; tap < taps; tap++)
          await exercise(page, 0).locator('.truth button').nth(cell).click();
      await check(exercise(page, 0), 'Every row is right.');
      await assertSightly(page);

      await goTo(page, 'learn?part=lesson&number=5');
      const proof = exercise(page, 0);
      const add = async (taps, line) => {
        for (const tap of taps) await key(proof, tap);
        await sees(proof, line);
      };
      await add(['Add the premises'], '3. ~Bell');
      await add(['Add the query'], 'comes from the query itself');
      assert.ok(await named(proof, 'Add the negated query').isDisabled());
      await key(proof, 'Take back the last line');
      await add(['Add the negated query'], '4. ~Cook');
      await add([/^1\./, /^3\./], 'cannot be resolved');
      await add([/^1\./, /^4\./], '5. Butler');
      await add([/^2\./, /^5\./], '6. Bell');
      await add([/^3\./, /^6\./], '7. false');
      await check(proof, 'That is right.');
      await assertSightly(page);

      await goTo(page, 'learn?part=lesson&number=7');
      await page.getByLabel('Your encoding').fill(String(example('logic/encoding.txt')));
      await check(page, 'your line 11 forbids that');
      await key(page, /^Watch my clauses/);
      await page.getByRole('table', { name: 'The engine' }).waitFor();
      await assertSightly(page);

      await key(page, /^Next/);
      await key(page, '3');
      await key(page, 'Run the experiment');
      await sees(page, 'games against bluffer');
      await assertSightly(page);

      await goTo(page, 'games');
      const { text } = await downloaded(page, 'Back up everything');
      await page.evaluate(() => localStorage.clear());
      await page
        .locator('input[type=file]')
        .setInputFiles({ name: 'b.json', mimeType: 'application/json', buffer: Buffer.from(text) });
      await sees(page, 'Your work in the classroom is back.');
      await goTo(page, 'learn');
      await named(page, /^Resolution 1 of 2/).waitFor();
      await assertSightly(page);
    },
    SMALL,
  );

  scenario(
    'a teacher shares a sheet without its solutions, and marks what comes back',
    async (page) => {
      await goTo(page, 'learn');
      await page.locator('input[type=file]').setInputFiles(SHEET);
      await key(page, /^I am the teacher/);
      const link = await page.getByLabel('The link', { exact: true }).inputValue();
      assert.doesNotMatch(link, /%22solution%22/);
      await page.evaluate(() => localStorage.clear());
      await page.goto(link);
      await page.getByLabel('What is your name?').fill('Zoë');
      await key(page, 'Start the sheet');
      await exercise(page, 2).getByLabel('Your formula').fill('Alarm => Window');
      await check(exercise(page, 2), 'Your teacher has the solution');
      let right = 0;
      for (const answer of ['Yes', 'No']) {
        await key(exercise(page, 7), answer);
        await check(exercise(page, 7), /That is right|Not yet/);
        if ((right = await exercise(page, 7).getByText('That is right').count())) break;
      }
      await page.reload();
      await exercise(page, 9).getByLabel('Your encoding').waitFor();
      const file = join(mkdtempSync(join(tmpdir(), 'clue-')), 'answers.json');
      writeFileSync(file, (await downloaded(page, 'Download my answers')).text);
      assert.match(clue(['logic', 'mark', SHEET, file]), new RegExp(`,Zoë,${1 + right},17,`));
      assert.equal(right, 1);
    },
  );
});
