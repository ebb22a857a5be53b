// Choosing a game against bots.

import { isSame } from '../app/log.js';
import { t } from '../app/messages.js';
import { watchScreen } from '../app/navigation.js';
import { attempt } from '../app/notices.js';
import { state, update } from '../app/store.js';
import { listPlays } from '../keeping/plays.js';
import * as storage from '../keeping/storage.js';
import { field, fold, mainButton, remark } from '../ui/controls.js';
import { halves } from '../ui/frames.js';
import {
  USUAL_PLAYERS,
  changeLobby,
  deckChoice,
  helpChoice,
  helpLevels,
  rivalChoice,
  rulesChoice,
  seated,
  sizeChoice,
  suspectChoice,
} from './choosing.js';
import { randomSeed } from './links.js';
import { dealGame } from './opening.js';

const LAST_WISH = 'clue/draft/play';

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
  const suspects = characters.map((card, place) => ({ card, place, art: portraits?.[place] }));
  return suspectChoice(t('play-who-will-you-be'), suspects, deal.character, (character) =>
    changeLobby({ deal: { ...deal, character } }),
  );
}

/** @param {Lobby} lobby */
const rivalChoices = (lobby) =>
  lobby.seating.hasRivals && [
    sizeChoice(lobby, t('play-players')),
    lobby.deal.bots.map((_, place) =>
      rivalChoice(lobby, place, t('play-rival', { number: place + 1 })),
    ),
  ];

/** @param {Lobby} lobby @returns {Parts} */
export function lobbyParts(lobby) {
  const { deal, help, seating } = lobby;
  const body = halves(
    [rulesChoice(lobby), remark(seating.house), characterChoice(lobby)],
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

/** @param {PageStart} start @returns {PlayDeal} */
export const usualDeal = ({ usualRules, editions }) => ({
  rules: usualRules,
  edition: editions[0].name,
  bots: [],
  character: null,
  seed: '',
});

/** @param {PageStart} start @param {PlayDeal} [linked] */
export async function openLobby(start, linked) {
  const isLeft = watchScreen();
  const last = storage.readJson(LAST_WISH);
  const wanted = linked ?? (Array.isArray(last?.deal?.bots) ? last.deal : usualDeal(start));
  const { deal, seating } = await seated(
    start,
    wanted,
    wanted.bots.length > 0 ? wanted.bots.length + 1 : USUAL_PLAYERS,
  );
  const help = helpLevels().some(({ name }) => name === last?.help) ? last.help : 'hints';
  if (!isLeft()) update({ lobby: { start, deal, seating, help, shared: linked && tableOf(deal) } });
}
