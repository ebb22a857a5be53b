// The buttons for my moves. The library says which are allowed.

import { chooseCard, chooseWay, nameCards, openHint } from './choosing.js';
import { openEnding, rematch } from './ending.js';
import { openReview } from './review.js';

/** @typedef {import('./playing.js').Playing} Playing @typedef {import('./stage.js').Move} Move */

/** @param {Playing} playing @param {string[]} rooms */
const suggest = (playing, rooms) =>
  nameCards({ verb: 'Suggest', view: playing.view, rooms }, (cards) =>
    playing.act({ suggest: cards }),
  );

/** @param {Playing} playing @param {string} verb */
function accuse(playing, verb) {
  const remark = playing.table.isSolo ? '' : 'If it is wrong, you are out.';
  nameCards({ verb, view: playing.view, remark }, (cards) => playing.act({ accuse: cards }));
}

/** What the big button does. @param {Playing} playing @param {PlayChoices | null} choices @returns {Move} */
function usualMove(playing, choices) {
  /** @param {PlayAction} action */
  const act = (action) => playing.act(action);
  if (choices?.show.length)
    return { label: 'Show a card…', act: () => chooseCard(playing.table, choices.show, act) };
  if (choices?.roll) return { label: 'Roll', act: () => act('roll') };
  if (choices?.go.length) return { label: 'Go to…', act: () => chooseWay(choices.go, act) };
  if (choices?.suggest.length)
    return { label: 'Suggest…', act: () => suggest(playing, choices.suggest) };
  if (choices?.end) return { label: 'End turn', act: () => act('end') };
  return { label: 'Wait…', act: null };
}

/** @param {Playing} playing @returns {(Move | false)[]} */
const afterwards = (playing) => [
  false,
  false,
  { label: 'Result', act: () => openEnding(playing) },
  { label: 'Review', act: () => openReview(playing.table.view) },
  { label: 'Rematch', act: () => rematch(playing) },
];

/** @param {Playing} playing @returns {(Move | false)[]} */
export function movesOf(playing) {
  const { table, play, isBusy } = playing;
  if (table.ending) return afterwards(playing);
  const choices = isBusy ? null : table.choices;
  const verb = table.isSolo ? 'Guess' : 'Accuse';
  const hasPassages = table.board?.places.some(({ passage }) => passage) ?? false;
  const rooms = choices?.suggest ?? [];
  const hint = () => openHint(playing.play.save, (action) => playing.act(action));
  return [
    play.help === 'hints' && { label: 'Hint', act: choices && hint },
    { label: verb, act: choices?.accuse && (() => accuse(playing, verb)) },
    hasPassages && {
      label: 'Passage',
      act: Boolean(choices?.passage) && (() => playing.act('passage')),
    },
    table.board !== null && {
      label: 'Suggest',
      act: rooms.length > 0 && (() => suggest(playing, rooms)),
    },
    usualMove(playing, choices),
  ];
}
