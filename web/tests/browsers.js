// A whole game by taps in Firefox and in WebKit: served, and offline from the static build.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { firefox, until, webkit } from './drivers.js';
import { PAUSE_MS, ways } from './harness.js';
import { replay, six } from './scenarios.js';

/** Runs in the page: the middle of the last control with that name, once it can be tapped. */
function locate(selector, name) {
  const isIt = (control) =>
    (control.querySelector('strong') ?? control).textContent === name ||
    control.getAttribute('aria-label') === name;
  const control = [...document.querySelectorAll(selector)].findLast(isIt);
  if (!control || control.disabled) return null;
  control.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = control.getBoundingClientRect();
  const point = { x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
  return control.contains(document.elementFromPoint(point.x, point.y)) ? point : null;
}

function playerAt(browser) {
  const call = (code, ...args) => browser.run(`return (${code})(...arguments)`, ...args);
  return {
    call,
    sees: (text) =>
      until(text, () => call((words) => document.body.innerText.includes(words), text)),
    async tap(name, selector = 'button') {
      await sleep(PAUSE_MS);
      const point = await until(name, () => call(locate, selector, name));
      const press = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      await browser.act([
        { type: 'pointer', id: 'mouse', actions: [{ type: 'pointerMove', ...point }, ...press] },
      ]);
    },
    async type(text) {
      const actions = [...text].flatMap((value) =>
        ['keyDown', 'keyUp'].map((type) => ({ type, value })),
      );
      await browser.act([{ type: 'key', id: 'keys', actions }]);
    },
  };
}

async function setUp({ tap, type }) {
  await tap('Keep track of a real game');
  for (const [index, { name }] of six.players.entries()) {
    if (index > 2) await tap('Add a player');
    await tap(`Player ${index + 1}`, 'input');
    await type(name);
  }
  await tap('Start the game');
  for (const card of six.events[0].cards) await tap(card);
  await tap('Save 3 of 3 cards');
}

async function enter({ tap, call, sees }, event, number) {
  const label = () => call(() => document.querySelector('#main-move').textContent);
  while ((await label()) !== `${event.by} suggests`) await tap('Skip turn');
  await tap(await label());
  for (const card of event.cards) await tap(card, '.cards button');
  await tap(event.refuted_by ?? 'Nobody', '.foot button');
  const isAsked = await call(() => Boolean(document.querySelector('#sheet')));
  if (isAsked) await tap(event.shown, '.foot button');
  await sees(`${number}. ${event.by} suggested`);
}

/** Plays the sample game to its end, and compares the grid with the command's. */
async function play(player) {
  const { tap, sees, call } = player;
  await setUp(player);
  for (const [index, event] of six.events.entries())
    if (index > 0) await enter(player, event, index + 1);
  const { checklist, solutions } = replay(JSON.stringify(six));
  const labels = await call(() =>
    [...document.querySelectorAll('td button')].map((cell) => cell.getAttribute('aria-label')),
  );
  assert.equal(labels.length, 21 * 7);
  for (const label of labels) {
    const [, card, holder, shown] = label.match(/^(.+?), (.+): ([^,]+)/);
    const { mark } = checklist[card][holder === 'Envelope' ? 'envelope' : holder];
    assert.equal({ 'has it': 'yes', 'does not have it': 'no' }[shown] ?? 'maybe', mark, label);
  }
  await tap('Accuse');
  for (const card of solutions[0].cards) await tap(card, '.cards button');
  await tap('It was right');
  await sees('has won');
  await tap('Review');
  await sees('Show the details');
}

for (const launch of [firefox, webkit]) {
  for (const way of Object.keys(ways)) {
    test(`${launch.name}, ${way}`, async (t) => {
      const site = await ways[way]();
      t.after(site.stop);
      const browser = await launch();
      t.after(browser.stop);
      const player = playerAt(browser);
      await browser.go(site.url);
      const isOffline = way === 'static' && (await player.call(() => 'serviceWorker' in navigator));
      if (isOffline) {
        await until('the offline copy', () =>
          player.call(() => Boolean(navigator.serviceWorker.controller)),
        );
        site.stop();
        await browser.go(`${site.url}index.html`);
      }
      await play(player);
      await browser.go(site.url);
      await player.sees('A finished game is kept');
      t.diagnostic(
        `version ${browser.version}, ${await player.call(() => innerWidth)} px wide${isOffline ? ', offline' : ''}`,
      );
    });
  }
}
