// Firefox and WebKit as they are installed, each behind the same few WebDriver commands.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 60_000;
const POLL_MS = 100;
/** Any free port, and no calls home. */
const FIREFOX_SETTINGS = {
  'marionette.port': 0,
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.storageManager.prompt.testing': true,
};

/** Tries until it gives something. */
export async function until(what, attempt) {
  const end = Date.now() + PATIENCE_MS;
  let failure;
  while (Date.now() < end) {
    const result = await attempt().catch((error) => void (failure = error));
    if (result) return result;
    await sleep(POLL_MS);
  }
  throw new Error(`gave up waiting for ${what}`, { cause: failure });
}

/** Marionette, which Firefox has built in, frames each JSON message as LENGTH:MESSAGE. */
function marionette(socket) {
  const waiting = new Map();
  let unread = Buffer.alloc(0);
  socket.on('error', () => {});
  socket.on('data', (bytes) => {
    unread = Buffer.concat([unread, bytes]);
    for (let colon = unread.indexOf(':'); colon > 0; colon = unread.indexOf(':')) {
      const end = colon + 1 + Number(unread.subarray(0, colon));
      if (unread.length < end) break;
      const message = JSON.parse(unread.subarray(colon + 1, end));
      unread = unread.subarray(end);
      waiting.get(message[1])?.(message);
    }
  });
  return async (name, parameters) => {
    const id = waiting.size + 1;
    const answer = new Promise((resolve) => waiting.set(id, resolve));
    const text = JSON.stringify([0, id, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = await answer;
    if (error) throw new Error(error.message);
    return result;
  };
}

export async function firefox() {
  const profile = await mkdtemp(join(tmpdir(), 'clue-firefox-'));
  const settings = Object.entries(FIREFOX_SETTINGS).map(
    ([key, value]) => `user_pref("${key}", ${value});`,
  );
  await writeFile(join(profile, 'user.js'), settings.join('\n'));
  const flags = ['--headless', '--marionette', '--no-remote', '--profile', profile];
  const child = spawn(process.env.FIREFOX ?? 'firefox-esr', flags, { stdio: 'ignore' });
  const port = await until('Firefox', () =>
    readFile(join(profile, 'MarionetteActivePort'), 'utf8'),
  );
  const socket = connect(Number(port), '127.0.0.1');
  const send = marionette(socket);
  const { capabilities } = await send('NewSession', {});
  await send('SetWindowRect', { width: 360, height: 760 });
  return {
    version: capabilities.browserVersion,
    go: (url) => send('Navigate', { url }),
    run: async (script, ...args) => (await send('ExecuteScript', { script, args })).value,
    act: (actions) => send('PerformActions', { actions }),
    async stop() {
      socket.destroy();
      child.kill();
      await once(child, 'exit');
      await rm(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** It has no headless mode, so it needs a display. */
export async function webkit() {
  const port = await freePort();
  const child = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
  const send = async (path, body, method = 'POST') => {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message || value.error);
    return value;
  };
  const { sessionId, capabilities } = await until('WebKit', () => send('', { capabilities: {} }));
  await send(`/${sessionId}/window/rect`, { width: 360, height: 760 });
  return {
    version: capabilities.browserVersion,
    go: (url) => send(`/${sessionId}/url`, { url }),
    run: (script, ...args) => send(`/${sessionId}/execute/sync`, { script, args }),
    act: (actions) => send(`/${sessionId}/actions`, { actions }),
    async stop() {
      await send(`/${sessionId}`, undefined, 'DELETE');
      child.kill();
    },
  };
}
