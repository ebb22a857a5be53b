// What the page's tests share.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import axe from 'axe-core';
import { PHONE, clue, importLog, launch, pick, press, root, tap, ways } from './harness.js';

export const example = (name) => readFileSync(join(root, 'examples', name));
export const six = JSON.parse(example('six-players.json'));
export const sees = (page, text) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();
export const replay = (log, ...more) => JSON.parse(clue(['replay', '-', '--json', ...more], log));

/** The headlines of a game that is possible, and has no proof yet. */
export const STILL_OPEN = /^(Your move|Your next move|Do not accuse yet|Not proven yet)$/;
export const HAND = ['Mr. Green', 'Mrs. White', 'Rope', 'Library', 'Hall', 'Study'];
export const hand = { type: 'hand', player: 'Ann', cards: HAND };
/** Three cards that are not in that hand. */
export const OPEN = ['Professor Plum', 'Knife', 'Lounge'];
export const three = (...events) => ({
  players: ['Ann', 'Bob', 'Cat'],
  me: 'Ann',
  events: [hand, ...events],
});
export const suggestion = (by, cards, refuter, more) => ({
  type: 'suggest',
  by,
  cards,
  refuted_by: refuter,
  ...more,
});

/** Imports a game, and waits until it is shown. */
export async function load(page, log) {
  await importLog(page, log);
  await page.locator('.game').waitFor();
}

/** The open game as the browser has stored it. */
export const stored = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem(`clue/game/${location.hash.match(/\w+/)}`)));

/** Its log, once nothing is waiting. */
export async function storedLog(page) {
  await page.locator('.game:not(.stale)').waitFor();
  await page.locator('#waiting').waitFor({ state: 'detached' });
  return (await stored(page)).log;
}
export const events = async (page) => (await storedLog(page)).events;

export const echoes = (page, text) => page.locator('#echo', { hasText: text }).waitFor();
export const bigButton = (page) => press(page.locator('#main-move'));

export async function choose(page, cards) {
  for (const card of cards) await tap(page.locator('.cards'), card);
}

export const chooseWho = (page, who) => page.getByLabel('Who', { exact: true }).selectOption(who);
export const chooseKind = (page, kind) => page.getByLabel('Kind of event').selectOption(kind);
export const unfold = (page, title) => press(page.locator('summary', { hasText: title }));
export const flip = (page, name) => press(page.getByRole('switch', { name }));

export async function fromMenu(page, item) {
  await tap(page, 'Menu');
  await tap(page, item);
}

export const editSetup = (page) => fromMenu(page, 'Change the players or the rules');

export async function withEvent(page, number, item) {
  await tap(page, 'Story');
  await tap(page, `Options for event ${number}`);
  await tap(page, item);
}

/** Begins a suggestion, and names its cards. */
export async function name(page, who, cards) {
  await bigButton(page);
  await chooseWho(page, who);
  await choose(page, cards);
}

export async function suggest(page, who, cards, refuter) {
  await name(page, who, cards);
  await pick(page, 'Who showed a card?', refuter);
}

/** The choices of a group that can be tapped. */
export const options = (page, group) =>
  page.getByRole('group', { name: group, exact: true }).locator('button:enabled').allTextContents();
export const lit = (page, scope) => page.locator(`${scope} [aria-pressed=true]`).allTextContents();

export async function downloaded(page, label) {
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, label)]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

export async function exported(page) {
  await tap(page, 'Menu');
  const { text } = await downloaded(page, 'Download the log');
  await tap(page, 'Close');
  return text;
}

export async function axeFindings(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

/** For what does not depend on where the library runs. */
export const served = (define) => bothWays(define, ['served']);

/** Defines scenarios for the served page and for the static build. */
export function bothWays(define, chosen = Object.keys(ways)) {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser.close());
  for (const way of chosen) {
    describe(way, () => {
      let site;
      before(async () => (site = await ways[way]()));
      after(() => site.stop());

      /** Runs with a fresh browser profile; any script error or foreign request fails the test. */
      const scenario = (name, play, options) =>
        test(name, async (t) => {
          const context = await browser.newContext({ viewport: PHONE, ...options });
          t.after(() => context.close());
          context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 15_000));
          const faults = [];
          context.on('weberror', (error) => faults.push(error.error()));
          context.on(
            'request',
            (request) =>
              request.url().includes(new URL(site.url).origin) || faults.push(request.url()),
          );
          const page = await context.newPage();
          await page.goto(site.url + (options?.search ?? ''));
          await play(page, context, site.stop).catch(async (error) => {
            t.diagnostic(`The page reads: ${await page.innerText('body')}`);
            throw error;
          });
          assert.deepEqual(faults, []);
        });
      define(scenario, way);
    });
  }
}

/** Runs in the page: text that is wider than its box, broken within a word, or off the screen. */
export function clipped() {
  const faults = [];
  const texts = document.createTreeWalker(
    document.querySelector('#sheet') ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const parent = text.parentElement;
    if (
      !parent.checkVisibility() ||
      parent.closest('svg, .scrolling, select, textarea, noscript, .unseen, .pencil-tools legend')
    )
      continue;
    const box = parent
      .closest('button, th, td, p, li, h1, h2, h3, div, body')
      .getBoundingClientRect();
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [first, second] = range.getClientRects();
      const edge = parent.closest('.scorepad') ? box.right : Math.min(box.right, innerWidth);
      if (second || first.right > edge + 1 || first.left < box.left - 1) faults.push(word);
    }
  }
  return faults;
}
