//! The rivals' next turns, played by the model, once they have heard a suggestion and its answers.

use super::trials::Trial;
use crate::game::{Card, CardSet, Dice, Holder, Log, MAX_PLAYERS, Place, Ways};
use crate::rivals::{Occasion, Posterior, RoomChoice, WeightedDeal};

/// It keeps the logarithm of no threat at all within reason.
const LEAST_THREAT: f32 = 0.002;

/// How near the rivals who still play are to winning. Each figure is a mean over deals.
#[derive(Clone, Copy, Debug, Default)]
pub struct RivalProgress {
    /// The chance that one of them wins in the next round, and its logarithm.
    pub threat: f32,
    pub log_threat: f32,
    /// The logarithm of how many envelopes the nearest has left.
    pub nearest: f32,
    /// For each in turn: the same, and their own chance to win.
    pub log_envelopes: [f32; MAX_PLAYERS],
    pub hazards: [f32; MAX_PLAYERS],
}

/// Those who hear the player's suggestion.
pub struct Listeners {
    pub playing: Vec<Listener>,
    /// Those who are asked, in order.
    asked: Vec<Holder>,
    everyone_answers: bool,
    envelope: Holder,
    /// For each room, the choice that a rival has after being called there.
    after_a_call: Vec<(Card, RoomChoice)>,
}

pub struct Listener {
    /// Their place among the posterior's readers.
    pub reader: usize,
    pub player: Holder,
    pawn: Option<Card>,
}

impl Listeners {
    pub fn new(log: &Log, me: Holder, posterior: &Posterior) -> Self {
        let setup = &log.setup;
        let rules = setup.rules();
        let status = log.status();
        let board = rules.charted().filter(|_| rules.pulls_suspect() && !rules.solo);
        let listener = |(reader, player): (usize, Holder)| Listener {
            reader,
            player,
            pawn: board.and_then(|_| setup.pawn_of(player)),
        };
        let after_a_call = |room: Card| {
            let board = board?;
            let there = Place::At(board.stop_of(room));
            let ways = Ways::of(board, there, Vec::new(), rules.may_stay(true));
            Some((room, RoomChoice::of(board, &ways, &Dice::new(rules.dice()))))
        };
        let rivals = posterior.readers.iter().map(|reader| reader.record.rival).enumerate();
        Self {
            playing: rivals.filter(|&(_, rival)| status.may_act(rival)).map(listener).collect(),
            asked: setup.asked_by(me).collect(),
            everyone_answers: rules.everyone_answers(),
            envelope: setup.envelope(),
            after_a_call: setup.deck().rooms().iter().filter_map(after_a_call).collect(),
        }
    }

    /// Over `count` of the `trials`, which are spaced evenly by weight. With no `cards`, nothing
    /// is suggested.
    pub fn progress<'a>(
        &self,
        posterior: &Posterior,
        cards: CardSet,
        trials: impl Iterator<Item = &'a Trial> + Clone,
        count: usize,
    ) -> RivalProgress {
        let spacing = trials.clone().map(|trial| trial.weight).sum::<f32>() / count as f32;
        let mut drawn: Vec<(usize, f32)> = Vec::new();
        let mut passed = 0.5;
        for trial in trials {
            passed += trial.weight / spacing;
            let times = passed as usize as f32;
            passed -= times;
            match drawn.last_mut() {
                Some(last) if last.0 == trial.deal => last.1 += times,
                _ => drawn.extend((times > 0.0).then_some((trial.deal, times))),
            }
        }
        let total: f32 = drawn.iter().map(|&(_, times)| times).sum();
        let mut mean = RivalProgress::default();
        for (deal, times) in drawn {
            self.add(&mut mean, times / total, posterior, &posterior.deals[deal], cards);
        }
        mean
    }

    fn add(
        &self,
        mean: &mut RivalProgress,
        share: f32,
        posterior: &Posterior,
        sample: &WeightedDeal,
        cards: CardSet,
    ) {
        let mut outlasts = 1.0;
        let mut nearest = f32::MAX;
        for (index, listener) in self.playing.iter().enumerate() {
            let (hazard, envelopes) = self.next_turn(posterior, listener, sample, cards);
            let log_envelopes = libm::logf(envelopes as f32);
            outlasts *= 1.0 - hazard;
            nearest = nearest.min(log_envelopes);
            mean.hazards[index] += share * hazard;
            mean.log_envelopes[index] += share * log_envelopes;
        }
        mean.threat += share * (1.0 - outlasts);
        mean.log_threat += share * libm::logf(1.0 - outlasts + LEAST_THREAT);
        mean.nearest += share * nearest;
    }

    /// The listener's chance to win it, and how many envelopes they have left.
    fn next_turn(
        &self,
        posterior: &Posterior,
        listener: &Listener,
        WeightedDeal { deal, states, .. }: &WeightedDeal,
        cards: CardSet,
    ) -> (f32, usize) {
        let reader = &posterior.readers[listener.reader];
        let record = &reader.record;
        let state = &reader.states[states[listener.reader] as usize];
        let mut knows = state.knows;
        let mut occasion = record.occasion;
        if !cards.is_empty() {
            let mut shows = [(listener.player, cards); MAX_PLAYERS];
            let mut count = 0;
            for &player in &self.asked {
                if !deal[player].meets(cards) {
                    knows.note_pass(player, cards);
                    continue;
                }
                shows[count].0 = player;
                count += usize::from(player != listener.player);
                if !self.everyone_answers {
                    break;
                }
            }
            knows.deduce(&record.places, record.last_shows().iter().chain(&shows[..count]));
            occasion = Occasion { others_last: cards, ..occasion };
        }
        let is_called = listener.pawn.is_some_and(|pawn| cards.contains(pawn));
        let called_to = self.after_a_call.iter().find(|it| is_called && cards.contains(it.0));
        let choice = called_to.map(|(_, choice)| choice).or(record.next_choice.as_ref());
        let styles = posterior.config.styles;
        let wins = styles.chance_of_winning(record, &knows, &occasion, choice, deal[self.envelope]);
        ((wins * state.styles).sum(), knows.envelopes_left(&record.places))
    }
}
