// Entering, editing and inserting an event: where its draft is kept, and how it is saved.

import { myOffer } from './accusing.js';
import { button } from './dom.js';
import { KINDS, byAnother, draftOf, eventOf, withMyAnswer } from './draft.js';
import { dropDraft, keepDraft, keptDraft } from './drafts.js';
import { drawEntry } from './entryform.js';
import { foresee } from './foresight.js';
import { inShort } from './history.js';
import { playerNames } from './log.js';
import { attempt, notify } from './notices.js';
import { wholeLog } from './records.js';
import * as session from './session.js';
import { openSheet } from './sheet.js';
import { openWhatIf } from './whatif.js';

/** @typedef {import('./session.js').State} State */

/** What an entry belongs to: the end of this game, or the event that it changes or goes before. @param {State} state @param {Entry} entry */
function momentOf({ id, game }, { number }) {
  const { events, ...setUp } = wholeLog(game);
  const names = [playerNames(game.log), setUp.edition];
  return JSON.stringify([id, names, number ? [number, events[number - 1]] : events.length]);
}

export class Form {
  /** @param {State} state @param {Entry} entry */
  constructor(state, entry) {
    this.view = state.view;
    this.entry = entry;
    this.moment = momentOf(state, entry);
    this.isSaving = false;
    this.sheet = openSheet('');
    drawEntry(this);
  }

  get draft() {
    return this.entry.draft;
  }

  /** A new event without any of the further options. It is saved by its last tap. */
  get isPlain() {
    return this.entry.slot === 'entry' && !this.entry.isExpanded;
  }

  /** The highest number that the event can get. */
  get lastNumber() {
    return this.view.entries.length + (this.entry.slot === 'edit' ? 0 : 1);
  }

  /** Whether the number that was typed, if any, is one that the event can get. */
  get hasPlace() {
    const { position } = this.entry;
    if (position === undefined) return true;
    return /^\d+$/.test(position) && Number(position) >= 1 && Number(position) <= this.lastNumber;
  }

  /** Changes the entry without drawing it, as while typing. @param {Partial<Entry>} changes */
  note(changes) {
    this.entry = { ...this.entry, ...changes };
    if (this.entry.isSupposed) return;
    keepDraft(this.entry.slot, this.moment, this.entry);
  }

  /** @param {Partial<Entry>} changes */
  update(changes) {
    notify('error');
    this.note(changes);
    drawEntry(this);
  }

  /** @param {Partial<Draft>} changes */
  set(changes) {
    const draft = { ...this.draft, ...changes };
    const isAnew = this.entry.slot !== 'edit' && (changes.cards || changes.who);
    this.update({ draft: isAnew ? withMyAnswer(this.view, draft) : draft });
  }

  /** Takes the tap that completes a plain event as the wish to save it. @param {Partial<Draft>} changes */
  finish(changes) {
    if (this.isPlain) this.save({ ...this.draft, ...changes });
    else this.set(changes);
  }

  /** Prepares for the taps that may finish the event. @param {Partial<Draft>[]} endings */
  expect(endings) {
    const state = session.state();
    if (!this.isPlain || this.entry.isSupposed || !state || state.isBehind) return;
    const commands = endings.flatMap(
      (changes) => this.commandFor({ ...this.draft, ...changes }) ?? [],
    );
    foresee(state.game, commands);
  }

  /** `null` while something is missing. @param {Draft} draft @returns {PageCommand | null} */
  commandFor(draft) {
    const { slot, number, position } = this.entry;
    const event = eventOf(this.view, draft);
    if (!event || !this.hasPlace) return null;
    const replacing = slot === 'edit' ? number : undefined;
    const at = position === undefined ? number : Number(position);
    return { put: { event: { ...event, note: draft.note || undefined }, replacing, at } };
  }

  /** @param {Draft} draft */
  async save(draft) {
    const command = this.commandFor(draft);
    if (!command || this.isSaving) return;
    if (this.entry.isSupposed) return this.suppose(draft, command);
    this.isSaving = true;
    await attempt(() => this.carryOut(command));
    this.isSaving = false;
  }

  /** @param {PageCommand} command */
  async carryOut(command) {
    const state = session.state();
    const { slot, position } = this.entry;
    if (!state) return;
    if (momentOf(state, this.entry) !== this.moment) {
      // Another tab was quicker. A new event may follow its one, but a number may now be another's.
      if (slot === 'entry') this.moment = momentOf(state, this.entry);
      throw new Error(session.CHANGED_MEANWHILE);
    }
    const isAtEnd = slot === 'entry' && position === undefined;
    if (!isAtEnd) await session.change(state.view, command);
    dropDraft(slot);
    if (isAtEnd) session.enter(command);
    this.sheet.close();
  }

  /** @param {Draft} draft @param {PageCommand} command */
  suppose(draft, command) {
    openWhatIf(this.view, command, {
      again: () => open(this.entry),
      enter: () => open({ ...this.entry, isSupposed: false })?.save(draft),
    });
  }

  startOver() {
    dropDraft(this.entry.slot);
    this.entry = { ...this.entry, draft: this.entry.first, isExpanded: false, position: undefined };
    drawEntry(this);
  }

  /** @param {string} who */
  chooseWho(who) {
    const { type, cards } = this.draft;
    this.entry.hasWho = true;
    this.set({ ...byAnother(this.draft, who), cards: this.offered(type, who, cards) });
  }

  /** @param {Draft['type']} type */
  chooseKind(type) {
    const { log, next, form } = this.view;
    const old = this.draft;
    const who = KINDS[type].anyHolder || playerNames(log).includes(old.who) ? old.who : next;
    const namesOneOfEach = [type, old.type].every((kind) => KINDS[kind].cards === 'each');
    const cards = this.offered(type, who, namesOneOfEach ? old.cards : []);
    // A question often goes to one player only.
    const isListed = type === 'ask' || (old.type === 'ask' ? form.listsAnswers : old.isListed);
    this.set({ type, isListed, who, cards });
  }

  /** What was tapped stands. @param {Draft['type']} type @param {string} who @param {string[]} cards */
  offered(type, who, cards) {
    const isMine = type === 'accuse' && who === this.view.log.me && cards.length === 0;
    return (isMine && myOffer(this.view)?.cards) || cards;
  }
}

/** @param {Entry} entry */
function open(entry) {
  const state = session.state();
  return state && new Form(state, entry);
}

/** @param {PageView} view @param {Entry['slot']} slot @param {PartialEvent} event @returns {Entry} */
function entryOf(view, slot, event) {
  const draft = draftOf(view, event);
  return { slot, draft, first: draft, isExpanded: false, isSupposed: false };
}

/** @param {State} state @param {Entry['slot']} [slot] */
export const unfinishedEntry = (state, slot = 'entry') =>
  keptDraft(slot, (entry) => momentOf(state, entry));

/** @param {Entry['slot']} slot */
export function resumeEntry(slot) {
  const state = session.state();
  const entry = state && unfinishedEntry(state, slot);
  if (entry) open(entry)?.note({});
}

/** A turn that is skipped hands its unfinished entry on. @param {State} state @param {string} from @param {string} to */
export function passEntry(state, from, to) {
  const entry = unfinishedEntry(state);
  if (entry?.draft.type !== 'suggest' || entry.draft.who !== from) return;
  const draft = withMyAnswer(state.view, { ...entry.draft, ...byAnother(entry.draft, to) });
  keepDraft('entry', momentOf(state, entry), {
    ...entry,
    draft,
    first: { ...entry.first, who: to },
  });
}

/** @param {PartialEvent} event What is known so far. @param {{isSupposed: boolean}} [how] */
export function enterEvent(event, how) {
  const state = session.state();
  if (state) open({ ...entryOf(state.view, 'entry', event), ...how });
}

/** Changes the event of that number, or enters one before it. @param {'edit' | 'insert'} slot @param {number} number */
export function changeEvent(slot, number) {
  const state = session.state();
  if (!state) return;
  if (unfinishedEntry(state, slot)?.number === number) return resumeEntry(slot);
  const { view } = state;
  const before = view.log.events.slice(0, number - 1).findLast((event) => event.type === 'suggest');
  const by =
    view.form.seats.find(({ name }) => name === before?.by)?.next ?? view.form.seats[0].name;
  /** @type {PartialEvent} */
  const event = slot === 'edit' ? view.log.events[number - 1] : { type: 'suggest', by };
  open({ ...entryOf(view, slot, event), number });
}

/** An entry that was kept at once and then refused becomes a draft again. @param {PageCommand} command @param {string} why */
export function rescueEntry(command, why) {
  const state = session.state();
  if (!state || !('put' in command)) return notify('refused', why);
  const entry = { ...entryOf(state.view, 'entry', command.put.event), isExpanded: true };
  if (!unfinishedEntry(state)) keepDraft('entry', momentOf(state, entry), entry);
  const mend = () => {
    notify('refused');
    open(entry);
  };
  notify('refused', `Not entered: ${inShort(command)} ${why}`, button('Mend it', mend));
}
