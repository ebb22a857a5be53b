// The end of a game that is played, and its menu.

import { cardRow } from './art.js';
import { ask } from './backend.js';
import { chips } from './chips.js';
import { button, fill, h } from './dom.js';
import { download, stamp } from './files.js';
import { helpChoice } from './lobby.js';
import { holderName } from './log.js';
import { attempt } from './notices.js';
import { recordOfWins } from './played.js';
import { PACES, dealGame } from './playing.js';
import { openReview } from './review.js';
import { goHome } from './screens.js';
import { dealAddress, openShare, randomSeed } from './share.js';
import { openSheet } from './sheet.js';

/** @typedef {import('./playing.js').Playing} Playing */

/** The same table, with a new deal. @param {Playing} playing @param {() => void} [close] */
export const rematch = ({ table, play }, close) =>
  attempt(() => dealGame({ ...table.deal, seed: randomSeed() }, play).then(close));

/** @param {Playing} playing */
export function openEnding(playing) {
  const { view, ending, prompt, deal } = playing.table;
  if (!ending) return;
  const { body, foot, close } = openSheet(ending.hasWon ? 'You win!' : 'Game over');
  const cardsOf = (/** @type {PageHolder} */ { key }) => ending.hands[key] ?? [];
  const [envelope] = view.holders.filter(({ kind }) => kind === 'envelope');
  const others = view.holders.filter((holder) => holder !== envelope);
  body.tabIndex = 0;
  fill(
    body,
    h(
      'div',
      { class: 'cloth' },
      h('p', { class: 'crime' }, ending.crime),
      cardRow(view, cardsOf(envelope)),
    ),
    h('p', {}, [!ending.hasWon && prompt, ending.score].filter(Boolean).join(' ')),
    recordOfWins(deal.rules),
    others.map((holder) => [
      h('h3', {}, holderName(view, holder.key)),
      h('div', { class: 'laid' }, cardRow(view, cardsOf(holder))),
    ]),
  );
  fill(
    foot,
    h(
      'div',
      { class: 'row' },
      playing.play.help === 'pencil' && button('Check my notes', () => playing.checkNotes()),
      button('Review', () => openReview(view)),
      button('Rematch', () => rematch(playing, close), { class: 'primary' }),
    ),
  );
}

/** @param {Playing} playing */
export function openMenu(playing) {
  const { body, close } = openSheet('Menu');
  const { deal } = playing.table;
  /** @param {Partial<Play>} changes */
  const set = (changes) => {
    playing.store(changes);
    playing.draw();
    draw();
  };
  const save = async () => {
    const answer = await ask('play', {
      save: playing.play.save,
      hints: playing.play.help !== 'pencil',
    });
    download(answer.save, `clue-play-${stamp(Date.now())}.json`);
  };
  const leave = () => {
    close();
    goHome();
  };
  const share = async () =>
    openShare(
      'Share this deal',
      dealAddress(await ask('link', { save: playing.play.save })),
      `This is deal ${deal.seed}. Whoever opens the link gets your seat and your cards.`,
    );
  const draw = () =>
    fill(
      body,
      helpChoice(playing.play.help, (help) => set({ help })),
      chips('The pace of the others’ turns', {
        options: Object.keys(PACES),
        isOn: (pace) => pace === playing.play.pace,
        choose: (pace) => set({ pace: /** @type {Play['pace']} */ (pace) }),
        layout: 'line',
      }),
      h(
        'div',
        { class: 'list' },
        button('Share this deal', () => attempt(share)),
        button('Download the save, for clue play', () => attempt(save)),
        button('Leave; the game is saved', leave),
      ),
    );
  draw();
}
