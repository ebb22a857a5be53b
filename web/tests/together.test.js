// Whole games at a shared table: each player in a browser profile of their own, and on one phone.

import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { PHONE, clue, goTo, launch, named, serve } from './harness.js';
import { key } from './player.js';
import { bothWays, downloaded, sees } from './scenarios.js';

const NAMES = ['Ann', '<b>Bob</b>', 'Cat'];
/** Plain HTTP on a local network is no secure context, but 127.0.0.1 is one. */
const withoutSecureContext = () => {
  for (const name of ['clipboard', 'storage', 'serviceWorker', 'share', 'locks'])
    delete Navigator.prototype[name];
  for (const name of ['randomUUID', 'subtle']) delete Crypto.prototype[name];
};

/** Runs in the page: takes one step as somebody does who follows the hints. Gives what it did. */
function followHints(mayMove) {
  const find = (selector) => document.querySelector(selector);
  const open = '[aria-disabled=false]';
  if (find('[data-sheet=ending]')) return 'over';
  const hint = [...document.querySelectorAll(`.moves ${open}`)].find((it) =>
    ['Hint', 'The result'].includes(it.textContent),
  );
  const card = find('[data-sheet=show] .card');
  const move = card ?? find(`[data-sheet=hint] .primary${open}`);
  if (move && !mayMove) return 'due';
  const passing =
    find('.hand-over #main-move') ??
    (/^Pass/.test(find('#main-move')?.textContent) && find('#main-move'));
  const other =
    find('[data-sheet=rules] .primary') ??
    find('.busy #main-move') ??
    (passing || (!find('#sheet') && hint));
  (move ?? (other || null))?.click();
  return move ? 'moved' : 'waited';
}

/**
 * Until the game is over for all. After so many moves, it stops once the first page is to move, so
 * that the table stands still.
 */
async function play(pages, moves = Infinity) {
  for (let made = 0, idle = 0; ; idle++) {
    const steps = await Promise.all(
      pages.map((page, seat) => page.evaluate(followHints, seat > 0 || made < moves)),
    );
    if (steps[0] === 'due' || steps.every((step) => step === 'over')) return;
    if (steps.includes('moved')) [made, idle] = [made + 1, 0];
    if (idle > 1500)
      assert.fail(`stuck at: ${await pages[steps.indexOf('waited')].innerText('body')}`);
    await pages[0].waitForTimeout(20);
  }
}

const hand = (page) => page.locator('.beside .hand').first().locator('.card').allTextContents();

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function devices(t) {
  const site = await serve();
  const faults = [];
  t.after(() => (site.stop(), assert.deepEqual(faults, [])));
  const device = async (address, viewport = PHONE) => {
    const context = await browser.newContext({ viewport, reducedMotion: 'reduce' });
    t.after(() => context.close());
    context.on('weberror', (error) => faults.push(error.error()));
    await context.addInitScript(withoutSecureContext);
    const page = await context.newPage();
    await page.goto(new URL(address, site.url).href);
    return page;
  };
  return { site, device };
}

async function sitDown(page, name) {
  await page.getByLabel('What is your name?').fill(name);
  await key(page, 'Take a seat');
  await page.getByLabel('What is your name?').waitFor({ state: 'detached' });
}

async function tableOfThree(device, rules) {
  const ann = await device('#together');
  await key(ann, rules);
  await ann.getByRole('button', { name: rules, pressed: true }).waitFor();
  await key(ann, 'Open the table');
  const link = await ann.getByLabel('The link', { exact: true }).inputValue();
  assert.match(link, /#table-[A-Z]{6}$/);
  const [bob, cat] = [await device(link), await device('#together')];
  await cat.getByLabel(/Type its code/).fill(` ${link.slice(-6).toLowerCase()} `);
  await key(cat, 'Join');
  const pages = [ann, bob, cat];
  for (const [seat, page] of pages.entries()) await sitDown(page, NAMES[seat]);
  for (const page of pages) await key(page, 'Let us play');
  return { pages, link };
}

test('three play a whole game through a reload, a lost connection and a restart', async (t) => {
  const { site, device } = await devices(t);
  const { pages, link } = await tableOfThree(device, /^Speed/);
  const [ann, bob, cat] = pages;
  const hands = await Promise.all(pages.map(hand));
  assert.equal(new Set(hands.flat()).size, 18);
  const screen = await device(link, { width: 1280, height: 800 });
  await sees(screen, NAMES[1]);
  assert.equal(await screen.locator('.beside .card, .scorepad').count(), 0);

  await key(ann, 'Menu');
  await key(ann, 'Show the table on a big screen');
  const ownScreen = await ann.context().newPage();
  await ownScreen.goto(await ann.getByLabel('The link', { exact: true }).inputValue());
  await sees(ownScreen, 'Everybody is waiting for Ann');
  assert.equal(await ownScreen.locator('.beside .card, .scorepad').count(), 0);
  await ownScreen.close();
  await key(ann, 'Close');

  await play(pages, 3);
  await bob.reload();
  await play(pages, 3);
  await cat.keyboard.press('Escape');
  await key(cat, 'Menu');
  await cat.context().setOffline(true);
  await site.restart();
  await sees(cat, 'The connection is lost');
  await ann.getByText('not connected').first().waitFor();
  await cat.context().setOffline(false);
  await cat.keyboard.press('Escape');
  await play([...pages, screen]);

  assert.doesNotMatch(await screen.innerText('body'), /You lose/);
  for (const [seat, page] of pages.entries()) {
    await key(page, 'Close');
    assert.deepEqual(await hand(page), hands[seat]);
    await key(page, 'Review');
    await sees(page, 'Show the details');
    await key(page, 'Close');
    await key(page, 'Menu');
    const { text } = await downloaded(page, 'Download the log');
    assert.equal(JSON.parse(text).me, NAMES[seat]);
    clue(['replay', '-'], text);
    await key(page, 'Close');
    await key(page, 'Play again');
    if (page === bob) await named(ann, 'Waiting for Cat').waitFor();
  }
  for (const page of pages) await named(page, 'Hint').waitFor();
  await goTo(ann, 'games');
  await sees(ann, /Cat\. \d+ events/);
});

test('on the board a seat moves to another device, goes to a bot and comes back', async (t) => {
  const { device } = await devices(t);
  const { pages } = await tableOfThree(device, /^Classic/);
  const [ann, bob, cat] = pages;
  await key(bob, 'Menu');
  await key(bob, 'Go on with another device');
  const tablet = await device(await bob.getByLabel('The link', { exact: true }).inputValue());
  await key(tablet, 'Let us play');
  assert.deepEqual(await hand(tablet), await hand(bob));
  assert.doesNotMatch(tablet.url(), /seat=/);
  await bob.close();

  const standIn = async (who) => {
    await key(ann, 'Menu');
    await key(ann, 'Let the computer stand in for somebody');
    await ann.getByLabel('Who plays seat 3').selectOption(who);
    await key(ann, 'Close');
  };
  await standIn('logic');
  await sees(cat, 'The computer is playing for you.');
  await play([ann, tablet], 14);
  await ann.keyboard.press('Escape');
  await standIn('open');
  await play([ann, tablet, cat], 12);

  await ann.keyboard.press('Escape');
  await key(ann, 'Menu');
  await key(ann, 'Let the computer stand in for somebody');
  await key(ann, /[Pp]encil/);
  await cat.locator('.seats li', { hasText: 'With a pencil' }).nth(2).waitFor();
  assert.equal(await named(cat, 'Hint').count(), 0);
});

bothWays(
  (scenario) =>
    scenario(
      'two pass one phone round, offline, and no hand shows between them',
      async (page, context) => {
        await page.waitForFunction(() => navigator.serviceWorker.controller);
        await context.setOffline(true);
        await goTo(page, 'together');
        await key(page, /^Speed/);
        await page.getByRole('button', { name: /^Speed/, pressed: true }).waitFor();
        await page.getByLabel('Player 3', { exact: true }).selectOption('logic');
        await page.getByLabel('The name of player 1').fill('Ann');
        await page.getByLabel('The name of player 2').fill('Bob');
        await key(page, 'Deal the cards');
        await key(page, 'I am Ann');
        await key(page, 'Let us play');
        const own = await hand(page);
        // After one move, not even a lucky deal has ended the game.
        await play([page], 1);
        await page.reload();
        await page.locator('.hand-over').waitFor();
        assert.equal(await page.locator('.card, .scorepad').count(), 0);
        await page.locator('summary').click();
        await key(page, 'I am Ann');
        await page.locator('.beside').waitFor();
        assert.deepEqual(await hand(page), own);
        await play([page]);
        await key(page.locator('#sheet'), 'Play again');
        await sees(page, 'Pass the phone to Ann');
      },
    ),
  ['static'],
);
