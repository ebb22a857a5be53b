// The screen for a real game.

import { figuresSheet, reasonSheet, reviewSheet } from '../advice/sheets.js';
import { t } from '../app/messages.js';
import { closeSheet, goHome, openSheet } from '../app/navigation.js';
import { state } from '../app/store.js';
import { movePanel } from '../board/panel.js';
import { beginEntry } from '../entry/actions.js';
import { entrySheet, whatIfSheet } from '../entry/sheet.js';
import { checkSheet } from '../grid/pencil.js';
import { drawGrid } from '../grid/table.js';
import { whySheet } from '../grid/why.js';
import { download, fileName } from '../keeping/files.js';
import { wholeLog } from '../keeping/games.js';
import { oddsPanel } from '../odds/panel.js';
import { correctionOf, editSetup } from '../setup/actions.js';
import { markingChoice, setupParts } from '../setup/form.js';
import { menu } from '../ui/controls.js';
import { drawGame } from '../ui/frames.js';
import { drawDock } from './dock.js';
import { drawHeadline } from './headline.js';
import { rewindDock } from './rewind.js';
import { changeAtOnce, keepWithGame } from './session.js';
import { conflictPanel, shownCardSheet } from './slips.js';
import { eventSheet, storyPanel } from './story.js';
import { summarySheet } from './summary.js';
import { withRedo } from './waiting.js';

/** @param {Table} table @param {PageView} view @returns {Pad} */
const padOf = ({ game }, view) => ({
  view,
  notes: game.isTeaching ? (game.notes ?? []) : null,
  write: (notes) => keepWithGame({ notes }),
});

/** @param {Table} table @returns {Parts} */
function menuSheet(table) {
  const { game, view, isBehind } = table;
  const exportLog = () =>
    download(
      isBehind ? JSON.stringify(wholeLog(game), null, 2) : view.file,
      `${fileName(game)}.json`,
    );
  const redo = () => {
    closeSheet();
    changeAtOnce(withRedo);
  };
  const body = [
    menu([
      withRedo(game) && { icon: 'redo', label: t('table-redo'), act: redo },
      { icon: 'players', label: t('table-edit-setup'), act: () => editSetup() },
      { icon: 'lens', label: t('table-review'), act: () => openSheet('review') },
      { icon: 'print', label: t('table-summary'), act: () => openSheet('summary') },
      { icon: 'save', label: t('table-export'), act: exportLog },
      view.over && {
        icon: 'add',
        label: t('table-play-on'),
        act: () => beginEntry({ type: 'suggest', by: view.next }),
      },
      { icon: 'home', label: t('table-leave'), act: goHome },
    ]),
    markingChoice(game.isTeaching, (isTeaching) => keepWithGame({ isTeaching })),
  ];
  return { title: t('ui-menu'), body };
}

/** @param {Table} table @returns {Drawing} */
export function tableScreen(table) {
  const { game, past } = table;
  const view = past ?? table.view;
  const pad = padOf(table, view);
  const panels = [
    {
      name: '',
      title: t('table-grid'),
      icon: 'grid',
      isBeside: true,
      draw: () => [view.conflict && !past && conflictPanel(view), drawGrid(pad, view.log.me)],
    },
    ...(game.isTeaching
      ? []
      : [
          {
            name: 'odds',
            title: t('table-odds'),
            icon: 'odds',
            draw: () => oddsPanel(table, view),
          },
        ]),
    ...(view.log.me && view.form.hasBoard && !game.isTeaching
      ? [{ name: 'board', title: t('table-board'), icon: 'board', draw: () => movePanel(table) }]
      : []),
    {
      name: 'story',
      title: t('table-story'),
      icon: 'story',
      isBeside: !game.isTeaching,
      draw: () => storyPanel(table),
    },
  ];
  const main = drawGame({
    kind: game.isTeaching ? 'table teaching' : 'table',
    top: drawHeadline(table),
    panels,
    dock: past ? rewindDock(table, past) : drawDock(table),
    isStale: table.isBehind,
  });
  /** @type {Drawing['sheets']} */
  const sheets = {
    menu: () => menuSheet(table),
    entry: (query) => entrySheet(table, 'entry', query),
    edit: (query) => entrySheet(table, 'edit', query),
    insert: (query) => entrySheet(table, 'insert', query),
    whatif: () => state.entry && whatIfSheet(table, state.entry),
    shown: (query) => shownCardSheet(view, query),
    event: (query) => eventSheet(table, Number(query.event)),
    why: (query) => whySheet(view, query),
    check: () => checkSheet(pad),
    reason: () => reasonSheet(table),
    figures: () => figuresSheet(table),
    review: () => reviewSheet(table.view),
    summary: () => summarySheet(table.view, table.view.entries, game.started),
    setup: () => state.start && setupParts(correctionOf(state.start, table)),
  };
  return { main, sheets };
}
