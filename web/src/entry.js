// Entering or editing one event. A plain suggestion is saved by its last tap.

import { ask } from './backend.js';
import { button, chips, fill, h, holderName, playerNames, toggled } from './dom.js';
import { change } from './session.js';
import { attempt, closeSheet, openSheet } from './sheet.js';

const KINDS = new Map([
  ['suggest', 'Suggestion'],
  ['accuse', 'Accusation'],
  ['reveal', 'Saw a card'],
  ['lacks', 'Lacks'],
  ['hand', 'Hand'],
]);
// Names are never blank, so these cannot be taken for one.
const [NOBODY, UNSEEN, PASSED, SKIPPED] = [' nobody', ' unseen', ' passed', ' skipped'];
const LABELS = new Map([
  [NOBODY, 'Nobody'],
  [UNSEEN, 'A card I did not see'],
  [PASSED, 'Passed'],
  [SKIPPED, 'Not asked'],
]);
/** @param {string} option */
const label = (option) => LABELS.get(option) ?? option;

class Form {
  /** @param {View} view @param {GameEvent} event @param {number | undefined} number The event being edited. */
  constructor(view, event, number) {
    this.view = view;
    this.number = number;
    this.players = playerNames(view.log);
    this.body = openSheet(number ? `Edit event ${number}` : 'What happened?');
    this.type = event.type;
    this.who = event.by ?? event.player ?? view.next;
    this.cards = event.cards ?? (event.card ? [event.card] : []);
    this.refuter = event.refuted_by === null ? NOBODY : event.refuted_by;
    this.shown = event.shown;
    /** Each player's own answer, where several show or some are skipped. @type {Map<string, string>} */
    this.answers = new Map(
      event.responses?.map(({ player, showed, card }) => [
        player,
        showed ? (card ?? UNSEEN) : PASSED,
      ]),
    );
    this.isListed = number
      ? Boolean(event.responses)
      : ['all-show', 'cellar'].includes(view.log.rules);
    this.unlisted = event.responses ? SKIPPED : PASSED;
    this.exempt = event.exempt ?? [];
    this.correct = event.correct;
    this.right = event.right;
    this.note = event.note ?? '';
    this.position = number ?? view.entries.length + 1;
    this.isExpanded = false;
    this.isSaving = false;

    this.render();
  }

  /** @param {Partial<Form>} changes */
  set(changes) {
    Object.assign(this, changes);
    this.render();
  }

  get isFull() {
    return this.cards.length === this.view.categories.length;
  }

  /** The other players, clockwise. */
  get asked() {
    const seat = this.players.indexOf(this.who);
    return [...this.players.slice(seat + 1), ...this.players.slice(0, seat)];
  }

  get myMatches() {
    return this.cards.filter((card) => this.view.myCards.includes(card));
  }

  /** `null` while something is missing. @returns {GameEvent | null} */
  event() {
    const { type, who, cards } = this;
    /** @param {string[]} list */
    const named = (list) => list.filter((card) => cards.includes(card));
    if (type === 'reveal') return cards.length === 1 ? { type, player: who, card: cards[0] } : null;
    if (type === 'hand' || type === 'lacks')
      return cards.length > 0 || type === 'hand' ? { type, player: who, cards } : null;
    if (!this.isFull) return null;
    if (type === 'accuse') {
      const right = this.right && (this.correct ? cards : named(this.right));
      return this.correct === undefined
        ? null
        : { type, by: who, cards, correct: this.correct, right };
    }
    const suggestion = { type, by: who, cards, exempt: named(this.exempt) };
    if (this.isListed) {
      const responses = this.asked.flatMap((player) => {
        const answer = this.answers.get(player) ?? this.unlisted;
        return answer === SKIPPED
          ? []
          : [{ player, showed: answer !== PASSED, card: named([answer])[0] }];
      });
      return { ...suggestion, responses };
    }
    if (this.refuter === NOBODY) return { ...suggestion, refuted_by: null };
    return this.refuter && this.refuter !== who
      ? { ...suggestion, refuted_by: this.refuter, shown: named([this.shown ?? ''])[0] }
      : null;
  }

  async save() {
    const [event, { log }] = [this.event(), this.view];
    if (!event || this.isSaving) return;
    const others = this.number ? log.events.toSpliced(this.number - 1, 1) : log.events;
    const events = others.toSpliced(Math.max(this.position, 1) - 1, 0, {
      ...event,
      note: this.note || undefined,
    });
    this.isSaving = true;
    await attempt(() => change(log, { ...log, events }).then(closeSheet));
    this.isSaving = false;
  }

  /** Takes the tap that completes a new event as the wish to save it. @param {Partial<Form>} changes */
  finish(changes) {
    if (this.number || this.isExpanded) return this.set(changes);
    Object.assign(this, changes);
    this.save();
  }

  /** @param {string} card @param {string[]} category */
  chooseCard(card, category) {
    if (this.type === 'hand' || this.type === 'lacks')
      return this.set({ cards: toggled(this.cards, card) });
    if (this.type === 'reveal') return this.set({ cards: [card] });
    this.set({ cards: [...this.cards.filter((other) => !category.includes(other)), card] });
    if (this.isFull) this.body.querySelector('.outcome')?.scrollIntoView({ block: 'nearest' });
  }

  /** @param {string} refuter */
  chooseRefuter(refuter) {
    const { me } = this.view.log;
    const only = refuter === me && this.myMatches.length === 1 ? this.myMatches[0] : undefined;
    if (refuter === NOBODY || only || ![this.who, refuter].includes(me ?? ''))
      return this.finish({ refuter, shown: only });
    this.set({ refuter, shown: undefined });
    this.body.querySelector('.outcome')?.scrollIntoView({ block: 'end' });
  }

  showingAdvice() {
    const [{ log }, cards] = [this.view, this.myMatches];
    if (this.who === log.me || cards.length === 0 || this.number) return null;
    const advice = h('p', { class: 'hint' }, 'If asked, show ');
    attempt(async () => {
      const { card, reason } = await ask('show', { log, cards, holder: this.who });
      advice.append(h('strong', {}, card), `: ${reason}.`);
    });
    return advice;
  }

  suggestionOutcome() {
    if (this.isListed) {
      const answers = this.asked.map((player) => {
        const answer = this.answers.get(player) ?? this.unlisted;
        const cards =
          this.isExpanded || this.number || [this.who, player].includes(this.view.log.me ?? '')
            ? this.cards
            : [];
        const choose = (/** @type {string} */ option) =>
          this.set({ answers: this.answers.set(player, option) });
        return chips(
          player,
          [PASSED, UNSEEN, ...cards, SKIPPED],
          (option) => option === answer,
          choose,
          (option) => (option === UNSEEN ? 'Showed' : label(option)),
        );
      });
      return [this.showingAdvice(), ...answers];
    }
    const hasRefuter = this.refuter && this.refuter !== NOBODY;
    return [
      this.showingAdvice(),
      chips(
        'Who showed a card?',
        [...this.asked, NOBODY],
        (option) => option === this.refuter,
        (option) => this.chooseRefuter(option),
        label,
      ),
      hasRefuter &&
        chips(
          'Which card?',
          [...this.cards, UNSEEN],
          (option) => option === this.shown,
          (shown) => this.finish({ shown }),
          label,
        ),
    ];
  }

  accusationOutcome() {
    const choose = (/** @type {string} */ option) => this.finish({ correct: option === 'Right' });
    return [
      chips(
        'Was it right?',
        ['Wrong', 'Right'],
        (option) => this.correct === (option === 'Right'),
        choose,
      ),
    ];
  }

  extras() {
    const { type, right } = this;
    const count = this.view.entries.length + (this.number ? 0 : 1);
    const toggle = (
      /** @type {string} */ text,
      /** @type {boolean} */ isOn,
      /** @type {Partial<Form>} */ changes,
    ) => button(text, () => this.set(changes), { class: 'chip', 'aria-pressed': isOn });
    return [
      type === 'suggest' &&
        toggle('Several showed, or some were not asked', this.isListed, {
          isListed: !this.isListed,
        }),
      type === 'suggest' &&
        this.isFull &&
        chips(
          'Could not be shown',
          this.cards,
          (card) => this.exempt.includes(card),
          (card) => this.set({ exempt: toggled(this.exempt, card) }),
        ),
      type === 'accuse' &&
        toggle('Each card was answered', Boolean(right), { right: right ? undefined : [] }),
      type === 'accuse' &&
        right &&
        chips(
          'Right cards',
          this.cards,
          (card) => right.includes(card),
          (card) => this.set({ right: toggled(right, card) }),
        ),
      h(
        'label',
        {},
        'Note',
        h('input', { value: this.note, oninput: (event) => (this.note = event.target.value) }),
      ),
      h(
        'label',
        {},
        'Event number',
        h('input', {
          type: 'number',
          min: 1,
          max: count,
          value: this.position,
          oninput: (event) => (this.position = event.target.valueAsNumber || count),
        }),
      ),
    ];
  }

  /** @param {string} type */
  chooseKind(type) {
    // An accusation is most often of the suggestion just made.
    const last =
      type === 'accuse'
        ? this.view.log.events.findLast((event) => event.type === 'suggest')
        : undefined;
    const who = last?.by ?? (this.players.includes(this.who) ? this.who : this.view.next);
    this.set({ type: /** @type {GameEvent['type']} */ (type), who, cards: last?.cards ?? [] });
  }

  render() {
    const { type, view } = this;
    const holders =
      type === 'reveal' || type === 'lacks' ? view.holders.map(({ key }) => key) : this.players;
    const columns = view.categories.map(({ name, rows }) => {
      const category = rows.map(({ card }) => card);
      return chips(
        name,
        category,
        (card) => this.cards.includes(card),
        (card) => this.chooseCard(card, category),
      );
    });
    const outcome = !this.isFull
      ? []
      : type === 'suggest'
        ? this.suggestionOutcome()
        : type === 'accuse'
          ? this.accusationOutcome()
          : [];
    const savesItself =
      !this.number &&
      !this.isExpanded &&
      (type === 'accuse' || (type === 'suggest' && !this.isListed));
    const size = view.holders.find(({ key }) => key === this.who)?.size;
    const kinds = h(
      'select',
      {
        'data-key': 'kind',
        'aria-label': 'Kind of event',
        onchange: (event) => this.chooseKind(event.target.value),
      },
      [...KINDS].map(([value, text]) => h('option', { value, selected: value === type }, text)),
    );
    fill(
      this.body,
      h(
        'div',
        { class: 'row' },
        kinds,
        button('More options', () => this.set({ isExpanded: !this.isExpanded }), {
          'aria-expanded': this.isExpanded,
        }),
      ),
      this.isExpanded && this.extras(),
      chips(
        'Who',
        holders,
        (holder) => holder === this.who,
        (who) => this.set({ who }),
        holderName,
      ),
      h('div', { class: 'cards' }, columns),
      h('div', { class: 'outcome' }, outcome),
      !savesItself &&
        button(
          type === 'hand' ? `Save ${this.cards.length} of ${size} cards` : 'Save',
          () => this.save(),
          { class: 'primary', disabled: !this.event(), 'data-key': 'save' },
        ),
    );
  }
}

/** @param {View} view @param {GameEvent} event What is known so far. @param {number} [number] The event to replace. */
export const enterEvent = (view, event, number) => new Form(view, event, number);
