// A game on one sheet, to print or to share.

import { t } from '../app/messages.js';
import { attempt } from '../app/notices.js';
import { cardRow } from '../art/pictures.js';
import { printedGrid } from '../grid/table.js';
import { download, stamp } from '../keeping/files.js';
import { button, icon } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { localTime } from '../ui/text.js';

const STYLES = [
  'ui/tokens.css',
  'ui/controls.css',
  'ui/lists.css',
  'art/art.css',
  'grid/grid.css',
  'table/table.css',
];

/** @param {string} path */
const fetchText = async (path) => (await fetch(path)).text();

/** The sheet as a file that needs nothing else. @param {string} title */
async function standalone(title) {
  const page = document.implementation.createHTMLDocument(title);
  const style = page.head.appendChild(page.createElement('style'));
  style.textContent = (await Promise.all(STYLES.map(fetchText))).join('');
  const icons = new DOMParser().parseFromString(
    await fetchText('art/icons.svg'),
    'image/svg+xml',
  ).documentElement;
  icons.setAttribute('class', 'unseen');
  page.body.append(
    icons,
    /** @type {Element} */ (document.querySelector('#summary')).cloneNode(true),
  );
  page
    .querySelectorAll('use')
    .forEach((use) => use.setAttribute('href', use.href.baseVal.replace(/.*#/, '#')));
  for (const image of page.images) {
    const drawing = await fetchText(image.getAttribute('src') ?? '');
    image.src = `data:image/svg+xml,${encodeURIComponent(drawing)}`;
  }
  const head =
    '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">';
  return head + page.documentElement.outerHTML; // eslint-disable-line no-restricted-properties -- It is only read.
}

/** @param {string} title @param {number} time */
async function share(title, time) {
  const text = await standalone(title);
  const files = [new File([text], `clue-${stamp(time)}.html`, { type: 'text/html' })];
  if (!navigator.canShare?.({ files })) return download(text, files[0].name, files[0].type);
  // Closing the list of apps is no error.
  await navigator.share({ files, title }).catch(() => {});
}

/** @param {PageView} view @param {string[]} story @param {number} time @returns {Parts} */
export function summarySheet(view, story, time) {
  const title = t('table-summary-title', { time: localTime(time) });
  const body = h(
    'article',
    { id: 'summary' },
    h(
      'div',
      {},
      h('h3', {}, title),
      h('p', {}, view.verdict),
      view.solved && cardRow(view, view.envelopes[0].cards),
    ),
    printedGrid(view),
    h(
      'ol',
      { class: 'steps' },
      story.map((text) => h('li', {}, text)),
    ),
  );
  const foot = [
    button([icon('print'), t('table-print')], () => print()),
    button([icon('share'), t('table-share')], () => attempt(() => share(title, time)), {
      class: 'primary',
    }),
  ];
  return { title: t('table-summary-sheet'), body, foot };
}
