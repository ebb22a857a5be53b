// Choosing a game to play.

import { Refusal, ask, askStart } from './backend.js';
import { chips } from './chips.js';
import { button, field, fill, h, select } from './dom.js';
import { isSame } from './log.js';
import { attempt, notify } from './notices.js';
import { dealGame } from './playing.js';
import { listPlays } from './plays.js';
import { randomSeed } from './share.js';
import { openSheet } from './sheet.js';
import { shelf } from './shelf.js';
import { readJson, write } from './storage.js';

/** @typedef {{deal: PlayDeal, help: Play['help']}} Wish */

const LAST_WISH = 'clue/draft/play';
const USUAL_PLAYERS = 3;
const WITHOUT_OWN_RULES = { house: undefined, tables: undefined };
const HELP = {
  pencil: 'My own pencil notes',
  grid: 'The solver’s grid',
  hints: 'The grid, with hints',
};

/** @param {Play['help']} current @param {(help: Play['help']) => unknown} choose */
export const helpChoice = (current, choose) =>
  chips('Help', {
    options: Object.keys(HELP),
    isOn: (help) => help === current,
    choose: (help) => choose(/** @type {Play['help']} */ (help)),
    label: (help) => HELP[/** @type {Play['help']} */ (help)],
    layout: 'even',
    least: 100,
  });

/** What a shared link's cards were dealt for. @param {PlayDeal} deal */
const tableOf = ({ rules, edition, bots, character, seed }) => [
  rules,
  edition,
  bots.length,
  character,
  seed,
];

/** The same table, to be dealt afresh. @param {PlayDeal} deal @param {string} seed @returns {PlayDeal} */
const redealt = (deal, seed) => ({
  ...deal,
  seed,
  layout: undefined,
  first: undefined,
  seat: undefined,
});

/** Makes the table one that the rules can seat. @param {PlayDeal} deal @param {PageSeating} seating @param {string} usualBot @param {number} wanted */
function fitted(deal, { sizes, characters }, usualBot, wanted) {
  const [players = 1] = [...sizes].sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
  const bots = Array.from(
    { length: players - 1 },
    (_, seat) => deal.bots[seat] ?? deal.bots.at(-1) ?? usualBot,
  );
  return {
    ...deal,
    bots,
    character: characters.find((name) => name === deal.character) ?? characters[0] ?? null,
  };
}

class Lobby {
  /** @param {PageStart} start @param {Wish} wish */
  constructor(start, wish) {
    this.start = start;
    this.wish = wish;
    /** @type {PageSeating | undefined} */
    this.seating = undefined;
    /** The table that a link brought. Any other is dealt afresh. @type {unknown} */
    this.shared = undefined;
    this.sheet = openSheet('Play');
  }

  /** A choice that the library refuses is told, and not taken. @param {Partial<PlayDeal>} changes @param {number} [players] */
  async change(changes, players = this.wish.deal.bots.length + 1) {
    const old = this.wish.deal;
    const deal = { ...old, ...changes };
    // A link's house rules and tables may not suit another game.
    if (deal.rules !== old.rules || !isSame(deal.edition, old.edition))
      Object.assign(deal, WITHOUT_OWN_RULES);
    try {
      this.seating = await ask('seating', deal);
      this.wish.deal = fitted(deal, this.seating, this.start.opponents[0].name, players);
    } finally {
      this.draw();
    }
  }

  /** An edition without a board is played under the first rules that take it. @param {EditionFile} edition */
  async chooseEdition(edition) {
    const { rules: wanted } = this.wish.deal;
    const all = this.start.rules.map(({ name }) => name);
    for (const rules of [wanted, ...all]) {
      const refusal = await this.change({ edition, rules }).catch((error) => error);
      if (refusal && !(refusal instanceof Refusal)) throw refusal;
      if (refusal) continue;
      if (rules !== wanted)
        notify(
          'done',
          `This deck cannot be played under ${wanted} rules, so they are now ${rules}.`,
        );
      return;
    }
    throw new Error('No game can be played with this deck.');
  }

  async deal() {
    const { deal, help } = this.wish;
    if (!/^\d*$/.test(deal.seed)) throw new Error('A deal’s number is a whole number.');
    // The lobby cannot set a link's own rules, so it does not offer them again.
    if (!deal.house && !deal.tables)
      write(LAST_WISH, JSON.stringify({ help, deal: redealt(deal, '') }));
    const isAsShared = deal.seed && isSame(tableOf(deal), this.shared);
    await dealGame(isAsShared ? deal : redealt(deal, deal.seed || randomSeed()), {
      help,
      pace: listPlays()[0]?.play.pace ?? 'normal',
    });
    this.sheet.close();
  }

  /** @param {PageSeating} seating */
  company({ sizes, hasRivals, characters }) {
    const { deal } = this.wish;
    const known = this.start.opponents.map(({ name, title }) => [name, title]);
    /** @param {string} bot @param {number} seat */
    const rival = (bot, seat) => {
      const options = known.some(([name]) => name === bot) ? known : [...known, [bot, bot]];
      return select(`Rival ${seat + 1}`, options, bot, (name) => (deal.bots[seat] = name));
    };
    return [
      characters.length > 0 &&
        select(
          'I am',
          characters.map((name) => [name, name]),
          deal.character ?? '',
          (name) => (deal.character = name),
        ),
      hasRivals &&
        chips('Players, with me', {
          options: sizes.map(String),
          isOn: (size) => Number(size) === deal.bots.length + 1,
          choose: (size) => attempt(() => this.change({}, Number(size))),
          layout: 'line',
        }),
      ...(hasRivals ? deal.bots.map(rival) : []),
    ];
  }

  deckChoice() {
    const { edition } = this.wish.deal;
    const decks = [
      ...this.start.editions.map(({ name, title }) => ({ edition: name, title })),
      ...shelf().decks.map((deck) => ({ edition: deck, title: deck.name })),
    ];
    const all = decks.some((deck) => isSame(deck.edition, edition))
      ? decks
      : [...decks, { edition, title: 'The deck of this deal' }];
    const current = String(all.findIndex((deck) => isSame(deck.edition, edition)));
    const options = all.map(({ title }, index) => [String(index), title]);
    return select('Edition', options, current, (index) =>
      attempt(() => this.chooseEdition(all[Number(index)].edition)),
    );
  }

  draw() {
    const { wish, seating, start, sheet } = this;
    const titleOf = (/** @type {string} */ name) =>
      start.rules.find((rules) => rules.name === name)?.title ?? name;
    const help = helpChoice(wish.help, (level) => {
      wish.help = level;
      this.draw();
    });
    fill(
      sheet.body,
      chips('Game', {
        options: start.rules.map(({ name }) => name),
        isOn: (name) => name === wish.deal.rules,
        choose: (rules) => attempt(() => this.change({ rules })),
        label: titleOf,
        layout: 'even',
        least: 150,
      }),
      h('p', { class: 'key aim' }, seating?.aim),
      help,
      seating && this.company(seating),
      this.deckChoice(),
      field('Deal number', wish.deal.seed, (seed) => (wish.deal.seed = seed.trim()), {
        inputmode: 'numeric',
        placeholder: 'Any',
      }),
    );
    fill(
      sheet.foot,
      h(
        'div',
        { class: 'row' },
        button('Deal', () => attempt(() => this.deal()), { class: 'primary' }),
      ),
    );
  }
}

/** @param {PlayDeal} [shared] */
export async function openLobby(shared) {
  const start = await askStart();
  const usual = {
    rules: start.usualRules,
    edition: start.editions[0].name,
    bots: [],
    character: null,
    seed: '',
  };
  const last = readJson(LAST_WISH);
  const deal = shared ?? (Array.isArray(last?.deal?.bots) ? last.deal : usual);
  const lobby = new Lobby(start, { deal, help: last?.help in HELP ? last.help : 'hints' });
  await lobby.change({}, deal.bots.length > 0 ? deal.bots.length + 1 : USUAL_PLAYERS);
  lobby.shared = shared && tableOf(lobby.wish.deal);
}
