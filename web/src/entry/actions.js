// Entering, changing and inserting an event: where its draft is kept, and how it is saved.

import { afterPaint } from '../app/answers.js';
import { playerNames, seatOf } from '../app/log.js';
import { t } from '../app/messages.js';
import { closeSheet, openSheet } from '../app/navigation.js';
import { attempt, notify } from '../app/notices.js';
import { state, update } from '../app/store.js';
import { dropDraft, keepDraft, keptDraft } from '../keeping/drafts.js';
import { wholeLog } from '../keeping/games.js';
import { prepareViews } from '../table/lookahead.js';
import { changeGame, changedMeanwhile, currentTable, enter } from '../table/session.js';
import { inShort, nextStep } from '../table/waiting.js';
import { byAnother, draftOf, eventOf, withMyAnswer } from './draft.js';

/** What an entry belongs to: the end of this game, or the event that it changes or goes before. @param {Table} table @param {Entry} entry */
function momentOf({ id, game }, { number }) {
  const { events, edition } = wholeLog(game);
  return JSON.stringify([
    id,
    [playerNames(game.log), edition],
    number ? [number, events[number - 1]] : events.length,
  ]);
}

/** @param {PageView} view @param {Entry['slot']} slot @param {PartialEvent} event @returns {Entry} */
function entryOf(view, slot, event) {
  const draft = draftOf(view, event);
  return { slot, draft, first: draft, isExpanded: false, isSupposed: false };
}

/** @param {PageView} view @param {'edit' | 'insert'} slot @param {number} number @returns {Entry} */
function changeOf(view, slot, number) {
  const before = view.log.events.slice(0, number - 1).findLast((event) => event.type === 'suggest');
  const by = seatOf(view, before?.by ?? '')?.next ?? view.form.seats[0].name;
  return {
    ...entryOf(view, slot, slot === 'edit' ? view.log.events[number - 1] : { type: 'suggest', by }),
    number,
  };
}

/** @param {Table} table @param {Entry} entry @returns {Form} */
const formOf = (table, entry) => ({ view: table.view, entry, moment: momentOf(table, entry) });

/** @param {Entry} entry */
function open(entry) {
  const table = currentTable();
  if (!table) return;
  update({ entry: formOf(table, entry) });
  openSheet(entry.slot, entry.number ? { event: String(entry.number) } : {});
}

/** @param {Table} table @param {Entry['slot']} [slot] */
export const unfinishedEntry = (table, slot = 'entry') =>
  keptDraft(slot, (entry) => momentOf(table, entry));

/** The form that an address names. After a reload, that is the kept draft. @param {Table} table @param {Entry['slot']} slot @param {number} number */
export function formAt(table, slot, number) {
  if (state.entry?.entry.slot === slot) return state.entry;
  const { view } = table;
  const { enters, next } = nextStep(table.game, view);
  const isNew = slot === 'entry';
  if (!isNew && !view.entries[number - 1]) return null;
  const fresh = isNew
    ? entryOf(view, slot, enters ?? { type: 'suggest', by: next })
    : changeOf(view, slot, number);
  const kept = unfinishedEntry(table, slot);
  state.entry = formOf(table, kept && kept.number === fresh.number ? kept : fresh);
  return state.entry;
}

/** @param {PartialEvent} event What is known so far. @param {Partial<Entry>} [how] */
export function beginEntry(event, how) {
  if (state.table) open({ ...entryOf(state.table.view, 'entry', event), ...how });
}

export function resumeEntry() {
  const table = currentTable();
  const entry = table && unfinishedEntry(table);
  if (entry) open(entry);
}

/** It always starts from what is recorded, so that an abandoned change cannot pass for that. @param {'edit' | 'insert'} slot @param {number} number */
export function changeEntry(slot, number) {
  dropDraft(slot);
  if (state.table) open(changeOf(state.table.view, slot, number));
}

/** A turn that is skipped hands its unfinished entry on. @param {Table} table @param {string} from @param {string} to */
export function passEntry(table, from, to) {
  const entry = unfinishedEntry(table);
  if (entry?.draft.type !== 'suggest' || entry.draft.who !== from) return;
  const draft = withMyAnswer(table.view, { ...entry.draft, ...byAnother(entry.draft, to) });
  keepDraft('entry', momentOf(table, entry), {
    ...entry,
    draft,
    first: { ...entry.first, who: to },
  });
}

/** An entry that was kept at once and then refused becomes a draft again. @param {PageCommand} command @param {string} why */
export function rescueEntry(command, why) {
  const table = currentTable();
  if (!table || !('put' in command)) return notify('refused', why);
  const entry = { ...entryOf(table.view, 'entry', command.put.event), isExpanded: true };
  if (!unfinishedEntry(table)) keepDraft('entry', momentOf(table, entry), entry);
  const mend = () => {
    notify('refused');
    open(entry);
  };
  notify('refused', t('entry-refused', { why, entry: inShort(command) }), {
    label: t('entry-mend'),
    act: mend,
  });
}

/** @param {Form} form @param {Partial<Entry>} changes */
export function updateEntry(form, changes) {
  const entry = { ...form.entry, ...changes };
  if (!entry.isSupposed) keepDraft(entry.slot, form.moment, entry);
  notify('error');
  update({ entry: { view: form.view, moment: form.moment, entry } });
}

/** @param {Form} form @param {Partial<Draft>} changes */
export function setDraft(form, changes) {
  const draft = { ...form.entry.draft, ...changes };
  const isAnew = form.entry.slot !== 'edit' && (changes.cards || changes.who);
  updateEntry(form, { draft: isAnew ? withMyAnswer(form.view, draft) : draft });
}

/** A new event without any of the further options. It is saved by its last tap. @param {Form} form */
export const isPlain = ({ entry }) => entry.slot === 'entry' && !entry.isExpanded;

/** The highest number that the event can get. @param {Form} form */
export const lastNumber = ({ view, entry }) =>
  view.entries.length + (entry.slot === 'edit' ? 0 : 1);

/** Whether the number that was typed, if any, is one that the event can get. @param {Form} form */
export function hasPlace(form) {
  const { position } = form.entry;
  return (
    position === undefined ||
    (/^\d+$/.test(position) && Number(position) >= 1 && Number(position) <= lastNumber(form))
  );
}

/** `null` while something is missing. @param {Form} form @param {Partial<Draft>} [changes] @returns {PageCommand | null} */
export function commandFor(form, changes) {
  const { slot, number, position } = form.entry;
  const draft = { ...form.entry.draft, ...changes };
  const event = eventOf(form.view, draft);
  if (!event || !hasPlace(form)) return null;
  const replacing = slot === 'edit' ? number : undefined;
  const at = position === undefined ? number : Number(position);
  return { put: { event: { ...event, note: draft.note || undefined }, replacing, at } };
}

/** Takes the tap that completes a plain event as the wish to save it. @param {Form} form @param {Partial<Draft>} changes */
export function finishEntry(form, changes) {
  if (isPlain(form) && commandFor(form, changes)) saveEntry(form, changes);
  else setDraft(form, changes);
}

/** Prepares for the taps that may finish the event. @param {Form} form @param {Partial<Draft>[]} endings */
export function expectEndings(form, endings) {
  const table = currentTable();
  if (!isPlain(form) || form.entry.isSupposed || !table || table.isBehind) return;
  if (form.isPrepared) return;
  form.isPrepared = true;
  afterPaint(
    () =>
      state.entry === form &&
      prepareViews(
        table.game,
        endings.flatMap((changes) => commandFor(form, changes) ?? []),
      ),
  );
}

/** @param {Form} form @param {PageCommand} command */
async function carryOut(form, command) {
  const table = currentTable();
  const { slot, position } = form.entry;
  if (!table) return;
  if (momentOf(table, form.entry) !== form.moment) {
    // Another tab was quicker. A new event may follow its one, but a number may now be another's.
    if (slot === 'entry') update({ entry: formOf(table, form.entry) });
    throw changedMeanwhile();
  }
  const isAtEnd = slot === 'entry' && position === undefined;
  if (!isAtEnd) await changeGame(table.view, command);
  dropDraft(slot);
  if (isAtEnd) enter(command);
  closeSheet();
  update({ entry: null });
}

/** @param {Form} form @param {Partial<Draft>} [changes] */
export async function saveEntry(form, changes) {
  const command = commandFor(form, changes);
  if (!command || form.isSaving) return;
  if (form.entry.isSupposed) {
    update({ entry: { ...form, supposed: changes ?? {} } });
    return openSheet('whatif');
  }
  form.isSaving = true;
  await attempt(() => carryOut(form, command));
  form.isSaving = false;
}

/** @param {Form} form */
export function restartEntry(form) {
  dropDraft(form.entry.slot);
  update({
    entry: {
      ...form,
      entry: { ...form.entry, draft: form.entry.first, isExpanded: false, position: undefined },
    },
  });
}
