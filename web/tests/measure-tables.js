// Times moves at many shared tables, from the mover's request to the push at each other seat.
// Each phone also asks for its grid whenever its log has grown, as the page does.

import { Agent, request } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { peakMemory, serve } from './harness.js';

const TABLES = 200;
const NAMES = ['Ann', 'Bob', 'Cat', 'Dan'];
const SECONDS = 90;
/** A roll, a walk, a suggestion, a show and the turn's end each take a person so long. */
const THINKING_MS = [2_000, 4_000];

const site = await serve();
const times = { 'a move to another seat': [], 'a grid': [] };
const failures = [];
const pick = (list) => list[Math.floor(Math.random() * list.length)];

const send = (agent, path, token, body) =>
  new Promise((resolve, reject) => {
    const options = {
      agent,
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}` },
    };
    const sent = request(`${site.url}api/${path}`, options, resolve);
    // A browser too tries again if a connection that it kept has been closed.
    sent.on('error', (error) =>
      sent.reusedSocket ? resolve(send(agent, path, token, body)) : reject(error),
    );
    sent.end(body && JSON.stringify(body));
  });

async function post(...what) {
  const response = await send(...what);
  const answer = await text(response);
  if (response.statusCode !== 200) failures.push(answer);
  return answer;
}

const { editions } = JSON.parse(await post(false, 'start', '', {}));
const [suspects, weapons] = editions[0].categories.map(({ cards }) => cards);

function moveOutOf({ show, roll, go, suggest }) {
  if (show.length > 0) return { show: pick(show) };
  if (roll) return 'roll';
  if (go.length > 0) return { go: go[0].name };
  return suggest.length > 0 ? { suggest: [pick(suspects), pick(weapons), suggest[0]] } : 'end';
}

/** `moved` has, by the revision that it leads to, when a move was sent and by whom. */
async function phone(code, token, moved) {
  const agent = new Agent({ keepAlive: true });
  let [seen, events] = [0, 0];
  const move = async ({ revision, play }) => {
    const [least, most] = THINKING_MS;
    await sleep(least + Math.random() * (most - least));
    moved.set(revision + 1, { token, at: performance.now() });
    await post(agent, `tables/${code}/moves`, token, {
      revision,
      move: moveOutOf(play.scene.choices),
    });
  };
  const askForGrid = async (log) => {
    const start = performance.now();
    await post(agent, 'en/view', token, { log });
    times['a grid'].push(performance.now() - start);
  };
  for await (const line of createInterface(await send(false, `tables/${code}/stream`, token))) {
    const scene = line.startsWith('data:') && JSON.parse(line.slice('data:'.length)).scene;
    if (!scene || scene.revision === seen) continue;
    seen = scene.revision;
    const made = moved.get(seen);
    if (made && made.token !== token)
      times['a move to another seat'].push(performance.now() - made.at);
    if (scene.play.scene.choices) move(scene);
    if (scene.play.log.events.length > events) askForGrid(scene.play.log);
    events = scene.play.log.events.length;
  }
}

for (let table = 0; table < TABLES; table++) {
  const { code } = JSON.parse(
    await post(false, 'tables', '', { rules: 'classic', seats: NAMES.map(() => 'open') }),
  );
  const moved = new Map();
  for (const name of NAMES) {
    const { token } = JSON.parse(await post(false, `tables/${code}/seats`, '', { name }));
    phone(code, token, moved).catch((error) => failures.push(error.message));
  }
  await sleep(30);
}
Object.values(times).forEach((list) => list.splice(0));
await sleep(1000 * SECONDS);

for (const [what, list] of Object.entries(times)) {
  list.sort((a, b) => a - b);
  const [median, p99, worst] = [0.5, 0.99, 1].map((share) =>
    Math.round(list[Math.floor(share * (list.length - 1))]),
  );
  console.log(
    `${what}: median ${median} ms, 99th percentile ${p99} ms, worst ${worst} ms, of ${list.length}`,
  );
}
console.log(`peak memory: ${peakMemory(site)}`);
console.log(`refused or failed: ${failures.length}`, failures[0] ?? '');
site.stop();
process.exit();
