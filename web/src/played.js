// The games that were played against bots, and the record of wins.

import { button, h } from './dom.js';
import { attempt } from './notices.js';
import { openPlay } from './playing.js';
import { erasePlay, listPlays, results } from './plays.js';
import { counted, localTime } from './text.js';

/** @param {string} [rules] Only under these. */
export function recordOfWins(rules) {
  const all = results();
  const line = (/** @type {string} */ name) => {
    const own = all.filter((result) => result.rules === name);
    const scored = own.filter(({ par }) => par);
    const quick = scored.filter(({ turns, par, hasWon }) => hasWon && turns <= (par ?? 0)).length;
    const wins = `Under ${name} rules you have won ${own.filter(({ hasWon }) => hasWon).length} of ${counted(own.length, 'game')}`;
    return h(
      'li',
      {},
      scored.length > 0 ? `${wins}, ${quick} of them as quickly as the expert.` : `${wins}.`,
    );
  };
  const names = [...new Set(all.map((result) => result.rules))].filter(
    (name) => !rules || name === rules,
  );
  return h('ul', { class: 'key record' }, names.sort().map(line));
}

/** @param {{close: () => void, redraw: () => void}} place */
export function playedGames({ close, redraw }) {
  const rows = listPlays().map(({ id, play }) => {
    const time = localTime(play.saved);
    const erase = () => {
      if (confirm('Erase this game for good?')) erasePlay(id);
      redraw();
    };
    return h(
      'li',
      {},
      h(
        'div',
        {},
        h('strong', {}, time),
        h('p', {}, `Under ${play.title}. ${play.outcome ?? 'Unfinished.'}`),
      ),
      h(
        'div',
        { class: 'actions' },
        button('Erase', erase, { 'data-key': `erase ${id}` }),
        button(
          play.outcome ? 'Look back' : 'Play on',
          () => attempt(() => openPlay(id).then(close)),
          { 'data-key': id },
        ),
      ),
    );
  });
  return rows.length > 0
    ? [h('h2', {}, 'Played against bots'), recordOfWins(), h('ul', { class: 'entries' }, rows)]
    : [];
}
