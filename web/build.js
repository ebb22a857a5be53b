// Builds the static, offline page into web/dist: `node web/build.js`.
// It needs Rust's wasm32-unknown-unknown target, and no npm package.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { extname, join, resolve, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { respond } from './workers/library.js';

const MOST_COMPRESSED_BYTES = 1_100_000;
/** Formulas are walked by recursion. */
const CLASSROOM_STACK_BYTES = 16 << 20;
const web = import.meta.dirname;
const [root, dist] = [join(web, '..'), join(web, 'dist')];

const target = resolve(root, process.env.CARGO_TARGET_DIR ?? 'target');

/** @param {string} more Arguments for cargo. */
function compile(more) {
  const cargo = 'rustc --locked --lib --crate-type cdylib --no-default-features --profile web';
  try {
    const words = `${cargo} --target wasm32-unknown-unknown ${more}`.trim().split(' ');
    execFileSync('cargo', words, { cwd: root, stdio: 'inherit' });
  } catch {
    console.error(
      'The build failed. If the target is missing: rustup target add wasm32-unknown-unknown',
    );
    process.exit(1);
  }
  return readFileSync(join(target, 'wasm32-unknown-unknown/web/clue.wasm'));
}

const games = compile('');
const classroom = compile(
  `--features classroom-module -- -C link-arg=-zstack-size=${CLASSROOM_STACK_BYTES}`,
);
rmSync(dist, { recursive: true, force: true });
cpSync(join(web, 'src'), dist, { recursive: true, filter: (path) => !path.endsWith('.d.ts') });
cpSync(join(web, 'workers'), dist, { recursive: true });
writeFileSync(join(dist, 'clue.wasm'), games);
writeFileSync(join(dist, 'learn/classroom.wasm'), classroom);

/** @param {string} name @param {string} old @param {string} text */
function fillIn(name, old, text) {
  const source = readFileSync(join(dist, name), 'utf8');
  if (!source.includes(old)) throw new Error(`${name} no longer has ${old}`);
  writeFileSync(join(dist, name), source.replace(old, text));
}

/** @param {string} language @param {boolean} isOfPage Whether the page's messages are wanted, or the library's. */
function catalogue(language, isOfPage) {
  const folder = join(root, 'locales', language);
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ftl'))
    .filter((name) => name === 'both.ftl' || name.startsWith(`page${sep}`) === isOfPage)
    .map((name) => readFileSync(join(folder, name), 'utf8').replace(/^#.*\n/gm, ''))
    .join('\n');
}

fillIn('config.js', 'IS_STATIC = false', 'IS_STATIC = true');
const languages = readdirSync(join(root, 'locales'));
const { instance } = await WebAssembly.instantiate(games);
mkdirSync(join(dist, 'messages'));
for (const language of languages) {
  // The page's messages are read now, so that the first screen need not wait for the library.
  const read = respond(instance.exports, 'messages', Buffer.from(catalogue(language, true)));
  writeFileSync(join(dist, `messages/${language}.json`), read);
  if (language !== 'en')
    writeFileSync(join(dist, `messages/${language}.ftl`), catalogue(language, false));
}
const files = readdirSync(dist, { recursive: true, encoding: 'utf8' }).filter((name) =>
  extname(name),
);
const names = files.map((name) => name.replaceAll(sep, '/')).sort();
// Comments on lines of their own, mostly types, are a fifth of the scripts.
for (const path of names.filter((name) => name.endsWith('.js')).map((name) => join(dist, name)))
  writeFileSync(
    path,
    readFileSync(path, 'utf8').replace(/^ *(\/\/.*|\/\*\*([^*]|\*(?!\/))*\*\/)\n/gm, ''),
  );
const contents = names.map((name) => readFileSync(join(dist, name)));
const build = createHash('sha256').update(Buffer.concat(contents)).digest('hex').slice(0, 16);
fillIn('offline.js', "BUILD = ''", `BUILD = '${build}'`);
fillIn('offline.js', 'FILES = []', `FILES = ${JSON.stringify(['./', ...names])}`);

/** @param {RegExp} pattern */
const sizeOf = (pattern) =>
  contents
    .filter((_, index) => pattern.test(names[index]))
    .reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
const largestLanguage = Math.max(...languages.map((code) => sizeOf(RegExp(`^messages/${code}`))));
const size = sizeOf(/^(?!learn\/|messages\/)/) + largestLanguage;
const later = sizeOf(/^learn\//);
console.log(
  `Built ${dist}: ${Math.round(size / 1000)} kB with gzip, and ${Math.round(later / 1000)} kB for the classroom.`,
);
if (size > MOST_COMPRESSED_BYTES) throw new Error('The build is past its limit of 1.1 MB.');
