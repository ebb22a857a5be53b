// Opening a table, or finding one by its code.

import { t } from '../app/messages.js';
import { goTo } from '../app/navigation.js';
import { attempt, notify } from '../app/notices.js';
import { state, update } from '../app/store.js';
import { IS_STATIC } from '../config.js';
import { idOfCode } from '../keeping/tables.js';
import {
  USUAL_PLAYERS,
  changeLobby,
  deckChoice,
  helpLevels,
  rivalChoice,
  rulesChoice,
  seated,
  sizeChoice,
} from '../play/choosing.js';
import { usualDeal } from '../play/lobby.js';
import { oneOf } from '../ui/chips.js';
import { button, dropdown, field, mainButton, plainChoices, remark } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { halves } from '../ui/frames.js';
import { beginPassed } from './passing.js';
import { openRemoteTable } from './remote.js';

/** A seat for a person, as the library names it. */
export const OPEN_SEAT = 'open';

/** The choices for a seat start with a person. @param {PageStart} start @returns {PageStart} */
export const withPeople = (start) => ({
  ...start,
  rules: start.rules.filter(({ name }) => !start.soloRules.includes(name)),
  opponents: [
    { name: OPEN_SEAT, title: t('together-person'), about: null },
    ...start.opponents.map((bot) => ({
      ...bot,
      title: t('together-bot', { bot: bot.title }),
      about: null,
    })),
  ],
});

/** @param {PageStart} all */
export async function openPartyForm(all) {
  const start = withPeople(all);
  const { deal, seating } = await seated(start, usualDeal(start), USUAL_PLAYERS);
  const party = { isOnOnePhone: IS_STATIC, people: [], code: '' };
  if (state.address.screen === 'together')
    update({ lobby: { start, deal, seating, help: 'hints', party } });
}

/** @param {Party} party @param {Partial<Party>} changes */
const changeParty = (party, changes) => changeLobby({ party: { ...party, ...changes } });

/** @param {Party} party */
function codeField(party) {
  const join = () =>
    party.code.trim() ? goTo(idOfCode(party.code)) : notify('error', t('together-type-the-code'));
  return h(
    'div',
    { class: 'code-row' },
    field(t('together-code-field'), party.code, (code) => changeParty(party, { code }), {
      autocapitalize: 'characters',
      spellcheck: 'false',
      onkeydown: ({ key }) => key === 'Enter' && join(),
    }),
    button(t('together-join'), join),
  );
}

/** One who will hold the phone. @param {Lobby} lobby @param {Party} party @param {number} seat */
function personFields({ seating }, party, seat) {
  const { name = '', suspect = '', help = 'hints' } = party.people[seat] ?? {};
  /** @param {Partial<Newcomer>} changes */
  const change = (changes) =>
    changeParty(party, {
      people: Object.assign([...party.people], { [seat]: { ...party.people[seat], ...changes } }),
    });
  const number = seat + 1;
  const suspects = [
    { name: '', title: t('together-any-suspect') },
    ...plainChoices(seating.characters),
  ];
  return [
    field(t('together-name-of', { number }), name, (typed) => change({ name: typed })),
    h(
      'div',
      { class: 'pair' },
      seating.characters.length > 0 &&
        dropdown(suspects, suspect, (chosen) => change({ suspect: chosen || undefined }), {
          'aria-label': t('together-suspect-of', { number }),
        }),
      dropdown(helpLevels(), help, (level) => change({ help: /** @type {HelpLevel} */ (level) }), {
        'aria-label': t('together-help-of', { number }),
      }),
    ),
  ];
}

/** @param {Lobby} lobby @param {Party} party */
const seatChoices = (lobby, party) =>
  [OPEN_SEAT, ...lobby.deal.bots].map((who, seat) => [
    seat > 0 && rivalChoice(lobby, seat - 1, t('together-seat', { number: seat + 1 })),
    party.isOnOnePhone && who === OPEN_SEAT && personFields(lobby, party, seat),
  ]);

/** @param {Lobby} lobby @param {Party} party */
async function begin({ deal, help, seating }, { isOnOnePhone, people }) {
  const plan = { rules: deal.rules, edition: deal.edition, seats: [OPEN_SEAT, ...deal.bots] };
  if (!isOnOnePhone) return goTo(await openRemoteTable({ ...plan, help }), { replaces: true });
  const wishes = plan.seats.flatMap((who, seat) =>
    who === OPEN_SEAT ? [{ ...people[seat], seat }] : [],
  );
  const chosen = wishes.map(({ suspect }) => suspect);
  const free = seating.characters.filter((suspect) => !chosen.includes(suspect));
  const newcomers = wishes.map(({ name, suspect = '', help: level, seat }) => ({
    name: name?.trim() || t('together-seat', { number: seat + 1 }),
    suspect: seating.characters.includes(suspect) ? suspect : free.shift(),
    help: level,
  }));
  goTo(await beginPassed(plan, newcomers), { replaces: true });
}

/** @param {Lobby} lobby @param {Party} party @returns {Parts} */
export function partyParts(lobby, party) {
  const ways = [
    { name: 'own', title: t('together-own-phones'), about: t('together-own-phones-about') },
    { name: 'one', title: t('together-one-phone'), about: t('together-one-phone-about') },
  ];
  const body = halves(
    [
      IS_STATIC
        ? remark(t('together-needs-server'))
        : [
            codeField(party),
            h('h2', {}, t('together-or-open')),
            oneOf(t('together-which-phones'), ways, party.isOnOnePhone ? 'one' : 'own', (way) =>
              changeParty(party, { isOnOnePhone: way === 'one' }),
            ),
          ],
      rulesChoice(lobby),
      deckChoice(lobby),
    ],
    [
      sizeChoice(lobby, t('together-players')),
      seatChoices(lobby, party),
      !party.isOnOnePhone && mostHelpChoice(lobby.help, (help) => changeLobby({ help })),
    ],
  );
  return {
    title: t('home-together'),
    body,
    foot: mainButton({
      label: party.isOnOnePhone ? t('play-deal') : t('together-open'),
      act: () => state.awaited === 0 && attempt(() => begin(lobby, party)),
    }),
  };
}

/** @param {HelpLevel} current @param {(most: HelpLevel) => unknown} choose */
export const mostHelpChoice = (current, choose) =>
  oneOf(t('together-most-help'), helpLevels(), current, choose);
