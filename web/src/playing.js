// A game against bots. Each answer of the library is stored, and then played out beat by beat.

import { die } from './art.js';
import { ask } from './backend.js';
import { byId, fill, h } from './dom.js';
import { openEnding, openMenu } from './ending.js';
import { movesOf } from './moves.js';
import { notify, report, setWaiting } from './notices.js';
import { pencilled, showPad } from './pencil.js';
import { readPlay, recordResult, writePlay } from './plays.js';
import { newId } from './records.js';
import { checkNotes } from './review.js';
import { STEP_MS, drawScene } from './scene.js';
import { takeStage } from './screens.js';
import { refresh } from './session.js';
import { offerMoves, prompt, setStage, tell, turnTo } from './stage.js';
import { askToPersist } from './storage.js';

/** How long a beat stays, for each letter and besides. */
const LETTER_MS = 24;
const BEAT_MS = 500;
export const PACES = { slow: 1.7, normal: 1, quick: 0.3 };
const PACE_OF_MY_MOVES = 0.3;

export class Playing {
  /** @param {string} id @param {Play} play @param {PlayTable} table */
  constructor(id, play, table) {
    this.id = id;
    this.play = play;
    this.table = table;
    this.pawns = table.pawns;
    /** How much of the story has been played out. */
    this.told = play.story.length;
    /** @type {PlayBeat | undefined} */
    this.laid = undefined;
    this.isBusy = false;
    this.isHurried = false;
    this.isLeft = false;
    this.wake = () => {};
    takeStage(id, () => {
      this.isLeft = true;
      this.wake();
    });
    setStage(['Table', 'Notes', 'Story'], () => openMenu(this));
    byId('hurry').hidden = table.isSolo;
    byId('hurry').onclick = () => {
      this.isHurried = this.isBusy;
      this.wake();
    };
    tell(play.story.at(-1) ?? table.aim);
    this.draw();
    if (this.isBotsTurn) this.act('wait');
  }

  get isBotsTurn() {
    return !this.table.choices && !this.table.ending;
  }

  /** As the level of help lets me see it. */
  get view() {
    const { view, ink } = this.table;
    return this.play.help === 'pencil' ? pencilled(view, ink, this.play.notes) : view;
  }

  /** @param {Partial<Play>} changes */
  store(changes) {
    this.play = { ...(readPlay(this.id) ?? this.play), ...changes };
    writePlay(this.id, this.play);
    refresh();
  }

  /** Carries out my action, and then the bots' turns up to my next one. @param {PlayAction} action */
  async act(action) {
    if (this.isBusy || this.isLeft) return;
    this.isBusy = true;
    notify('error');
    try {
      await this.step(action);
      while (this.isBotsTurn && !this.isLeft) await this.step('wait');
    } catch (error) {
      report(error, () => this.act(this.isBotsTurn ? 'wait' : action));
    }
    this.isBusy = false;
    this.isHurried = false;
    if (this.isLeft) return;
    this.draw();
    if (this.table.ending) openEnding(this);
    if (!this.table.choices?.show.length) return;
    tell(this.table.prompt);
    turnTo(0);
  }

  /** @param {PlayAction} action */
  async step(action) {
    const asked = this.table;
    const { save } = this.play;
    this.draw();
    setWaiting(this, true);
    const answer = await ask('play', { save, action }).finally(() => setWaiting(this, false));
    if (this.isLeft) return;
    // Another tab has moved first, and its game stands.
    if (readPlay(this.id)?.save !== save) return openPlay(this.id);
    this.keep(answer);
    for (const [index, beat] of answer.beats.entries()) {
      if (this.isLeft) return;
      this.show(beat);
      const isLast = index === answer.beats.length - 1 && answer.table.choices;
      await this.pause(
        beat,
        isLast ? 0 : asked.choices && !beat.named.length ? PACE_OF_MY_MOVES : 1,
      );
    }
    this.table = answer.table;
    this.pawns = answer.table.pawns;
  }

  /** @param {PagePlay} answer */
  keep({ save, beats, table }) {
    const { ending, deal } = table;
    const story = [...this.play.story, ...beats.map(({ text }) => text)];
    this.store({ save, story, outcome: ending ? table.prompt : undefined });
    if (ending)
      recordResult(this.id, {
        rules: deal.rules,
        hasWon: ending.hasWon,
        turns: ending.turns,
        par: ending.par,
      });
  }

  /** @param {PlayBeat} beat */
  show(beat) {
    const { text, dice, walk, named } = beat;
    this.told += 1;
    tell(text);
    // The dice stay for the walk that they are for.
    if (!walk?.path.length && walk?.to.type !== 'bound') fill(byId('dice'), dice.map(die));
    if (named.length > 0) this.laid = beat;
    this.pawns = this.pawns.map((pawn) =>
      pawn.name === walk?.pawn ? { ...pawn, spot: walk.to } : pawn,
    );
    this.drawTable(walk);
  }

  /** @param {PlayBeat} beat @param {number} share Of the time that it takes to read. */
  pause({ text, walk }, share) {
    const reading = share * PACES[this.play.pace] * (BEAT_MS + LETTER_MS * text.length);
    const walking = walk ? STEP_MS * Math.max(walk.path.length + 2, 5) : 0;
    return new Promise((resolve) => {
      this.wake = () => resolve(null);
      setTimeout(this.wake, this.isHurried ? 0 : Math.max(reading, walking));
    });
  }

  /** @param {PlayWalk | null} [walk] */
  drawTable(walk) {
    const { table, pawns, laid } = this;
    const choices = this.isBusy ? null : table.choices;
    fill(
      byId('scene'),
      drawScene({ table, pawns, choices, walk, laid, act: (action) => this.act(action) }),
    );
    const story = this.play.story.slice(0, this.told).reverse();
    fill(
      byId('story'),
      h('h2', {}, 'The story, latest first'),
      h(
        'ul',
        { class: 'story' },
        [...story, table.aim].map((text) => h('li', {}, text)),
      ),
    );
  }

  drawPad() {
    const { view, ink } = this.table;
    /** @param {PageNote[]} notes */
    const write = (notes) => {
      this.store({ notes });
      this.drawPad();
    };
    const notes = this.play.help === 'pencil' ? this.play.notes : null;
    showPad({ view, ink, notes, write, check: () => this.checkNotes() });
  }

  checkNotes() {
    checkNotes(this.table.view, this.play.notes, this.table.ending?.hands);
  }

  draw() {
    const { headline, prompt: text, view, choices, ending } = this.table;
    const isProven =
      this.play.help !== 'pencil' && view.banner.kind === 'proven' && choices?.accuse;
    if (isProven) prompt('accuse', view.banner.headline, view.banner.detail);
    else prompt(ending?.hasWon ? 'accuse' : '', headline, text);
    byId('hurry').setAttribute('aria-disabled', String(!this.isBusy));
    byId('stage').classList.toggle('busy', this.isBusy);
    this.drawTable();
    this.drawPad();
    offerMoves(movesOf(this));
  }
}

/** @param {string} id @returns {Promise<void>} */
export async function openPlay(id) {
  const play = readPlay(id);
  if (play) new Playing(id, play, (await ask('play', { save: play.save })).table);
}

/** @param {PagePlay} answer @param {Pick<Play, 'help' | 'pace'>} how */
function begin({ save, table }, { help, pace }) {
  const id = newId();
  const { rules, bots, seed } = table.deal;
  const title = `${rules} rules, deal ${seed}${table.isSolo ? '' : `, against ${bots.join(', ')}`}`;
  // A game from elsewhere brings only its events. The first is my hand.
  const story = table.view.entries.slice(1);
  const outcome = table.ending ? table.prompt : undefined;
  const play = { save, title, help, pace, notes: [], story, outcome, saved: Date.now() };
  writePlay(id, play);
  askToPersist();
  new Playing(id, play, table);
}

/** @param {PlayDeal} deal @param {Pick<Play, 'help' | 'pace'>} how */
export const dealGame = async (deal, how) => begin(await ask('deal', deal), how);

/** @param {string} save As `clue play` writes it. */
export async function importPlay(save) {
  const answer = await ask('play', { save });
  begin(answer, { help: answer.table.hasHints ? 'hints' : 'pencil', pace: 'normal' });
}
