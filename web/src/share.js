// Links to a deal or a puzzle. They hold a seed, and no card.

import { button, field, fill, h } from './dom.js';
import { attempt, notify } from './notices.js';
import { openSheet } from './sheet.js';

/** Short enough to type again. */
const SEEDS = 1_000_000_000;

export const randomSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0] % SEEDS);

/** @param {number} grade @param {string} seed */
export const puzzleAddress = (grade, seed) =>
  `puzzle?${new URLSearchParams({ grade: String(grade), seed })}`;

/** @param {PlayDeal} deal */
export function dealAddress({ rules, edition, bots, character, seed }) {
  /** @type {Record<string, string>} */
  const deck = typeof edition === 'string' ? { edition } : { deck: JSON.stringify(edition) };
  return `deal?${new URLSearchParams({ rules, ...deck, bots: bots.join(' '), as: character ?? '', seed })}`;
}

/** The library checks it when it deals. @param {URLSearchParams} asked @returns {PlayDeal} */
export function dealIn(asked) {
  let edition = asked.get('edition');
  try {
    edition ??= JSON.parse(asked.get('deck') ?? '');
  } catch {
    throw new Error('This link to a deal is damaged: it names no deck.');
  }
  return {
    rules: asked.get('rules') ?? '',
    edition: edition ?? '',
    bots: asked.get('bots')?.split(' ') ?? [],
    character: asked.get('as') || null,
    seed: asked.get('seed') ?? '',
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
