// A table on the server. It uses nothing that plain HTTP lacks.

import { NoAnswer, Refusal, answerIn, overHttp } from '../app/backend.js';
import { LANGUAGE, t } from '../app/messages.js';
import { goTo } from '../app/navigation.js';
import { state, update } from '../app/store.js';
import { newId } from '../keeping/games.js';
import * as storage from '../keeping/storage.js';
import { codeIn, idOfCode, keepTable, keptTable, readKeptTable } from '../keeping/tables.js';
import { isBigScreen } from './big-screen.js';
import { newTogether, receive } from './following.js';

/** The server sends something every five seconds. */
const SILENCE_MS = 12_000;
const RECONNECT_MS = 1_000;
/** The reason for hanging up in order to connect again. */
const ON_PURPOSE = new Error();

/** @param {string} id @param {string} part */
const routeOf = (id, part) => `tables/${codeIn(id)}/${part}?lang=${encodeURIComponent(LANGUAGE)}`;

/** @param {string | undefined} token */
const bearing = (token) => ({ authorization: `Bearer ${token}` });

/** The one that shows most, unless this tab is a big screen. @param {string} id */
function ownToken(id) {
  const { seat, opener, onlooker } = keptTable(id);
  return isBigScreen() ? onlooker : (seat ?? opener ?? onlooker);
}

/** @param {string} id @param {string} part @param {unknown} [body] @returns {Promise<any>} */
const call = async (id, part, body = {}, token = ownToken(id)) =>
  answerIn(await overHttp(routeOf(id, part), JSON.stringify(body), bearing(token)));

/** Gives its id. @param {TablePlan} plan */
export async function openRemoteTable(plan) {
  const { code, host } = answerIn(
    await overHttp(`tables?lang=${encodeURIComponent(LANGUAGE)}`, JSON.stringify(plan)),
  );
  keepTable(idOfCode(code), { opener: host });
  storage.askToPersist();
  return idOfCode(code);
}

/** A link that another device can open. @param {string} id @param {string} hash @returns {Promise<Invitation>} */
export const askLink = (id, hash) =>
  call(id, 'link', { page: location.origin + location.pathname, hash });

/** Each event of a stream, until it ends or falls silent. @param {Response} response @param {() => void} onSound */
async function* eventsOf({ body }, onSound) {
  const reader = /** @type {ReadableStream} */ (body)
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let rest = '';
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    onSound();
    const lines = (rest + part.value).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines)
      if (line.startsWith('data:')) yield JSON.parse(line.slice('data:'.length));
  }
}

/** Keeps a table up to date for as long as it is open. */
class ServerLine {
  isClosed = false;
  connection = new AbortController();
  /** The last revision that arrived. @type {number | undefined} */
  since = undefined;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  /** @param {TableCommand} command */
  send(command) {
    const isOpeners = 'giveSeat' in command || 'mostHelp' in command;
    return call(this.id, 'commands', command, isOpeners ? keptTable(this.id).opener : undefined);
  }

  hint = () => call(this.id, 'hint');
  knew = () => call(this.id, 'knew');

  close() {
    this.isClosed = true;
    this.connection.abort();
  }

  /** A token that the table no longer knows is dropped only once the table is known to be there. */
  async lookOn() {
    const { token } = await call(this.id, 'onlookers');
    const refused = ownToken(this.id);
    const { seat, opener } = keptTable(this.id);
    keepTable(this.id, {
      onlooker: token,
      seat: seat === refused ? undefined : seat,
      opener: opener === refused ? undefined : opener,
    });
  }

  /** @param {Together} together */
  async listen(together) {
    if (!ownToken(this.id)) await this.lookOn();
    const connection = (this.connection = new AbortController());
    const watch = () => setTimeout(() => connection.abort(), SILENCE_MS);
    let watchdog = watch();
    const since = this.since === undefined ? '' : `&since=${this.since}`;
    const response = await fetch(`api/${routeOf(this.id, 'stream')}${since}`, {
      headers: bearing(ownToken(this.id)),
      signal: connection.signal,
    });
    if (response.status === 401) return this.lookOn();
    if (!response.ok) throw new NoAnswer((await response.json()).message);
    const onSound = () => {
      clearTimeout(watchdog);
      watchdog = watch();
    };
    for await (const { scene, present } of eventsOf(response, onSound)) {
      this.since = scene.revision;
      Object.assign(together, { present, trouble: undefined });
      receive(together, scene);
    }
  }

  /** @param {Together} together */
  async keepListening(together) {
    while (!this.isClosed) {
      const began = performance.now();
      try {
        await this.listen(together);
      } catch (error) {
        const isTold = error instanceof Refusal || error instanceof NoAnswer;
        if (error === ON_PURPOSE) continue;
        together.trouble = isTold ? error.message : t('together-lost');
        if (error instanceof Refusal) return giveUp(together);
        update();
      }
      await new Promise((resolve) => setTimeout(resolve, began + RECONNECT_MS - performance.now()));
    }
  }

  reconnect() {
    this.connection.abort(ON_PURPOSE);
  }
}

/** @param {Together} together */
function giveUp(together) {
  together.isGone = true;
  if (readKeptTable(together.id)) keepTable(together.id, { isOver: true });
  update();
}

function reconnect() {
  const line = state.together?.line;
  if (line instanceof ServerLine) line.reconnect();
}

// A phone that has slept may hold a connection that is long dead.
addEventListener('online', reconnect);
addEventListener('visibilitychange', () => document.hidden || reconnect());

/** A link that moves a seat brings its tokens, which leave the address at once. @param {string} id @param {Query} query */
export function joinTable(id, { seat, opener }) {
  if (state.address.screen !== id) return;
  if (seat || opener) {
    const kept = keptTable(id);
    keepTable(id, { seat: seat ?? kept.seat, opener: opener ?? kept.opener });
    return goTo(id, { replaces: true });
  }
  const line = new ServerLine(id);
  const together = newTogether(id, line);
  update({ together });
  line.keepListening(together);
}

/** @param {Together} together @param {Newcomer} newcomer */
export async function takeSeat({ id }, newcomer) {
  const { attempt: secret = newId() + newId() } = keptTable(id);
  keepTable(id, { attempt: secret });
  keepTable(id, { seat: (await call(id, 'seats', { ...newcomer, attempt: secret })).token });
  storage.askToPersist();
  reconnect();
}
