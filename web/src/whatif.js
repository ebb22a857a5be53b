// What an event would prove, without entering it.

import { ask } from './backend.js';
import { envelopeMeters } from './chart.js';
import { button, fill, h } from './dom.js';
import { asSeenIn } from './session.js';
import { openAnswer } from './sheet.js';

export const WHAT_IF = 'What if? Not saved';

/**
 * @param {PageView} view @param {PageCommand} command
 * @param {{again: () => unknown, enter: () => unknown}} next
 */
export function openWhatIf(view, command, { again, enter }) {
  const { foot } = openAnswer(WHAT_IF, async () => {
    const { log, turn } = asSeenIn(view).game;
    const { entry, findings, envelopes } = await ask('suppose', { log, turn, command });
    return [
      h('p', {}, h('strong', {}, entry)),
      h(
        'ul',
        {},
        findings.map((text) => h('li', {}, text)),
      ),
      envelopes.length > 1 && [
        h('h3', {}, 'The best exact odds would be'),
        envelopeMeters(envelopes),
      ],
    ];
  });
  fill(
    foot,
    h('div', { class: 'row' }, button('It happened: save it', enter), button('Try another', again)),
  );
}
