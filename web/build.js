// Builds the static, offline page into web/dist: `node web/build.js`.
// It needs Rust's wasm32-unknown-unknown target, and no npm package.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { extname, join, resolve, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { respond } from './workers/library.js';

const MOST_COMPRESSED_BYTES = 1_100_000;
const web = import.meta.dirname;
const [root, dist] = [join(web, '..'), join(web, 'dist')];

const cargo = 'rustc --locked --lib --crate-type cdylib --no-default-features --profile web';
try {
  execFileSync('cargo', [...cargo.split(' '), '--target', 'wasm32-unknown-unknown'], {
    cwd: root,
    stdio: 'inherit',
  });
} catch {
  console.error(
    'The build failed. If the target is missing: rustup target add wasm32-unknown-unknown',
  );
  process.exit(1);
}

const target = resolve(root, process.env.CARGO_TARGET_DIR ?? 'target');
rmSync(dist, { recursive: true, force: true });
cpSync(join(web, 'src'), dist, { recursive: true, filter: (path) => !path.endsWith('.d.ts') });
cpSync(join(web, 'workers'), dist, { recursive: true });
cpSync(join(target, 'wasm32-unknown-unknown/web/clue.wasm'), join(dist, 'clue.wasm'));

/** @param {string} name @param {string} old @param {string} text */
function fillIn(name, old, text) {
  const source = readFileSync(join(dist, name), 'utf8');
  if (!source.includes(old)) throw new Error(`${name} no longer has ${old}`);
  writeFileSync(join(dist, name), source.replace(old, text));
}

/** The library reads them now, so that the first screen need not wait for it. @param {string} language */
async function writeMessages(language) {
  const { instance } = await WebAssembly.instantiate(readFileSync(join(dist, 'clue.wasm')));
  mkdirSync(join(dist, 'messages'));
  writeFileSync(
    join(dist, `messages/${language}.json`),
    respond(instance.exports, `${language}/messages`, new Uint8Array()),
  );
}

fillIn('config.js', 'IS_STATIC = false', 'IS_STATIC = true');
await writeMessages('en');
const files = readdirSync(dist, { recursive: true, encoding: 'utf8' }).filter((name) =>
  extname(name),
);
const names = files.map((name) => name.replaceAll(sep, '/')).sort();
const contents = names.map((name) => readFileSync(join(dist, name)));
const build = createHash('sha256').update(Buffer.concat(contents)).digest('hex').slice(0, 16);
fillIn('offline.js', "BUILD = ''", `BUILD = '${build}'`);
fillIn('offline.js', 'FILES = []', `FILES = ${JSON.stringify(['./', ...names])}`);

const size = contents.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
console.log(`Built ${dist}: ${Math.round(size / 1000)} kB with gzip.`);
if (size > MOST_COMPRESSED_BYTES) throw new Error('The build is past its limit of 1.1 MB.');
