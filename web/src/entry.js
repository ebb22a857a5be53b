// The sheet for entering or editing one event. A plain suggestion is saved by its last tap.

import { button, byId, chips, fill, h, holderName, playerNames, toggled } from './dom.js';
import { KINDS, draftOf, eventOf, withMyAnswer } from './draft.js';
import { extras } from './extras.js';
import { foresee } from './foresight.js';
import { outcome } from './outcome.js';
import { change, currentId, currentView } from './session.js';
import { attempt, closeSheet, openSheet } from './sheet.js';
import { recall, remember } from './storage.js';

/** An unfinished entry belongs to this moment of this game. @param {PageView} view */
const momentOf = ({ log }) => JSON.stringify([currentId(), { ...log, events: log.events.length }]);
const forgetDraft = () => remember('draft', undefined);

export class Form {
  /** @param {PageView} view @param {Draft} draft @param {number} [number] The event being edited. */
  constructor(view, draft, number) {
    this.view = view;
    this.draft = draft;
    this.number = number;
    this.preselected = draft.who;
    /** Where the event goes, if not where it was or at the end. @type {number | undefined} */
    this.position = undefined;
    this.isExpanded = false;
    this.isSaving = false;
    this.body = openSheet(this.title, forgetDraft);
    this.render();
  }

  get title() {
    if (this.number) return `Edit event ${this.number}`;
    return this.draft.type === 'hand' ? 'Which cards?' : 'What happened?';
  }

  /** A new event without any of the further options. */
  get isPlain() {
    return !this.number && !this.isExpanded;
  }

  /** @param {Partial<Draft>} changes */
  set(changes) {
    this.draft = { ...this.draft, ...changes };
    if (!this.number) {
      if (changes.cards || changes.who) this.draft = withMyAnswer(this.view, this.draft);
      remember('draft', { moment: momentOf(this.view), draft: this.draft });
    }
    this.render();
  }

  /** A change after which the next question is at the foot of the sheet. @param {Partial<Draft>} changes */
  answer(changes) {
    this.set(changes);
    this.body.querySelector('.outcome:has(*)')?.scrollIntoView({ block: 'nearest' });
  }

  /** Takes the tap that completes a plain event as the wish to save it. @param {Partial<Draft>} changes */
  finish(changes) {
    if (!this.isPlain) return this.answer(changes);
    this.draft = { ...this.draft, ...changes };
    this.save();
  }

  /** Prepares for the taps that may finish the event. @param {Partial<Draft>[]} endings */
  expect(endings) {
    if (this.isPlain)
      foresee(
        this.view.log,
        endings.flatMap((changes) => this.commandFor({ ...this.draft, ...changes }) ?? []),
      );
  }

  /** `null` while something is missing. @param {Draft} draft @returns {PageCommand | null} */
  commandFor(draft) {
    const event = eventOf(this.view, draft);
    const note = draft.note || undefined;
    return (
      event && { put: { event: { ...event, note }, replacing: this.number, at: this.position } }
    );
  }

  async save() {
    const command = this.commandFor(this.draft);
    if (!command || this.isSaving) return;
    this.isSaving = true;
    await attempt(async () => {
      await change(this.view.log, command);
      closeSheet();
      forgetDraft();
    });
    this.isSaving = false;
    // After a refusal because another tab changed the game, a new event may be entered anyway.
    // An edit may not, as its number may now be another event's.
    if (!this.number) this.view = currentView() ?? this.view;
  }

  /** @param {string} card @param {string[]} category */
  chooseCard(card, category) {
    const { type, cards, missed } = this.draft;
    const { name } = this.view.categories.find(({ rows }) => rows[0].card === category[0]) ?? {};
    if (KINDS[type].cards === 'any') this.set({ cards: toggled(cards, card) });
    else if (KINDS[type].cards !== 'each') this.set({ cards: [card] });
    else
      this.answer({
        cards: [...cards.filter((other) => !category.includes(other)), card],
        missed: missed.filter((other) => other !== name),
      });
  }

  /** @param {PartialEvent['type']} type */
  chooseKind(type) {
    const { log, next } = this.view;
    const who = playerNames(log).includes(this.draft.who) ? this.draft.who : next;
    const namesOneOfEach = [type, this.draft.type].every((kind) => KINDS[kind].cards === 'each');
    const cards = namesOneOfEach ? this.draft.cards : [];
    // An accusation is most often of the suggestion just made, but what was tapped stands.
    const isUntouched = type === 'accuse' && who === this.preselected && cards.length === 0;
    const last = isUntouched ? log.events.findLast((event) => event.type === 'suggest') : undefined;
    // A question often goes to one player only.
    const isListed =
      type === 'ask' ||
      (this.draft.type === 'ask' ? this.view.form.listsAnswers : this.draft.isListed);
    this.set({ type, isListed, who: last?.by ?? who, cards: last?.cards ?? cards });
    byId('sheet-title').textContent = this.title;
  }

  saveButton() {
    const { type, who, cards, isListed } = this.draft;
    if (this.isPlain && (type === 'accuse' || (['suggest', 'ask'].includes(type) && !isListed)))
      return null;
    const event = eventOf(this.view, this.draft);
    const size = this.view.holders.find(({ key }) => key === who)?.size;
    const responses = event && 'responses' in event ? event.responses : undefined;
    const showed = responses?.filter((answer) => answer.showed).length;
    const label =
      (type === 'hand' && `Save ${cards.length} of ${size} cards`) ||
      (showed === undefined ? 'Save' : `Save: ${showed || 'nobody'} showed`);
    return button(label, () => this.save(), {
      class: 'primary',
      disabled: !event,
      'data-key': 'save',
    });
  }

  render() {
    const { view, draft } = this;
    const kind = KINDS[draft.type];
    const holders = kind.anyHolder ? view.holders.map(({ key }) => key) : playerNames(view.log);
    const offered = view.categories.filter(({ isRooms }) => isRooms || kind.cards !== 'room');
    const columns = (kind.cards === 'none' ? [] : offered).map(({ name, rows }) => {
      const category = rows.map(({ card }) => card);
      return chips(
        name,
        category,
        (card) => draft.cards.includes(card),
        (card) => this.chooseCard(card, category),
      );
    });
    const kinds = h(
      'select',
      {
        'data-key': 'kind',
        'aria-label': 'Kind of event',
        onchange: (event) => this.chooseKind(event.target.value),
      },
      Object.entries(KINDS).map(([value, { label }]) =>
        h('option', { value, selected: value === draft.type }, label),
      ),
    );
    const expand = () => {
      this.isExpanded = !this.isExpanded;
      this.render();
    };
    fill(
      this.body,
      h(
        'div',
        { class: 'row' },
        kinds,
        button('More options', expand, { 'aria-expanded': this.isExpanded }),
      ),
      this.isExpanded && extras(this),
      draft.type !== 'unheld' &&
        chips(
          'Who',
          holders,
          (holder) => holder === draft.who,
          (who) => this.set({ who }),
          (holder) => holderName(view, holder),
        ),
      h('div', { class: 'cards' }, columns),
      h('div', { class: 'outcome' }, outcome(this)),
      this.saveButton(),
    );
  }
}

/** @param {PageView} view @param {PartialEvent} event What is known so far. @param {number} [number] The event to replace. */
export const enterEvent = (view, event, number) => new Form(view, draftOf(view, event), number);

/** Goes on with an entry that was left unfinished, or else begins `event`. @param {PageView} view @param {PartialEvent} event */
export function resumeEntry(view, event) {
  const kept = recall('draft');
  // An earlier release kept fewer fields.
  const draft = { ...draftOf(view, event), ...(kept?.moment === momentOf(view) && kept.draft) };
  return new Form(view, draft);
}
