// Choosing a game to play.

import { Refusal, ask } from '../app/backend.js';
import { isSame, titleOf } from '../app/log.js';
import { t } from '../app/messages.js';
import { attempt, notify } from '../app/notices.js';
import { state, update } from '../app/store.js';
import { picture, suspectLook } from '../art/pictures.js';
import { listPlays } from '../keeping/plays.js';
import { presets } from '../keeping/presets.js';
import * as storage from '../keeping/storage.js';
import { editionChoiceOf } from '../setup/form.js';
import { chips, oneOf } from '../ui/chips.js';
import { field, fold, mainButton, plainChoices, remark, select } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { halves } from '../ui/frames.js';
import { randomSeed } from './links.js';
import { dealGame } from './opening.js';

const LAST_WISH = 'clue/draft/play';
const USUAL_PLAYERS = 3;
const WITHOUT_OWN_RULES = { house: undefined, tables: undefined };

/** @returns {Choice[]} */
const helpLevels = () => [
  { name: 'hints', title: t('play-help-hints') },
  { name: 'grid', title: t('play-help-grid') },
  { name: 'pencil', title: t('play-help-pencil') },
];

/** @param {Play['help']} current @param {(help: Play['help']) => unknown} choose */
export const helpChoice = (current, choose) => oneOf(t('play-help'), helpLevels(), current, choose);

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

/** Makes the table one that the rules can seat. @param {PageStart} start @param {PlayDeal} deal @param {number} wanted */
async function seated(start, deal, wanted) {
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
const changeLobby = (changes) => state.lobby && update({ lobby: { ...state.lobby, ...changes } });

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
async function dealCards({ deal, help, shared }) {
  if (!/^\d*$/.test(deal.seed)) throw new Error(t('play-bad-seed'));
  // The lobby cannot set a link's own rules, so it does not offer them again.
  if (!deal.house && !deal.tables)
    storage.write(LAST_WISH, JSON.stringify({ help, deal: redealt(deal, '') }));
  const isAsShared = deal.seed && isSame(tableOf(deal), shared);
  await dealGame(isAsShared ? deal : redealt(deal, deal.seed || randomSeed()), {
    help,
    pace: listPlays()[0]?.play.pace ?? 'normal',
  });
}

/** @param {Lobby} lobby */
function characterChoice({ start, deal, seating: { characters } }) {
  const portraits = start.editions.find(({ name }) => name === deal.edition)?.portraits;
  const look = (/** @type {string} */ name) =>
    suspectLook(portraits?.[characters.indexOf(name)], characters.indexOf(name));
  return (
    characters.length > 0 &&
    chips(t('play-character'), {
      options: characters,
      isOn: (name) => name === deal.character,
      choose: (character) => changeLobby({ deal: { ...deal, character } }),
      label: (name) => [picture(look(name)), h('span', {}, name)],
      more: () => ({ class: 'chip character' }),
      layout: 'thirds',
    })
  );
}

/** @param {Lobby} lobby */
function rivalChoices(lobby) {
  const { start, deal, seating } = lobby;
  const known = start.opponents.map(({ name, title, about }) => ({
    name,
    title: `${title}: ${about}`,
  }));
  /** @param {string} bot @param {number} seat */
  const rival = (bot, seat) =>
    select(
      t('play-rival', { number: seat + 1 }),
      known.some(({ name }) => name === bot) ? known : [...known, ...plainChoices([bot])],
      bot,
      (name) =>
        changeLobby({
          deal: { ...deal, bots: deal.bots.map((other, index) => (index === seat ? name : other)) },
        }),
    );
  return (
    seating.hasRivals && [
      oneOf(
        t('play-players'),
        plainChoices(seating.sizes.map(String)),
        String(deal.bots.length + 1),
        (size) => attempt(() => changeTable(lobby, {}, Number(size))),
      ),
      deal.bots.map(rival),
    ]
  );
}

/** @param {Lobby} lobby */
function deckChoice(lobby) {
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

/** @param {Lobby} lobby @returns {Parts} */
export function lobbyParts(lobby) {
  const { start, deal, help, seating } = lobby;
  const body = halves(
    [
      oneOf(t('play-game'), start.rules, deal.rules, (rules) =>
        attempt(() => changeTable(lobby, { rules })),
      ),
      remark(seating.house),
      characterChoice(lobby),
    ],
    [
      helpChoice(help, (level) => changeLobby({ help: level })),
      rivalChoices(lobby),
      fold(
        t('play-more'),
        deckChoice(lobby),
        field(
          t('play-seed'),
          deal.seed,
          (seed) => changeLobby({ deal: { ...deal, seed: seed.trim() } }),
          { inputmode: 'numeric', placeholder: t('play-any-seed') },
        ),
      ),
    ],
  );
  return {
    title: t('home-play'),
    body,
    foot: mainButton({
      label: t('play-deal'),
      act: () => state.awaited === 0 && attempt(() => dealCards(lobby)),
    }),
  };
}

/** @param {PageStart} start @param {PlayDeal} [linked] */
export async function openLobby(start, linked) {
  const { screen } = state.address;
  const usual = {
    rules: start.usualRules,
    edition: start.editions[0].name,
    bots: [],
    character: null,
    seed: '',
  };
  const last = storage.readJson(LAST_WISH);
  const wanted = linked ?? (Array.isArray(last?.deal?.bots) ? last.deal : usual);
  const { deal, seating } = await seated(
    start,
    wanted,
    wanted.bots.length > 0 ? wanted.bots.length + 1 : USUAL_PLAYERS,
  );
  const help = helpLevels().some(({ name }) => name === last?.help) ? last.help : 'hints';
  if (state.address.screen === screen)
    update({ lobby: { start, deal, seating, help, shared: linked && tableOf(deal) } });
}
