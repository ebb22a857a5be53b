// Loads a fresh server in several ways, while another client has a six-player log replayed.

import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { peakMemory, serve } from './harness.js';
import { example } from './scenarios.js';

const CLIENTS = 8;
const list = (item, count) => `[${Array(count).fill(item)}]`;
const longLog = JSON.stringify({
  players: [...'ABCDEFGHIJKL'],
  events: Array(10_000).fill({ type: 'lacks', player: 'A', cards: ['Rope'] }),
});

async function replay(url, body) {
  const response = await fetch(`${url}api/replay`, { method: 'POST', body });
  await response.arrayBuffer();
  return response.status;
}

const atOnce = (body) => (url) =>
  Promise.all(Array.from({ length: CLIENTS }, () => replay(url, body)));

async function idle(url) {
  const sockets = Array.from({ length: 600 }, () => connect(new URL(url).port, '127.0.0.1'));
  await Promise.all(sockets.map((socket) => once(socket, 'connect')));
  await sleep(2_000);
  sockets.forEach((socket) => socket.destroy());
  return [];
}

const LOADS = {
  'lists of zeros': atOnce(list(0, 4_194_000)),
  'tiny objects': atOnce(list('{"a":0}', 300_000)),
  'long logs': atOnce(longLog),
  'idle connections': idle,
};

for (const [name, load] of Object.entries(LOADS)) {
  const site = await serve();
  const log = example('six-players.json');
  await replay(site.url, log);
  let statuses;
  let worst = 0;
  load(site.url).then((all) => (statuses = new Set(all)));
  while (!statuses) {
    const start = performance.now();
    if ((await replay(site.url, log)) !== 200) throw new Error('The small log was refused.');
    worst = Math.max(worst, performance.now() - start);
    await sleep(10);
  }
  console.log(
    `${name}: ${peakMemory(site)}, the replay at worst ${Math.round(worst)} ms, statuses ${[...statuses]}`,
  );
  site.stop();
}
