//! Games in which the advice plays the league, and now and then tries another move.

use std::fs::File;
use std::io::Write;
use std::sync::{Arc, Mutex};

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::league::{League, Table};
use super::{Args, in_parallel};
use crate::advice::situation::{INPUTS, Situation};
use crate::advice::{Depth, Forecast, Stage, TurnEnd};
use crate::bots::Expert;
use crate::game::{MoveOptions, PawnMove};
use crate::{Card, CardSet, Entrant, Holder, Seat, Strategy, Tournament};

const FILE: &str = "target/learner.bin";
/// How often another of the judged suggestions or moves is tried, and any suggestion at all.
const TRIES_ANOTHER: f64 = 0.25;
const TRIES_ANY: f64 = 0.06;
/// How often an advised guess is left out, to see what waiting brings.
const WAITS_ANYWAY: f64 = 0.3;
const WAITS_WHEN_SURE: f64 = 0.08;
const NEARLY_SURE: f64 = 0.85;
/// How often the position is read afresh although no guess is in sight.
const READS_ANYWAY: f64 = 0.2;

/// The end of one of a learner's turns.
#[derive(Clone, Default)]
pub struct Turn {
    /// As it was foreseen at a first look and at a second, and as it was read afresh.
    pub sifted: Option<Situation>,
    pub judged: Option<Situation>,
    pub reached: Option<Situation>,
    /// The chance of the best guess.
    pub top: f32,
    /// By how much the turn went better than the best move promised. Taking that off a result
    /// removes the luck of the answer and the cost of a trial.
    pub luck: f32,
    pub guess_was_right: bool,
    pub has_accused: bool,
    /// On a game's last turn: whether the learner won it.
    pub won: Option<bool>,
}

struct Learner {
    expert: Expert,
    /// Each with the turn's best guess.
    turns: Arc<Mutex<Vec<(Turn, CardSet)>>>,
    /// The chance of winning by the turn's best suggestion, with the cost of any other move.
    promised: f64,
    regret: f64,
}

impl Strategy for Learner {
    fn suggest(&mut self, seat: &Seat, rooms: CardSet) -> CardSet {
        if seat.solution().is_some() {
            return self.expert.suggest(seat, rooms);
        }
        let advisor = self.expert.advisor(seat);
        let ranked = advisor.suggestions(rooms);
        self.promised = ranked[0].wins.unwrap_or(0.0);
        let rng = &mut *seat.rng();
        match rng.random() {
            ..TRIES_ANY => *advisor.candidates(rooms, usize::MAX).choose(rng).unwrap(),
            ..TRIES_ANOTHER => ranked.choose(rng).unwrap().cards,
            _ => ranked[0].cards,
        }
    }

    fn accuse(&mut self, seat: &Seat) -> Option<CardSet> {
        let mut turn = Turn { luck: -std::mem::take(&mut self.regret) as f32, ..Turn::default() };
        if let Some((advisor, made)) = self.expert.last_suggestion(seat) {
            let heard = TurnEnd::of(seat.view(), seat.me()).heard;
            let shown: CardSet = made.showers().filter_map(|(_, card)| card).collect();
            let nearness = advisor.nearness_after(made.cards);
            let came = |it: &Forecast| it.branch.shown == shown && it.branch.passes == heard.passes;
            let foreseen = |depth| {
                advisor.forecasts(made.cards, nearness.as_ref(), depth).into_iter().find(came)
            };
            turn.sifted = foreseen(Depth::Sifting).map(|it| it.situation);
            if let Some(judged) = foreseen(Depth::Judging) {
                turn.judged = Some(judged.situation);
                turn.luck += judged.wins() - self.promised as f32;
            }
        }
        let mut guess = seat.solution();
        turn.top = f32::from(guess.is_some());
        turn.has_accused = guess.is_some();
        let reads_anyway = turn.judged.is_none() || seat.rng().random_bool(READS_ANYWAY);
        if guess.is_none() && (reads_anyway || !self.expert.is_too_early(seat)) {
            let advisor = self.expert.advisor(seat);
            let end = TurnEnd::of(seat.view(), seat.me());
            let (cards, likely) = advisor.posterior.envelopes[0];
            let waits = if likely > NEARLY_SURE { WAITS_WHEN_SURE } else { WAITS_ANYWAY };
            let is_advised =
                advisor.recommend(&Stage::Ending(end), true).best.accusation().is_some();
            guess = Some(cards);
            turn.top = likely as f32;
            turn.reached = advisor.at_the_end(end).map(|it| it.situation);
            turn.has_accused = is_advised && !seat.rng().random_bool(waits);
        }
        let accusation = guess.filter(|_| turn.has_accused);
        self.turns.lock().unwrap().push((turn, guess.unwrap_or_default()));
        accusation
    }

    fn show(&mut self, seat: &Seat, to: Holder, matches: CardSet) -> Card {
        self.expert.show(seat, to, matches)
    }

    fn step(&mut self, seat: &Seat, options: &MoveOptions) -> Option<PawnMove> {
        if !seat.rng().random_bool(TRIES_ANOTHER / 2.0) {
            return self.expert.step(seat, options);
        }
        let choices = self.expert.advisor(seat).recommend(&Stage::Moving(options), false);
        let tried = choices.plans().take(4).choose(&mut *seat.rng())?;
        self.regret += choices.best.wins.zip(tried.wins).map_or(0.0, |(best, tried)| best - tried);
        tried.way.clone()
    }
}

pub fn play(league: &League, args: &Args) {
    let games = in_parallel(0..args.games, |game| one_game(league, args, game));
    let wins = games.iter().filter(|turns| turns.last().is_some_and(|it| it.won == Some(true)));
    println!("The learner won {} of {} games.", wins.count(), games.len());
    let numbers = games.iter().flatten().flat_map(Turn::to_numbers);
    let bytes: Vec<u8> = numbers.flat_map(f32::to_le_bytes).collect();
    File::options().create(true).append(true).open(FILE).unwrap().write_all(&bytes).unwrap();
}

fn one_game(league: &League, args: &Args, game: u64) -> Vec<Turn> {
    let seed = args.seed;
    let mut table = Table::drawn(&mut ChaCha8Rng::seed_from_u64(seed << 32 | game), &args.kinds);
    if args.board {
        table.rules = args.rules();
    }
    let turns = Arc::new(Mutex::new(Vec::new()));
    let (config, shared) = (league.config, turns.clone());
    let learner = Entrant::new("learner", move || Learner {
        expert: Expert::with(config),
        turns: shared.clone(),
        promised: 0.0,
        regret: 0.0,
    });
    let entrants = [vec![learner], league.rivals(&table)].concat();
    let tournament = Tournament::new(table.rules, entrants, seed).unwrap();
    let (_, played) = tournament.play_one(game).unwrap();
    let envelope = played.host().deal()[played.host().setup().envelope()];
    let judged =
        |(turn, guess): (Turn, CardSet)| Turn { guess_was_right: guess == envelope, ..turn };
    let mut turns: Vec<Turn> = turns.lock().unwrap().drain(..).map(judged).collect();
    let winner = played.status().ending().and_then(|ending| ending.winner());
    turns
        .last_mut()
        .into_iter()
        .for_each(|last| last.won = Some(winner == Some(tournament.seat_of(0, game))));
    turns
}

impl Turn {
    const NUMBERS: usize = 3 * INPUTS + 5;

    /// What is missing is written as not a number.
    fn to_numbers(&self) -> Vec<f32> {
        let situations = [self.sifted, self.judged, self.reached].into_iter();
        let rest = [
            self.top,
            self.luck,
            self.guess_was_right.into(),
            self.has_accused.into(),
            self.won.map_or(f32::NAN, f32::from),
        ];
        situations.flat_map(|it| it.map_or([f32::NAN; INPUTS], |it| it.0)).chain(rest).collect()
    }

    /// Of all the games that were played, in order.
    pub fn all() -> Vec<Self> {
        let bytes = std::fs::read(FILE).expect("some games have been played");
        let numbers: Vec<f32> =
            bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        let turn = |numbers: &[f32]| {
            let (situations, &[top, luck, right, accused, won]) = numbers.as_chunks::<INPUTS>()
            else {
                unreachable!("five numbers follow the situations")
            };
            let situation =
                |it: usize| (!situations[it][0].is_nan()).then_some(Situation(situations[it]));
            Self {
                sifted: situation(0),
                judged: situation(1),
                reached: situation(2),
                top,
                luck,
                guess_was_right: right == 1.0,
                has_accused: accused == 1.0,
                won: (!won.is_nan()).then_some(won == 1.0),
            }
        };
        numbers.chunks(Self::NUMBERS).map(turn).collect()
    }
}
