// The entry sheet's further options.

import { playerNames } from '../app/log.js';
import { t } from '../app/messages.js';
import { chips } from '../ui/chips.js';
import { button, field, toggle, toggled } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { scrollToOnce } from '../ui/focus.js';
import { hasPlace, lastNumber, restartEntry, setDraft, updateEntry } from './actions.js';
import { askedBy, listed } from './draft.js';

/**
 * Chips for a list in the draft.
 * @param {Form} form @param {string} legend @param {string[]} options
 * @param {'exempt' | 'right' | 'doubtful' | 'confirmed' | 'seenBy'} key
 * @param {'doubtful' | 'confirmed'} [opposite] A list that a tap takes the option out of.
 */
function some(form, legend, options, key, opposite) {
  const { draft } = form.entry;
  const chosen = draft[key] ?? [];
  /** @param {string} option */
  const choose = (option) =>
    setDraft(form, {
      [key]: toggled(chosen, option),
      ...(opposite && { [opposite]: draft[opposite].filter((other) => other !== option) }),
    });
  return (
    options.length > 0 &&
    chips(legend, { options, isOn: (option) => chosen.includes(option), choose })
  );
}

/** @param {Form} form */
function forAnswers(form) {
  const {
    view,
    entry: { draft },
  } = form;
  const asked = askedBy(view, draft.who);
  return [
    toggle(t('entry-several'), draft.isListed, () =>
      setDraft(form, draft.isListed ? { isListed: false } : listed(view, draft)),
    ),
    some(form, t('entry-doubtful'), asked, 'doubtful', 'confirmed'),
    some(form, t('entry-confirmed'), asked, 'confirmed', 'doubtful'),
    some(form, t('entry-exempt'), draft.cards, 'exempt'),
  ];
}

/** @param {Form} form */
function forKind(form) {
  const { type, who, cards, right } = form.entry.draft;
  const others = playerNames(form.view.log).filter((player) => player !== who);
  if (type === 'suggest' || type === 'ask') return forAnswers(form);
  if (type === 'reveal' || type === 'hand') return some(form, t('entry-seen-by'), others, 'seenBy');
  return (
    type === 'accuse' && [
      toggle(t('entry-by-card'), Boolean(right), () =>
        setDraft(form, { right: right ? undefined : [] }),
      ),
      right && some(form, t('entry-right-cards'), cards, 'right'),
    ]
  );
}

/** @param {Form} form */
export function moreOptions(form) {
  const { slot, isSupposed, position, number, draft } = form.entry;
  const last = lastNumber(form);
  return h(
    'div',
    { class: 'more-options', after: scrollToOnce },
    slot === 'entry' &&
      toggle(t('entry-suppose'), isSupposed, () =>
        updateEntry(form, { isSupposed: !isSupposed, position: undefined }),
      ),
    forKind(form),
    field(t('entry-note'), draft.note, (note) => setDraft(form, { note })),
    !isSupposed &&
      field(
        t('entry-number'),
        position ?? String(number ?? last),
        (text) => updateEntry(form, { position: text.trim() }),
        { inputmode: 'numeric' },
      ),
    h('p', { class: 'remark', role: 'status' }, !hasPlace(form) && t('entry-bad-number', { last })),
    button(t('entry-start-over'), () => restartEntry(form)),
  );
}
