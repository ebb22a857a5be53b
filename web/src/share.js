// Links to a deal or a puzzle. Each carries its cards, in a form that gives none away at a glance.

import { button, field, fill, h } from './dom.js';
import { attempt, notify } from './notices.js';
import { openSheet } from './sheet.js';

/** Short enough to type again. */
const SEEDS = 1_000_000_000;

export const randomSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0] % SEEDS);

/** @param {Pick<Attempt, 'grade' | 'seed' | 'clues'>} puzzle */
export const puzzleAddress = ({ grade, seed, clues = '' }) =>
  `puzzle?${new URLSearchParams({ grade: String(grade), seed, clues })}`;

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

/** The library checks it when it deals. @param {URLSearchParams} asked @returns {PlayDeal} */
export function dealIn(asked) {
  /** @param {string} key */
  const parsed = (key) => {
    try {
      return JSON.parse(asked.get(key) ?? 'null') ?? undefined;
    } catch {
      throw new Error('This link is damaged, or was cut short. Ask for it again.');
    }
  };
  const edition = asked.get('edition') ?? parsed('deck');
  if (!edition) throw new Error('This link to a deal is damaged: it names no deck.');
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

/** @param {string} title @param {string} address @param {string} remark */
export function openShare(title, address, remark) {
  const link = new URL(`#${address}`, location.href).href;
  const { body } = openSheet(title);
  const copy = async () => {
    body.querySelector('input')?.select();
    // A page that is served over plain HTTP gets no clipboard.
    if (!navigator.clipboard) throw new Error('The link is selected. Copy it from there.');
    await navigator.clipboard.writeText(link);
    notify('done', 'The link is copied.');
  };
  fill(
    body,
    h('p', {}, remark),
    field('Link', link, () => {}, { readonly: true }),
    button('Copy the link', () => attempt(copy), { class: 'primary' }),
  );
}
