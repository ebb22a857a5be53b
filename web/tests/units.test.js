// The parts that need no browser.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hashOf, parseAddress, screenKey } from '../src/app/address.js';
import { formatMessage } from '../src/app/messages.js';
import { withMark, withNewNames } from '../src/grid/marks.js';
import { continues, isSameGame, otherGames } from '../src/keeping/copies.js';
import { playIn } from '../src/keeping/plays.js';
import { cardsIn } from '../src/setup/deck.js';
import { followNames, seatFor, sizeChoices } from '../src/setup/plan.js';
import { carriedOut, withEntry, withRedo, withUndo } from '../src/table/waiting.js';

test('an address is read as it was written, and only its screen has to be opened', () => {
  const address = {
    screen: 'puzzle',
    tab: 'grid',
    query: { seed: '7', sheet: 'why', card: 'A & B?' },
  };
  assert.deepEqual(parseAddress(hashOf(address)), address);
  assert.equal(screenKey(address), '#puzzle?seed=7');
});

test('a message chooses by the exact number, then by its plural, and else has its default', () => {
  const parts = [
    {
      variable: 'n',
      variants: { 0: ['none'], one: ['a card'], yes: ['so'], '*': [{ variable: 'n' }, '!'] },
    },
  ];
  const told = [0, 1, 5, true, 'constructor'].map((n) => formatMessage(parts, { n }));
  assert.deepEqual(told, ['none', 'a card', '5!', 'so', 'constructor!']);
});

test('a mark replaces its opposite, and rubs out itself', () => {
  const has = { card: 'Rope', holder: 'Bob', has: true };
  assert.deepEqual(withMark([{ ...has, has: false }], has), [has]);
  assert.deepEqual(withMark([has], has), []);
});

test('logs are one game if they start alike, and a rematch is another', () => {
  const log = (...cards) => ({ players: ['Ann', 'Bob'], events: cards.map((card) => ({ card })) });
  assert.ok(isSameGame(log(1, 2, 3, 4), log(1, 2, 3, 5)) && isSameGame(log(1), log(1, 2)));
  assert.ok(!isSameGame(log(), log()) && !isSameGame(log(1, 2), log(1, 3)));
  assert.ok(continues(log(1, 2), log(1)) && !continues(log(1), log(1, 2)));
  assert.deepEqual(otherGames([log(1, 2), log(7, 8), log(7)], log(1)), [log(7, 8)]);
});

test('a played game of version 1 keeps its outcome, and loses its English', () => {
  const old = { version: 1, save: '{}', notes: [], title: 'speed rules', story: ['You roll 7.'] };
  const outcomes = [undefined, 'You win, as the last player left!', 'You lose: Bob has solved it.'];
  assert.deepEqual(
    outcomes.map((outcome) => playIn({ ...old, outcome }).hasWon),
    [undefined, true, false],
  );
  assert.doesNotMatch(JSON.stringify(playIn(old)), /roll|rules/);
});

test('cards are parted by lines or any separator, but a known name stays whole', () => {
  assert.deepEqual(cardsIn({ whole: ['Up, Up'] }, 'A; B，C\n\nUp, Up'), ['A', 'B', 'C', 'Up, Up']);
});

test('a name takes its player to another seat, and sizes stay near an even deal', () => {
  const seats = ['Ann', 'Bob'].map((name) => seatFor(name, 'Ann'));
  [seats[0].name, seats[1].name] = ['bob', 'Ann'];
  followNames(seats);
  assert.deepEqual(
    seats.map(({ was, isMe }) => [was, isMe]),
    [
      ['Bob', false],
      ['Ann', true],
    ],
  );
  assert.deepEqual(sizeChoices([4, 5], '9'), ['3', '4', '5', '6', '9']);
});

test('entries, undo and redo give the same game however long they wait', () => {
  // A stand-in for the library, whose steps are whole logs.
  const answer = (game) => {
    const [command, ...waiting] = game.waiting;
    const log = (command.undo ?? command.redo)?.log ?? [...game.log, command.put];
    return carriedOut({ ...game, waiting }, command, { log, back: { log: game.log } });
  };
  const settle = (game) => (game.waiting.length > 0 ? settle(answer(game)) : game);
  const taps = [(game, put) => withEntry(game, { put }), withUndo, withRedo];
  const LENGTH = 6;
  for (let plan = 0; plan < 6 ** LENGTH; plan++) {
    let quick = { log: [], undo: [], redo: [], waiting: [] };
    let slow = quick;
    for (let step = 0; step < LENGTH; step++) {
      const choice = Math.floor(plan / 6 ** step) % 6;
      quick = settle(taps[choice % 3](quick, step) ?? quick);
      slow = taps[choice % 3](slow, step) ?? slow;
      if (choice >= 3 && slow.waiting.length > 0) slow = answer(slow);
    }
    assert.deepEqual(settle(slow).log, quick.log, plan.toString(6));
  }
});

test('pencil marks follow a player who is renamed, and stay for an undo', () => {
  const [rope, hall] = [
    { card: 'Rope', holder: 'Bob', has: true },
    { card: 'Hall', holder: 'Cat', has: false },
  ];
  const renamed = [
    ['Bob', 'Rob'],
    ['Cat', 'Cat'],
  ];
  assert.deepEqual(withNewNames([rope, hall], renamed), [rope, hall, { ...rope, holder: 'Rob' }]);
});
