// Times the static build's answers: each turn of five experts on the board, and making a puzzle.

import { launch, ways } from './harness.js';

const GAMES = 10;
const PUZZLES = 40;

/** Runs in the page. My own seat follows the hints. */
async function timeAnswers([games, puzzles]) {
  const { ask } = await import('./app/backend.js');
  const times = {};
  const timed = async (kind, ...request) => {
    const start = performance.now();
    const answer = await ask(...request);
    (times[kind] ??= []).push(performance.now() - start);
    return answer;
  };
  for (let seed = 0; seed < games; seed++) {
    const bots = Array(5).fill('expert');
    let { save, table } = await ask('deal', {
      rules: 'classic',
      edition: 'classic',
      bots,
      seed: String(seed),
    });
    while (!table.ending) {
      const action = table.choices ? (await timed('a hint', 'hint', { save })).action : 'wait';
      ({ save, table } = await timed(table.choices ? 'my move' : 'a bot’s turn', 'play', {
        save,
        action,
      }));
    }
  }
  for (const grade of [1, 2, 3, 4])
    for (let seed = 0; seed < puzzles; seed++)
      await timed(`a puzzle of grade ${grade}`, 'puzzle', { grade, seed: String(seed) });
  return times;
}

const [browser, site] = await Promise.all([launch(), ways.static()]);
const page = await browser.newPage();
await page.goto(site.url);
for (const [kind, times] of Object.entries(await page.evaluate(timeAnswers, [GAMES, PUZZLES]))) {
  times.sort((a, b) => a - b);
  const [median, worst] = [times[times.length >> 1], times.at(-1)].map(Math.round);
  console.log(`${kind}: median ${median} ms, worst ${worst} ms, of ${times.length}`);
}
site.stop();
await browser.close();
