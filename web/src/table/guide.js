// Tips for a first game, each where and when it is needed.

import { t } from '../app/messages.js';
import { state } from '../app/store.js';
import { listGames } from '../keeping/games.js';
import { changeSettings, settings } from '../keeping/settings.js';
import { isOwnGame } from '../setup/plan.js';
import { iconButton, remark } from '../ui/controls.js';
import { h } from '../ui/dom.js';

/** After so many suggestions, all has been said. */
const GUIDED_SUGGESTIONS = 3;

/** @param {Table} table */
function suggestionsIn({ game }) {
  const own = listGames().filter((one) => state.start && isOwnGame(state.start, one.game.log));
  const isGuided = !settings().hasSeenGuide && !game.isOver && own.length <= 1;
  return isGuided ? game.log.events.filter(({ type }) => type === 'suggest').length : Infinity;
}

/** @param {string} text */
const tip = (text) =>
  h(
    'div',
    { class: 'tip', role: 'note' },
    h('p', {}, text),
    iconButton('close', t('table-no-tips'), () => changeSettings({ hasSeenGuide: true })),
  );

/** @param {Table} table */
export function guideTip(table) {
  const step = suggestionsIn(table);
  if (step >= GUIDED_SUGGESTIONS || table.view.step.enters?.type !== 'suggest') return null;
  return tip(t('table-tip', { step }));
}

/** @param {Table} table @param {Draft} draft */
export const entryTip = (table, { type }) =>
  type === 'suggest' && suggestionsIn(table) === 0 && remark(t('table-entry-tip'));
