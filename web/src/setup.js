// The set-up of a new game, or a correction to it.

import { askStart } from './backend.js';
import { chips } from './chips.js';
import { deckDraft, drawDeck } from './deck.js';
import { button, field, fill, h, select, toggled } from './dom.js';
import { dropDraft, keepDraft, keptDraft } from './drafts.js';
import { enterEvent } from './entry.js';
import { askTable, habitChoices, houseChoices, pawnChoices } from './house.js';
import { isSame } from './log.js';
import { attempt, notify } from './notices.js';
import {
  changedHands,
  followNames,
  isOwn,
  logOf,
  misfits,
  newPlan,
  planOf,
  renamed,
} from './plan.js';
import { list } from './records.js';
import { groupChoice, seatList } from './seats.js';
import * as session from './session.js';
import { openSheet } from './sheet.js';
import { shelf } from './shelf.js';

/** In the menu of editions. No built-in one has such a name. */
const NEW_DECK = ' new';
const OWN_DECK = ' own ';

export class SetupForm {
  /** @param {PageStart} start @param {() => Plan} first @param {session.State} [corrected] */
  constructor(start, first, corrected) {
    this.start = start;
    this.first = first;
    this.corrected = corrected;
    this.old = corrected?.view.log;
    /** @type {'setUp' | 'newGame'} */
    this.slot = corrected ? 'setUp' : 'newGame';
    this.moment = corrected ? JSON.stringify([corrected.id, first()]) : '';
    const kept = keptDraft(this.slot, () => this.moment);
    this.plan = kept ?? first();
    /** The last that the rules have said, and what they were asked. @type {PageTable | undefined} */
    this.table = undefined;
    this.asked = '';
    this.isSaving = false;
    /** Only these wait for the rules, so typing goes on undisturbed. */
    this.parts = {
      spare: h('p', { class: 'key spare', role: 'status' }),
      pawns: h('div', {}),
      faceDown: h('div', {}),
      house: h('div', {}),
      hands: h('div', {}),
    };
    this.sheet = openSheet('');
    if (kept) this.note(() => {});
    this.draw();
  }

  /** Changes the plan without drawing it, as while typing. @param {() => unknown} act */
  note(act) {
    act();
    keepDraft(this.slot, this.moment, this.plan);
    this.drawHands();
  }

  /** @param {() => unknown} act */
  update(act) {
    const wasDeck = Boolean(this.plan.deck);
    notify('error');
    this.note(act);
    this.draw();
    if (wasDeck !== Boolean(this.plan.deck)) this.sheet.body.scrollTo(0, 0);
  }

  /** For a new game, another table size has other spare cards. @param {Seat[]} seats */
  reseat(seats) {
    if (!this.old && seats.length !== this.plan.seats.length) this.plan.faceDown = undefined;
    this.plan.seats = seats;
  }

  /** @param {EditionFile} edition */
  useDeck(edition) {
    const { editions, usualRules } = this.start;
    const isSameKind = typeof edition !== 'string' && typeof this.plan.edition !== 'string';
    const rules = editions.find(({ name }) => name === edition)?.rules ?? usualRules;
    const box = isSameKind && this.plan.deck ? {} : { rules, house: {}, faceDown: undefined };
    Object.assign(this.plan, { edition, faceUp: [], deck: undefined }, box);
  }

  /** @returns {CustomEdition} */
  get deck() {
    const { edition } = this.plan;
    const { editions } = this.start;
    return typeof edition === 'string'
      ? (editions.find(({ name }) => name === edition) ?? editions[0])
      : edition;
  }

  get cards() {
    return this.deck.categories.flatMap(({ cards }) => cards);
  }

  async save() {
    const { plan, old } = this;
    followNames(plan.seats, old);
    const [misfit] = misfits(plan);
    if (misfit) {
      this.parts.hands.scrollIntoView({ block: 'end' });
      throw new Error(
        `The hand of ${misfit.player} has ${misfit.cards.length} cards. Change it to fit its size.`,
      );
    }
    const setup = { ...old, ...logOf(plan, await askTable(plan, plan.seats.length)) };
    const now = session.state();
    if (!old) await session.begin(setup);
    else if (!now || JSON.stringify([now.id, planOf(now.view.log)]) !== this.moment)
      throw new Error(session.CHANGED_MEANWHILE);
    else
      await session.change(now.view, {
        setUp: { setup, renamed: renamed(plan), events: changedHands(plan, old) },
      });
    dropDraft(this.slot);
    const isOpen = this.sheet.body.closest('[open]');
    this.sheet.close();
    if (isOpen && !old && setup.me) enterEvent({ type: 'hand', player: setup.me });
  }

  async saveOnce() {
    if (this.isSaving) return;
    this.isSaving = true;
    await attempt(() => this.save());
    this.isSaving = false;
  }

  startOver() {
    dropDraft(this.slot);
    this.plan = this.first();
    this.draw();
  }

  async askRules() {
    const { edition, rules, house, seats } = this.plan;
    const asked = JSON.stringify([edition, rules, house, seats.length]);
    if (asked === this.asked) return;
    this.asked = asked;
    // What is wrong with the table is told on saving.
    const table = await askTable(this.plan, seats.length).catch(() => this.table);
    if (asked !== this.asked || isSame(table, this.table)) return;
    this.table = table;
    this.drawRules();
  }

  drawRules() {
    const { plan, table, parts } = this;
    const faceDown = plan.faceDown ?? String(table?.faceDown ?? 0);
    fill(parts.spare, table?.spareCards);
    fill(parts.pawns, table && pawnChoices(this, table), habitChoices(this));
    fill(
      parts.faceDown,
      field('Cards face down', faceDown, (text) => this.note(() => (plan.faceDown = text)), {
        inputmode: 'numeric',
      }),
    );
    fill(parts.house, table && houseChoices(this, table));
  }

  /** A hand is offered once its size no longer fits it, and then stays. */
  drawHands() {
    misfits(this.plan).forEach((hand) => (hand.isOffered = true));
    const offered = this.plan.hands.filter(({ isOffered }) => isOffered);
    const choices = offered.map((hand) =>
      chips(`The hand of ${hand.player}, which must fit its size`, {
        options: this.cards,
        isOn: (card) => hand.cards.includes(card),
        choose: (card) => this.note(() => (hand.cards = toggled(hand.cards, card))),
      }),
    );
    fill(this.parts.hands, choices);
  }

  editionChoice() {
    const { plan, start, deck } = this;
    const isCustom = typeof plan.edition !== 'string';
    const kept = shelf().decks;
    const own = isCustom && !kept.some((one) => isSame(one, deck)) ? [deck, ...kept] : kept;
    const options = [
      ...start.editions.map(({ name, title }) => [name, title]),
      ...own.map(({ name }, index) => [OWN_DECK + index, name]),
      [NEW_DECK, 'A deck of my own…'],
    ];
    const current = isCustom ? OWN_DECK + own.findIndex((one) => isSame(one, deck)) : deck.name;
    /** @param {string} value */
    const choose = (value) => {
      if (value === NEW_DECK) plan.deck = deckDraft(deck, false);
      else this.useDeck(own.find((_, index) => value === OWN_DECK + index) ?? value);
    };
    const edit = () => this.update(() => (plan.deck = deckDraft(deck, isCustom)));
    return h(
      'div',
      { class: 'picker' },
      select('Edition', options, current, (value) => this.update(() => choose(value))),
      button('Edit cards', edit),
    );
  }

  /** @param {string} name @param {string} title @param {HTMLElement[]} parts */
  fold(name, title, ...parts) {
    const { plan } = this;
    const ontoggle = (/** @type {{target: HTMLDetailsElement}} */ { target }) => {
      if (target.open === plan.unfolded.includes(name)) return;
      plan.unfolded = toggled(plan.unfolded, name);
      this.drawRules();
    };
    return h(
      'details',
      { open: plan.unfolded.includes(name), ontoggle },
      h('summary', { 'data-key': name }, title),
      parts,
    );
  }

  draw() {
    const { plan, parts, sheet, old } = this;
    if (plan.deck) return drawDeck(this, plan.deck);
    const rules = this.start.rules.map(({ name, title }) => [name, title]);
    const faceUp = chips('Face up', {
      options: this.cards,
      isOn: (card) => plan.faceUp.includes(card),
      choose: (card) => this.update(() => (plan.faceUp = toggled(plan.faceUp, card))),
    });
    fill(sheet.title, old ? 'Set-up' : 'New game');
    fill(
      sheet.body,
      this.editionChoice(),
      !old && groupChoice(this),
      seatList(this),
      parts.hands,
      parts.spare,
      this.fold('pawns', 'Who plays which pawn, and how (optional)', parts.pawns),
      this.fold(
        'spare',
        'Rules and spare cards',
        select('Rules', rules, plan.rules, (name) => this.update(() => (plan.rules = name))),
        parts.faceDown,
        faceUp,
        parts.house,
      ),
    );
    const save = button(old ? 'Save' : 'Start', () => this.saveOnce(), { class: 'primary' });
    fill(
      sheet.foot,
      h(
        'div',
        { class: 'row' },
        button('Start over', () => this.startOver(), { class: 'aside' }),
        save,
      ),
    );
    this.drawHands();
    this.drawRules();
    this.askRules();
  }
}

export const newGame = () =>
  attempt(async () => {
    const start = await askStart();
    const last = list().find(({ game }) => isOwn(start, game.log));
    new SetupForm(start, () => newPlan(start, last?.game.log));
  });

/** Corrects the open game's set-up. @param {{player: string, cards: string[], number?: number}} [hand] One that needs another size. */
export const editSetup = (hand) =>
  attempt(async () => {
    const start = await askStart();
    const state = session.state();
    if (!state) return;
    const form = new SetupForm(start, () => planOf(state.view.log), state);
    if (!hand?.cards.length) return;
    form.update(() => {
      const seat = form.plan.seats.find(({ was }) => was === hand.player);
      const logged = form.plan.hands.find(({ number }) => number === hand.number);
      if (seat) seat.size = String(hand.cards.length);
      if (logged) Object.assign(logged, { cards: hand.cards, isOffered: true });
    });
  });
