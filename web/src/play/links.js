// Links to a deal or a puzzle. Each carries its cards, in a form that gives none away at a glance.

import { t } from '../app/messages.js';
import { attempt } from '../app/notices.js';
import { copyText } from '../keeping/files.js';
import { field, mainButton } from '../ui/controls.js';
import { h } from '../ui/dom.js';

/** Short enough to type again. */
const SEEDS = 1_000_000_000;

export const randomSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0] % SEEDS);

/** @param {PlayDeal} deal */
export function dealAddress({
  rules,
  edition,
  bots,
  character,
  seed,
  house,
  tables,
  layout,
  first,
  seat,
}) {
  const deck = typeof edition === 'string' ? { edition } : { deck: JSON.stringify(edition) };
  const parts = {
    rules,
    ...deck,
    bots: bots.join(' '),
    as: character,
    seed,
    first,
    seat,
    house: JSON.stringify(house),
    tables: JSON.stringify(tables),
    cards: layout,
  };
  const given = Object.entries(parts).filter(([, value]) => value !== undefined && value !== null);
  return `deal?${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}`;
}

/** The library checks it when it deals. @param {Query} query @returns {PlayDeal} */
export function dealIn(query) {
  const asked = new URLSearchParams(query);
  /** @param {string} key */
  const parsed = (key) => {
    try {
      return JSON.parse(asked.get(key) ?? 'null') ?? undefined;
    } catch {
      throw new Error(t('play-damaged-link'));
    }
  };
  const edition = asked.get('edition') ?? parsed('deck');
  if (!edition) throw new Error(t('play-damaged-link'));
  return {
    rules: asked.get('rules') ?? '',
    edition,
    bots: asked.get('bots')?.split(' ') ?? [],
    character: asked.get('as') || null,
    seed: asked.get('seed') ?? '',
    house: parsed('house'),
    tables: parsed('tables'),
    layout: asked.get('cards') ?? undefined,
    // A link of version 1 has only the seed, and in its game whoever opens it starts.
    first: parsed('first') ?? 0,
    seat: parsed('seat'),
  };
}

/** @param {string} address @param {string} about */
export function linkToShare(address, about) {
  const link = new URL(`#${address}`, location.href).href;
  return [
    h('p', {}, about),
    field(t('play-link'), link, () => {}, { readonly: true }),
    mainButton({ label: t('play-copy-link'), act: () => attempt(() => copyText(link)) }),
  ];
}
