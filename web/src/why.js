// The reasons for a mark.

import { ask } from './backend.js';
import { h } from './dom.js';
import { holderName } from './log.js';
import { openAnswer } from './sheet.js';

/** @param {Pick<PageWhy, 'steps' | 'depths'>} argument */
export const steps = ({ steps, depths }) =>
  h(
    'ol',
    { class: 'steps' },
    steps.map((text, index) => h('li', { '--depth': depths[index] }, text)),
  );

/** A whole deal, a line for each holder. @param {PageView} view @param {string} title @param {DealsJson['yes']} deal */
function hands(view, title, deal) {
  if (!deal) return [h('h3', {}, title), h('p', {}, 'The work ran out before one was found.')];
  const lines = Object.entries(deal).map(([holder, cards]) => [
    h('dt', {}, holderName(view, holder)),
    h('dd', {}, cards.join(', ')),
  ]);
  return [h('h3', {}, title), h('dl', { class: 'hands' }, lines)];
}

/** @param {PageView} view @param {string} card @param {string} holder */
export function explain(view, card, holder) {
  const row = view.categories.flatMap(({ rows }) => rows).find((one) => one.card === card);
  const mark = row?.cells[view.holders.findIndex(({ key }) => key === holder)].mark ?? 'maybe';
  const verb = { yes: 'has', no: 'does not have', maybe: 'may have' }[mark];
  openAnswer(`${holderName(view, holder)} ${verb} ${card}`, async () => {
    const why = await ask('why', {
      log: view.log,
      tables: view.tables,
      at: view.at,
      cards: [card],
      holder,
    });
    const events = why.events.map((number) => h('li', { value: number }, view.entries[number - 1]));
    return [
      h('p', {}, why.summary),
      why.deals
        ? [
            hands(view, 'A deal in which it is so', why.deals.yes),
            hands(view, 'A deal in which it is not', why.deals.no),
          ]
        : steps(why),
      events.length > 0 && [
        h('h3', {}, 'The events that it rests on'),
        h('ol', { class: 'steps' }, events),
      ],
    ];
  });
}
