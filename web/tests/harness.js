// Starts the page both ways, and a browser to use it in.

import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { chromium } from 'playwright-core';

export const root = join(import.meta.dirname, '../..');
const binary = process.env.CLUE ?? join(root, 'target/release/clue');
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};
export const PHONE = { width: 360, height: 640 };
/** A little longer than the page waits for a second tap, and further than it lets one drift on a rising sheet. */
export const PAUSE_MS = 420;
const NEAR = 44;

export const clue = (args, input) => execFileSync(binary, args, { input, encoding: 'utf8' });

/** Its shared tables go to a scratch folder. `restart` kills it, and starts it again where it was. */
export async function serve() {
  const env = { ...process.env, XDG_STATE_HOME: mkdtempSync(join(tmpdir(), 'clue-')) };
  let server;
  const start = async (port) => {
    server = spawn(binary, ['serve', '--port', port], { env });
    return String(await once(server.stdout, 'data')).match(/http\S+/)[0];
  };
  const url = await start('0');
  return {
    url,
    pid: server.pid,
    async restart() {
      server.kill('SIGKILL');
      await once(server, 'exit');
      await start(new URL(url).port);
    },
    stop() {
      server.kill();
      rmSync(env.XDG_STATE_HOME, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

/** Of a server, on Linux. */
export const peakMemory = ({ pid }) =>
  readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmHWM:\s*(.*)/)[1];

export const ways = {
  served: () => serve(),
  // Under a sub-folder, as many static hosts would have it.
  async static() {
    const server = createServer(async ({ url }, response) => {
      // Many also tidy this address.
      if (url.endsWith('/index.html')) return response.writeHead(308, { location: './' }).end();
      const name = url.replace('/clue/', '').split('?')[0] || 'index.html';
      const body = await readFile(join(root, 'web/dist', name)).catch(() => null);
      response
        .writeHead(body ? 200 : 404, {
          'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
        })
        .end(body);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return {
      url: `http://127.0.0.1:${server.address().port}/clue/`,
      stop: () => server.close().closeAllConnections(),
    };
  },
};

/** The headless shell needs a quarter less of the processor than the whole browser does. */
const findChromium = () =>
  execSync('command -v chromium-headless-shell || command -v chromium', {
    encoding: 'utf8',
  }).trim();

export const launch = () =>
  chromium.launch({ executablePath: process.env.CHROMIUM ?? findChromium() });

const lastTaps = new WeakMap();

/** Taps as somebody does who means it: not at once in the same place. */
export async function press(control) {
  const page = control.page();
  await control.scrollIntoViewIfNeeded().catch(() => control.waitFor());
  const { x, y, key } = await control.evaluate((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2, key: (element.tapKey ??= Math.random()) };
  });
  const last = lastTaps.get(page);
  if (last && (Math.hypot(x - last.x, y - last.y) < NEAR || key === last.key))
    await page.waitForTimeout(Math.max(0, last.time + PAUSE_MS - Date.now()));
  await control.click();
  lastTaps.set(page, { x, y, key, time: Date.now() });
}

// The sheet comes last in the page, so where it repeats a name, its button is the one in reach.
export const named = (scope, name) => scope.getByRole('button', { name, exact: true }).last();
export const tap = (scope, name) => press(named(scope, name));
export const pick = (page, group, name) =>
  tap(page.getByRole('group', { name: group, exact: true }), name);
export const closed = (page) => page.locator('#sheet').waitFor({ state: 'hidden' });

export const goTo = (page, address) => page.evaluate((hash) => (location.hash = hash), address);

export async function importLog(page, log) {
  const buffer = Buffer.isBuffer(log) ? log : Buffer.from(JSON.stringify(log));
  await goTo(page, 'games');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'log.json', mimeType: 'application/json', buffer });
}

/** The taps of a suggestion after the big button, each as its group and its name. */
export function tapsOf(event, { me, events: [hand] }) {
  const taps = event.cards.map((card, index) => [['Suspect', 'Weapon', 'Room'][index], card]);
  taps.push(['Who showed a card?', event.refuted_by ?? 'Nobody']);
  const choices = event.cards.filter((card) => hand.cards.includes(card));
  if (event.shown && (event.by === me || choices.length > 1))
    taps.push([/^Which card did/, event.shown]);
  return taps;
}

/** Enters a suggestion but for the last tap. */
export async function prepareSuggestion(page, event, log) {
  const taps = tapsOf(event, log);
  await tap(page, `${event.by} suggests`);
  for (const [group, name] of taps.slice(0, -1)) await pick(page, group, name);
  return taps;
}
