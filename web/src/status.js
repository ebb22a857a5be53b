// What is always in view: the verdict at the top, and the echo of the last change near the thumb.

import { currentAdvice } from './advice.js';
import { button, byId, h, rewrite } from './dom.js';
import { backUp } from './files.js';
import { inShort } from './history.js';
import { notify, setWaiting } from './notices.js';
import * as session from './session.js';
import { openAnswer } from './sheet.js';
import { hasUnsaved } from './storage.js';
import { counted } from './text.js';

/** @typedef {import('./session.js').State} State */

/** @param {State} state @returns {{kind: string, headline: string, detail: string}} */
function verdictOf({ view, past, trouble, isBehind }) {
  if (isBehind && trouble)
    return {
      kind: 'stale',
      headline: 'Not up to date',
      detail: 'The grid lacks the latest changes.',
    };
  if (past) {
    const headline = `After event ${past.at} of ${view.entries.length}`;
    return { kind: 'past', headline, detail: past.verdict };
  }
  // With a conflict, any event that a verdict rests on may be the faulty one.
  if (view.conflict)
    return { kind: 'conflict', headline: 'A conflict', detail: view.conflict.text };
  const advice = currentAdvice(view);
  if (advice?.recommendation) {
    const { title, action } = advice.recommendation;
    const isSure = action === 'accuse' && advice.accuse?.p === 1;
    const kind = isSure ? 'accuse' : advice.accuse ? 'bet' : 'open';
    return { kind, headline: title, detail: advice.verdict };
  }
  return view.banner;
}

/** @param {PageView} view @returns {{said: string, news?: string}} */
function latestEntry({ at, entries, news }) {
  if (at === 0) return { said: 'Nothing has happened yet.' };
  return { said: `${at}. ${entries[at - 1]}`, news: news.join(' ') || 'Nothing new is proven.' };
}

/** @param {State} state @returns {{said: string, news?: string}} */
function echoOf({ game, view, past, echo }) {
  const kept = game.waiting.at(-1);
  if (past) return latestEntry(past);
  if (echo) return { said: echo };
  if (kept) {
    const news = `${counted(game.waiting.length, 'entry is', 'entries are')} waiting to be worked out.`;
    return { said: `Kept: ${inShort(kept)}`, news };
  }
  const latest = latestEntry(view);
  return !view.changed || view.changed.endsWith(latest.said)
    ? { ...latest, said: view.changed ?? latest.said }
    : { said: view.changed };
}

/** Both have a fixed height, so a tap on either gives the whole text. */
function openDetails() {
  const state = session.state();
  if (!state) return;
  const { headline, detail } = verdictOf(state);
  const { said, news } = echoOf(state);
  const { deals, caveats } = state.past ?? state.view;
  openAnswer(headline, async () => [
    h('p', {}, detail),
    h('p', {}, said),
    news && h('p', { class: 'news' }, news),
    h('p', { class: 'key' }, [`${deals}.`, ...caveats].join(' ')),
  ]);
}

byId('verdict').onclick = openDetails;
byId('echo').onclick = openDetails;

/** The notices hold for as long as their cause does. @param {State | null} state */
export function showTrouble(state) {
  const isBehind = state?.isBehind ?? false;
  const trouble = isBehind ? state?.trouble : undefined;
  setWaiting('view', isBehind);
  byId('game').classList.toggle('behind', isBehind);
  notify(
    'server',
    trouble && `${trouble} Your entries are kept.`,
    button('Retry', session.catchUp),
  );
  const unsaved =
    'Not saved: the browser’s storage is blocked or full. Back up before you close the page.';
  notify('storage', hasUnsaved() ? unsaved : undefined, button('Back up', backUp));
}

/** @param {State} state */
export function showStatus(state) {
  const { kind, headline, detail } = verdictOf(state);
  const { said, news } = echoOf(state);
  byId('top').dataset.kind = kind;
  rewrite(byId('headline'), headline, {});
  rewrite(byId('detail'), detail, {});
  rewrite(byId('said'), said, {});
  rewrite(byId('news'), news ?? '', {});
}
