// What every game is set up with: its rules, its cards, who plays, and the help.

import { Refusal, ask } from '../app/backend.js';
import { isSame, titleOf } from '../app/log.js';
import { t } from '../app/messages.js';
import { attempt, notify } from '../app/notices.js';
import { state, update } from '../app/store.js';
import { picture, suspectLook } from '../art/pictures.js';
import { presets } from '../keeping/presets.js';
import { editionChoiceOf } from '../setup/form.js';
import { chips, oneOf } from '../ui/chips.js';
import { plainChoices, select } from '../ui/controls.js';
import { h } from '../ui/dom.js';

export const USUAL_PLAYERS = 3;
const WITHOUT_OWN_RULES = { house: undefined, tables: undefined };

/** From `most` down. @returns {Choice[]} */
export const helpLevels = (most = 'hints') =>
  [
    { name: 'hints', title: t('play-help-hints') },
    { name: 'grid', title: t('play-help-grid') },
    { name: 'pencil', title: t('play-help-pencil') },
  ].slice(['hints', 'grid', 'pencil'].indexOf(most));

/** @param {Play['help']} current @param {(help: Play['help']) => unknown} choose */
export const helpChoice = (current, choose, most = 'hints') =>
  oneOf(t('play-help'), helpLevels(most), current, choose);

/** Makes the table one that the rules can seat. @param {PageStart} start @param {PlayDeal} deal @param {number} wanted */
export async function seated(start, deal, wanted) {
  const seating = await ask('seating', deal);
  const [players = 1] = [...seating.sizes].sort(
    (a, b) => Math.abs(a - wanted) - Math.abs(b - wanted),
  );
  const bots = Array.from(
    { length: players - 1 },
    (_, seat) => deal.bots[seat] ?? deal.bots.at(-1) ?? start.opponents[0].name,
  );
  const character =
    seating.characters.find((name) => name === deal.character) ?? seating.characters[0] ?? null;
  return { seating, deal: { ...deal, bots, character } };
}

/** @param {Partial<Lobby>} changes */
export const changeLobby = (changes) =>
  state.lobby && update({ lobby: { ...state.lobby, ...changes } });

/** A choice that the library refuses is told, and not taken. @param {Lobby} lobby @param {Partial<PlayDeal>} changes */
async function changeTable(
  { start, deal: old, seating },
  changes,
  players = seating.hasRivals ? old.bots.length + 1 : USUAL_PLAYERS,
) {
  const deal = { ...old, ...changes };
  // A link's house rules and tables may not suit another game.
  if (deal.rules !== old.rules || !isSame(deal.edition, old.edition))
    Object.assign(deal, WITHOUT_OWN_RULES);
  if (!seating.hasRivals) deal.bots = [];
  changeLobby(await seated(start, deal, players));
}

/** An edition without a board is played under the first rules that take it. @param {Lobby} lobby @param {EditionFile} edition */
async function chooseEdition(lobby, edition) {
  const wanted = lobby.deal.rules;
  for (const rules of [wanted, ...lobby.start.rules.map(({ name }) => name)]) {
    const refusal = await changeTable(lobby, { edition, rules }).catch((error) => error);
    if (refusal && !(refusal instanceof Refusal)) throw refusal;
    if (refusal) continue;
    if (rules !== wanted)
      notify('done', t('play-other-rules', { rules: titleOf(lobby.start.rules, rules) }));
    return;
  }
  throw new Error(t('play-unplayable'));
}

/** @param {Lobby} lobby */
export const rulesChoice = (lobby) =>
  oneOf(t('play-game'), lobby.start.rules, lobby.deal.rules, (rules) =>
    attempt(() => changeTable(lobby, { rules })),
  );

/** @param {Lobby} lobby @param {string} legend */
export const sizeChoice = (lobby, legend) =>
  oneOf(
    legend,
    plainChoices(lobby.seating.sizes.map(String)),
    String(lobby.deal.bots.length + 1),
    (size) => attempt(() => changeTable(lobby, {}, Number(size))),
  );

/** @param {PageStart} start @returns {Choice[]} */
export const opponentChoices = ({ opponents }) =>
  opponents.map(({ name, title, about }) => ({
    name,
    title: about ? `${title}: ${about}` : title,
  }));

/** Who sits in a seat after the first. @param {Lobby} lobby @param {number} place From 0. @param {string} title */
export function rivalChoice({ start, deal }, place, title) {
  const known = opponentChoices(start);
  const bot = deal.bots[place];
  return select(
    title,
    known.some(({ name }) => name === bot) ? known : [...known, ...plainChoices([bot])],
    bot,
    (name) =>
      changeLobby({
        deal: { ...deal, bots: deal.bots.map((other, index) => (index === place ? name : other)) },
      }),
  );
}

/** @param {string} legend @param {{card: string, art?: string | null, place: number}[]} suspects @param {string | null | undefined} current @param {(card: string) => unknown} choose */
export function suspectChoice(legend, suspects, current, choose) {
  const looks = new Map(suspects.map(({ card, art, place }) => [card, suspectLook(art, place)]));
  return (
    suspects.length > 0 &&
    chips(legend, {
      options: [...looks.keys()],
      isOn: (card) => card === current,
      choose,
      label: (card) => [picture(looks.get(card)), h('span', {}, card)],
      more: () => ({ class: 'chip character' }),
      layout: 'thirds',
    })
  );
}

/** @param {Lobby} lobby */
export function deckChoice(lobby) {
  const { edition } = lobby.deal;
  const decks = [
    ...lobby.start.editions.map((one) => ({
      edition: one.name,
      title: editionChoiceOf(one).title,
    })),
    ...presets().decks.map((deck) => ({ edition: deck, title: deck.name })),
  ];
  const all = decks.some((deck) => isSame(deck.edition, edition))
    ? decks
    : [...decks, { edition, title: t('play-linked-deck') }];
  const current = String(all.findIndex((deck) => isSame(deck.edition, edition)));
  return select(
    t('play-deck'),
    all.map(({ title }, index) => ({ name: String(index), title })),
    current,
    (index) => attempt(() => chooseEdition(lobby, all[Number(index)].edition)),
  );
}
