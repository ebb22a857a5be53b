// The kinds of entry, as a player would tell them.

import { playerNames } from '../app/log.js';
import { t } from '../app/messages.js';
import { myOffer } from './accusing.js';
import { finishEntry, setDraft } from './actions.js';
import { byAnother } from './draft.js';

/**
 * `who` is the question for a kind that starts with nobody chosen. The others start with whoever is in turn.
 * @returns {Record<string, {title: string, cards: 'each' | 'one' | 'any' | 'room' | 'none', who?: string, anyHolder?: true}>}
 */
export const entryKinds = () => ({
  suggest: { title: t('entry-kind-suggest'), cards: 'each' },
  accuse: { title: t('entry-kind-accuse'), cards: 'each' },
  reveal: {
    title: t('entry-kind-reveal'),
    cards: 'one',
    who: t('entry-whose-card'),
    anyHolder: true,
  },
  revealToAll: { title: t('entry-kind-reveal-to-all'), cards: 'one', who: t('entry-whose-card') },
  hand: { title: t('entry-kind-hand'), cards: 'any', who: t('entry-whose-hand') },
  lacks: { title: t('entry-kind-lacks'), cards: 'any', who: t('entry-who-lacks'), anyHolder: true },
  has_one: {
    title: t('entry-kind-has-one'),
    cards: 'any',
    who: t('entry-who-has-one'),
    anyHolder: true,
  },
  unheld: { title: t('entry-kind-unheld'), cards: 'any' },
  ask: { title: t('entry-kind-ask'), cards: 'any' },
  peek: { title: t('entry-kind-peek'), cards: 'none', who: t('entry-who-peeked') },
  out: { title: t('entry-kind-out'), cards: 'none', who: t('entry-who-is-out') },
  move: { title: t('entry-kind-move'), cards: 'room', who: t('entry-who-moved') },
});

/** A card that all saw is a card that I saw, with the others as witnesses. @param {PageView} view @param {Draft} draft */
export const kindOf = (view, { type, seenBy }) =>
  type === 'reveal' && playerNames(view.log).every((name) => seenBy.includes(name))
    ? 'revealToAll'
    : type;

/** @param {Form} form @param {Draft['type']} type @param {string} who @param {string[]} cards */
function withOffer({ view }, type, who, cards) {
  const isMine = type === 'accuse' && who === view.log.me && cards.length === 0;
  return (isMine && myOffer()?.cards) || cards;
}

/** @param {Form} form @param {string} kind */
export function chooseKind(form, kind) {
  const {
    view,
    entry: { draft: old },
  } = form;
  const kinds = entryKinds();
  const type = /** @type {Draft['type']} */ (kind === 'revealToAll' ? 'reveal' : kind);
  const who = kinds[kind].who ? '' : kinds[old.type].who ? view.next : old.who;
  const namesOneOfEach = [kind, old.type].every((one) => kinds[one].cards === 'each');
  setDraft(form, {
    type,
    who,
    cards: withOffer(form, type, who, namesOneOfEach ? old.cards : []),
    seenBy: kind === 'revealToAll' ? playerNames(view.log) : [],
    // A question often goes to one player only.
    isListed: type === 'ask' || (old.type === 'ask' ? view.form.listsAnswers : old.isListed),
  });
}

/** @param {Form} form @param {string} who */
export function chooseWho(form, who) {
  const { draft } = form.entry;
  const changes = {
    ...byAnother(draft, who),
    cards: withOffer(form, draft.type, who, draft.cards),
  };
  (draft.type === 'reveal' ? finishEntry : setDraft)(
    { ...form, entry: { ...form.entry, hasWho: true } },
    changes,
  );
}
