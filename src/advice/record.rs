//! How well a supposed deal explains one rival's choices, under each habit.

use rand::{Rng, RngExt};

use super::Ideas;
use super::habits::{self, ALL_FOCUSED, FIRST_DEDUCING_STYLE, Mixture, PRIOR, STYLES, normalise};
use super::knowledge::{Knowledge, View};
use crate::game::{Card, CardSet, Cells, Event, Holder, Log, Reply};

/// The chance that a player who could accuse with certainty does not.
const OVERLOOKS_WIN: f64 = 0.02;
/// The chance that a player who tends to show the same card again shows a new one.
const FORGETS_SHOWN: f64 = 0.03;
/// Only so many of a rival's latest suggestions are weighed, which bounds the work.
const MEMORY: usize = 40;

/// What the whole table saw, as it bears on one rival.
enum Moment {
    /// Another player showed somebody else one of these cards.
    Showed(Holder, CardSet),
    /// This player showed the rival one of these cards.
    ShowedRival(Holder, CardSet),
    /// The rival showed the viewer a card out of these, having shown `before`.
    RivalShowed {
        card: Card,
        among: CardSet,
        before: CardSet,
    },
    Named {
        cards: CardSet,
        view: Box<View>,
    },
    /// The rival's turn ended without an accusation.
    HeldBack {
        unrefuted: Option<CardSet>,
        unheld: CardSet,
    },
}

/// One rival's part in the game.
pub struct Record {
    pub rival: Holder,
    moments: Vec<Moment>,
    now: View,
    categories: Vec<CardSet>,
    /// Those in which the rival is free to choose: on a board, the room is mostly forced.
    chosen: usize,
    face_up: CardSet,
    prior: Mixture,

    pub named: CardSet,
}

/// A rival's record under one supposed deal.
pub struct Verdict {
    pub log_likelihood: f64,
    /// Adds up to 1.
    pub habits: Mixture,
    /// The chance that they show the same card again when they can.
    pub repeats: f64,
    /// About how many envelopes they have left.
    pub envelopes: f64,
    /// Their chance to win on their next turn.
    pub hazard: f64,
}

impl Record {
    pub fn new(log: &Log, me: Holder, rival: Holder, ideas: Ideas) -> Self {
        let setup = log.setup();
        let (mut moments, mut lacks) = (Vec::new(), Cells::default());
        let (mut named, mut shown_to_me) = (CardSet::EMPTY, CardSet::EMPTY);
        let mut turns_left = log.suggestions().filter(|suggestion| suggestion.by == rival).count();
        let accused =
            log.events().any(|event| matches!(event, Event::Accuse { by, .. } if *by == rival));
        for suggestion in log.suggestions() {
            let (own_turn, cards) = (suggestion.by == rival, suggestion.showable());
            turns_left -= usize::from(own_turn);
            if own_turn && turns_left < MEMORY {
                moments.push(Moment::Named {
                    cards: suggestion.cards,
                    view: Box::new(View::new(setup, rival, lacks)),
                });
                named |= suggestion.cards;
            }
            for response in suggestion.responses(setup) {
                match (response.player, response.reply) {
                    (player, Reply::Passed) => lacks[player] |= cards,
                    (player, Reply::Showed(card)) if own_turn => {
                        moments.push(Moment::ShowedRival(player, card.map_or(cards, Card::alone)))
                    }
                    (player, Reply::Showed(_)) if player != rival => {
                        moments.push(Moment::Showed(player, cards))
                    }
                    (_, Reply::Showed(Some(card)))
                        if suggestion.by == me && turns_left < MEMORY =>
                    {
                        moments.push(Moment::RivalShowed {
                            card,
                            among: cards,
                            before: shown_to_me,
                        });
                        shown_to_me |= card.alone();
                    }
                    _ => {}
                }
            }
            if own_turn && turns_left < MEMORY && !(accused && turns_left == 0) {
                let unheld = View::new(setup, rival, lacks).unheld;
                moments.push(Moment::HeldBack {
                    unrefuted: suggestion.cards.is_within(unheld).then_some(suggestion.cards),
                    unheld,
                });
            }
        }
        let categories: Vec<CardSet> =
            setup.edition().categories.iter().map(|category| category.cards).collect();
        let on_board = setup.rules().has_board() && categories.len() > 1;
        Self {
            rival,
            moments,
            now: View::new(setup, rival, lacks),
            chosen: categories.len() - usize::from(on_board),
            named: if on_board { named - setup.edition().rooms() } else { named },
            categories,
            face_up: setup.plan().face_up,
            prior: if ideas.adapt { PRIOR } else { ALL_FOCUSED },
        }
    }

    /// How much work one verdict is.
    pub fn length(&self) -> usize {
        self.moments.len()
    }

    /// `rng` decides which card was shown to the rival where the deal leaves a choice.
    pub fn verdict(&self, deal: &Cells, envelope: CardSet, rng: &mut impl Rng) -> Verdict {
        let hand = deal[self.rival];
        let mut knows = Knowledge::new(hand, self.face_up);
        let (mut habits, mut log_likelihood) = (self.prior, 0.0);
        let mut showing = [0.5, 0.5];
        for moment in &self.moments {
            match *moment {
                Moment::Showed(player, cards) => knows.note_show(player, cards - hand),
                Moment::ShowedRival(player, cards) => {
                    let matches = cards & deal[player];
                    let again = Some(matches & knows.seen)
                        .filter(|again| !again.is_empty())
                        .unwrap_or(matches);
                    let skipped = if again.len() > 1 {
                        rng.random_range(0..again.len() as u32) as usize
                    } else {
                        0
                    };
                    knows.seen |= again.iter().nth(skipped).into_iter().collect();
                }
                Moment::RivalShowed { card, among, before } => {
                    let (matches, again) = (among & hand, among & before);
                    let any = 1.0 / matches.len() as f64;
                    showing[0] *= any;
                    showing[1] *= match again.contains(card) {
                        _ if again.is_empty() => any,
                        true => 1.0 / again.len() as f64,
                        false => FORGETS_SHOWN,
                    };
                }
                Moment::Named { cards, ref view } => {
                    knows.deduce(deal, &view.lacks);
                    for &category in &self.categories[..self.chosen] {
                        let card =
                            (cards & category).first().expect("a suggestion names each category");
                        let chances = habits::chances(&knows, view, category, card);
                        habits
                            .as_flattened_mut()
                            .iter_mut()
                            .zip(chances.as_flattened())
                            .for_each(|(weight, chance)| *weight *= chance);
                    }
                    if habits.as_flattened().iter().sum::<f64>() < 1e-100 {
                        log_likelihood += normalise(&mut habits).ln();
                    }
                }
                Moment::HeldBack { unrefuted, unheld } => {
                    let plain_win = unrefuted.is_some_and(|cards| !cards.meets(hand));
                    let from_style = if plain_win {
                        0
                    } else if knows.envelopes_left(&self.categories, unheld, true) == 1 {
                        FIRST_DEDUCING_STYLE
                    } else {
                        continue;
                    };
                    habits
                        .iter_mut()
                        .flat_map(|styles| &mut styles[from_style..])
                        .for_each(|weight| *weight *= OVERLOOKS_WIN);
                }
            }
        }
        log_likelihood +=
            (normalise(&mut habits) * (showing[0] + showing[1])).max(f64::MIN_POSITIVE).ln();
        knows.deduce(deal, &self.now.lacks);
        let (envelopes, hazard) = self.outlook(&knows, &habits, envelope);
        Verdict {
            log_likelihood,
            habits,
            repeats: showing[1] / (showing[0] + showing[1]).max(f64::MIN_POSITIVE),
            envelopes,
            hazard,
        }
    }

    /// The envelopes that they have left, and their chance to win on their next turn.
    fn outlook(&self, knows: &Knowledge, habits: &Mixture, envelope: CardSet) -> (f64, f64) {
        let mut hits = [1.0; STYLES];
        for &category in &self.categories {
            let card = (envelope & category).first().expect("the envelope has each category");
            let (weight, total) = habits::weights(knows, &self.now, category, card);
            hits = std::array::from_fn(|style| hits[style] * weight[style] / total[style]);
        }
        let left = [false, true]
            .map(|deduces| knows.envelopes_left(&self.categories, self.now.unheld, deduces) as f64);
        let (mut envelopes, mut hazard) = (0.0, 0.0);
        for (style, hit) in hits.into_iter().enumerate() {
            let share: f64 = habits.iter().map(|styles| styles[style]).sum();
            let deduces = style >= FIRST_DEDUCING_STYLE;
            let left = left[usize::from(deduces)];
            // They win by naming the envelope, or by an answer that leaves only one. The
            // factors are fitted to simulated games.
            let by_elimination = if deduces { 0.9 / left } else { 0.9 / left.powi(2) };
            envelopes += share * left;
            hazard += share * (1.15 * hit + by_elimination).min(1.0);
        }
        (envelopes, hazard)
    }
}
