// Opens what the address names. Deals and puzzles have addresses that can be shared.

import { openLobby } from './lobby.js';
import { openPlay } from './playing.js';
import { listPlays } from './plays.js';
import { openPuzzle } from './puzzle.js';
import { list } from './records.js';
import { openGame } from './session.js';
import { dealIn } from './share.js';

export async function openAddress() {
  const [kind, query] = location.hash.slice(1).split('?');
  const asked = new URLSearchParams(query);
  if (kind === 'home') return;
  if (kind === 'puzzle')
    return openPuzzle(
      Number(asked.get('grade')),
      asked.get('seed') ?? '',
      asked.get('clues') || undefined,
    );
  if (kind === 'deal') return openLobby(dealIn(asked));
  const kept = [
    ...list().map(({ id, game }) => ({ id, saved: game.saved, open: openGame })),
    ...listPlays().map(({ id, play }) => ({ id, saved: play.saved, open: openPlay })),
  ].sort((a, b) => b.saved - a.saved);
  const found = kept.find(({ id }) => id === kind) ?? kept[0];
  await found?.open(found.id);
}
