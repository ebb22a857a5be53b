// Links for other devices, each with its QR code.

import { hashOf } from '../app/address.js';
import { answerFor, whenAnswered } from '../app/answers.js';
import { t } from '../app/messages.js';
import { attempt } from '../app/notices.js';
import { copyText } from '../keeping/files.js';
import { codeIn, keptTable } from '../keeping/tables.js';
import { button, textInput } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { bigScreenHash } from './big-screen.js';
import { askLink } from './remote.js';

/** A reader needs this much white around the code, in squares. */
const QUIET_ZONE = 3;

/** @param {string[]} rows @param {string} label */
function qrCode(rows, label) {
  const size = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ 0: { length }, index }) => `M${index} ${y}h${length}v1h${-length}z`,
    ),
  );
  return h(
    'svg',
    {
      class: 'qr',
      viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`,
      role: 'img',
      'aria-label': label,
    },
    h('path', { d: squares.join('') }),
  );
}

/** @param {Together} together @param {string} hash @param {(page: string) => Child} about */
function linkForAnother(together, hash, about) {
  const answer = answerFor(together, ['link', hash], () => askLink(together.id, hash));
  return whenAnswered(answer, ({ page, link, rows, isLocal }) =>
    h(
      'div',
      { class: 'invitation' },
      isLocal
        ? h('p', { class: 'reminder' }, t('together-local-only'))
        : qrCode(rows, t('together-qr')),
      about(isLocal ? '' : page),
      h(
        'div',
        { class: 'code-row' },
        textInput(link, () => {}, { readonly: true, 'aria-label': t('play-link') }),
        button(t('play-copy-link'), () => attempt(() => copyText(link))),
      ),
    ),
  );
}

/** @param {Together} together */
export const invitation = (together) =>
  linkForAnother(together, together.id, (page) => [
    h('p', { class: 'table-code' }, codeIn(together.id)),
    page && h('p', {}, t('together-how-to-join', { page })),
  ]);

/** @param {Together} together @returns {Parts} */
export function moveSeatSheet(together) {
  const { seat, opener } = keptTable(together.id);
  const query = { ...(seat && { seat }), ...(opener && { opener }) };
  const hash = hashOf({ screen: together.id, tab: '', query }).slice(1);
  return {
    title: t('together-move-seat'),
    body: linkForAnother(together, hash, () => h('p', {}, t('together-move-seat-about'))),
  };
}

/** @param {Together} together @returns {Parts} */
export const bigScreenSheet = (together) => ({
  title: t('together-show-table'),
  body: linkForAnother(together, bigScreenHash(together.id), () => null),
});
