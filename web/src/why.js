// The reasons for a mark.

import { ask } from './backend.js';
import { fill, h, holderName } from './dom.js';
import { attempt, openSheet } from './sheet.js';

/** @param {Argument} argument */
export const steps = ({ steps, depths }) =>
  h(
    'ol',
    { class: 'steps' },
    steps.map((text, index) => h('li', { '--depth': depths[index] }, text)),
  );

/** A whole deal, a line for each holder. @param {string} title @param {Record<string, string[]> | null} deal */
function hands(title, deal) {
  if (!deal) return [h('h3', {}, title), h('p', {}, 'The work ran out before one was found.')];
  const lines = Object.entries(deal).map(([holder, cards]) => [
    h('dt', {}, holderName(holder)),
    h('dd', {}, cards.join(', ')),
  ]);
  return [h('h3', {}, title), h('dl', { class: 'hands' }, lines)];
}

/** @param {View} view @param {string} card @param {string} holder @param {Cell} cell */
export function explain(view, card, holder, { mark, chance }) {
  const verb = { yes: 'has', no: 'does not have', maybe: 'may have' }[mark];
  const body = openSheet(`${holderName(holder)} ${verb} ${card}`);
  fill(body, h('p', {}, 'Working it out…'));
  attempt(async () => {
    const why = await ask('why', { log: view.log, at: view.at, cards: [card], holder });
    const events = why.events.map((number) => h('li', { value: number }, view.entries[number - 1]));
    fill(
      body,
      h(
        'p',
        {},
        mark === 'maybe' ? `It is so in ${chance} of the deals that fit.` : 'This is proven.',
      ),
      why.deals
        ? [
            hands('A deal in which it is so', why.deals.yes),
            hands('A deal in which it is not', why.deals.no),
          ]
        : steps(why),
      events.length > 0 && [
        h('h3', {}, 'The events that it rests on'),
        h('ol', { class: 'steps' }, events),
      ],
    );
  });
}
