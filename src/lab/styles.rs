//! Fits the styles of rivals by expectation maximisation, to games in which every card is known.

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::league::{League, Table};
use super::{Args, in_parallel, write_seed};
use crate::game::{CardSet, Event, Log};
use crate::rivals::{ByStyle, Knowledge, Leanings, Record, RivalState, STYLES, Styles};
use crate::{Holder, Tournament};

/// At first each style is fitted to one kind of player. Then the styles find their own players.
const ROUNDS_BY_KIND: usize = 14;
const FREE_ROUNDS: usize = 22;
const ROUNDS_FOR_WINNING: usize = 12;
/// The leanings all move at once, so each goes only this share of the way to its best value.
const DAMPING: f32 = 0.6;
const PROBE: f32 = 0.2;
/// It holds a leaning near the middle of its scale where the games say little.
const RIDGE: f32 = 0.15;
/// Each style is taken to be at least about this common, for players who are unlike the league.
const LEAST_SHARE: f32 = 0.008;

/// One player's whole game.
struct Case {
    kind: usize,
    record: Record,
    hand: CardSet,
    shown: Vec<CardSet>,
    envelope: CardSet,
    /// As each of their turns began, with whether they won in it.
    turns: Vec<(Record, Knowledge, bool)>,
}

/// One leaning, with the bounds that keep the reading from being too sure.
struct Dial(fn(&mut Leanings) -> &mut ByStyle, f32, f32);

const NAMING: [Dial; 17] = [
    Dial(|it| &mut it.whim, 0.004, 1.0),
    Dial(|it| &mut it.repeats, 0.0, 0.95),
    Dial(|it| &mut it.own[0], 0.001, 0.98),
    Dial(|it| &mut it.own[1], 0.001, 0.98),
    Dial(|it| &mut it.own[2], 0.001, 0.98),
    Dial(|it| &mut it.own[3], 0.001, 0.98),
    Dial(|it| &mut it.seen, 0.001, 1.0),
    Dial(|it| &mut it.deduced, 0.001, 1.0),
    Dial(|it| &mut it.per_pass, 0.1, 120.0),
    Dial(|it| &mut it.maybe_shown, 0.05, 8.0),
    Dial(|it| &mut it.copies, 0.05, 12.0),
    Dial(|it| &mut it.named_before, 0.05, 12.0),
    Dial(|it| &mut it.rooms[0], 0.01, 3.0),
    Dial(|it| &mut it.rooms[1], 0.01, 2.0),
    Dial(|it| &mut it.rooms[2], 0.01, 2.0),
    Dial(|it| &mut it.overlooks, 0.01, 0.98),
    Dial(|it| &mut it.waits, 0.05, 0.995),
];
const WINNING: [Dial; 2] = [
    Dial(|it| &mut it.wins_by_naming, 0.05, 6.0),
    Dial(|it| &mut it.wins_by_ruling_out, 0.01, 4.0),
];

impl Dial {
    /// Its value for a position on a logistic scale, on which all the fitting is done.
    fn set(&self, leanings: &mut Leanings, position: ByStyle) {
        let Self(field, least, most) = self;
        let value = |position: f32| least + (most - least) / (1.0 + (-position).exp());
        *field(leanings) = position.map(value);
    }
}

impl Case {
    fn of(
        log: &Log,
        player: Holder,
        kind: usize,
        deal: &crate::game::Cells,
        blank: &Styles,
    ) -> Self {
        let weighed = |log: &Log| {
            let record = Record::new(log, None, player, blank);
            let shown: Vec<CardSet> = record.shown_under(deal, 0).collect();
            let state = RivalState::weighed(&record, blank, deal[player], &shown, |_, _| {});
            (record, shown, state.knows)
        };
        let events: Vec<&Event> = log.events().collect();
        let turn = |(index, event): (usize, &&Event)| {
            let is_own = matches!(event, Event::Move { player: mover, .. } if *mover == player)
                || matches!(event, Event::Suggest(made) if made.by == player);
            let wins = matches!(events.get(index + 1), Some(Event::Accuse { correct: true, .. }));
            let (record, _, knows) = weighed(&log.first(index).ok().filter(|_| is_own)?);
            Some((record, knows, wins))
        };
        let (record, shown, _) = weighed(log);
        let turns = events.iter().enumerate().filter_map(turn).collect();
        Self {
            kind,
            record,
            hand: deal[player],
            shown,
            envelope: deal[log.setup.envelope()],
            turns,
        }
    }

    /// Its logarithm, under each style.
    fn likelihood_of_naming(&self, styles: &Styles) -> ByStyle {
        let state = RivalState::weighed(&self.record, styles, self.hand, &self.shown, |_, _| {});
        state.styles.map(f32::ln) + ByStyle::all((state.likelihood * STYLES as f64).ln() as f32)
    }

    fn likelihood_of_winning(&self, styles: &Styles) -> ByStyle {
        self.turns.iter().fold(ByStyle::default(), |sum, (record, knows, has_won)| {
            let choice = record.next_choice.as_ref();
            let wins =
                styles.chance_of_winning(record, knows, &record.occasion, choice, self.envelope);
            sum + wins.map(|wins| if *has_won { wins.max(1e-6) } else { 1.0 - wins }.ln())
        })
    }
}

pub fn fit(league: &League, args: &Args) {
    let mut leanings = Leanings { share: ByStyle::all(1.0 / STYLES as f32), ..Leanings::default() };
    let mut naming = vec![ByStyle::all(-1.5); NAMING.len()];
    let mut winning = vec![ByStyle::all(-1.5); WINNING.len()];
    let dials = NAMING.iter().zip(&naming).chain(WINNING.iter().zip(&winning));
    dials.for_each(|(dial, &position)| dial.set(&mut leanings, position));
    let blank = Styles::new(leanings.clone());
    let cases: Vec<Case> =
        in_parallel(0..args.games, |game| cases_of(league, args.seed, game, &blank))
            .into_iter()
            .flatten()
            .collect();

    let own_style = |case: &Case| ByStyle(std::array::from_fn(|it| f32::from(it == case.kind)));
    let mut shares: Vec<ByStyle> = cases.iter().map(own_style).collect();
    for round in 0..ROUNDS_BY_KIND + FREE_ROUNDS {
        improve(&mut leanings, &NAMING, &mut naming, &cases, &shares, Case::likelihood_of_naming);
        if round + 1 >= ROUNDS_BY_KIND {
            let gain = assign(&mut leanings, &cases, &mut shares);
            println!("A player's choices are e^{gain:.3} times as likely as blind ones.");
        }
    }
    for _ in 0..ROUNDS_FOR_WINNING {
        improve(
            &mut leanings,
            &WINNING,
            &mut winning,
            &cases,
            &shares,
            Case::likelihood_of_winning,
        );
    }
    leanings.share = leanings.share + ByStyle::all(LEAST_SHARE);
    leanings.share.normalise();
    for field in NAMING
        .iter()
        .chain(&WINNING)
        .map(|dial| dial.0)
        .chain([(|it| &mut it.share) as fn(&mut Leanings) -> &mut ByStyle])
    {
        let values = field(&mut leanings);
        *values = values.map(|value| format!("{value:.2e}").parse().unwrap());
    }
    write_seed("styles", &leanings);
}

fn cases_of(league: &League, seed: u64, game: u64, blank: &Styles) -> Vec<Case> {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed << 32 | game);
    let mut table = Table::drawn(rng, &[]);
    table.kinds.push(rng.random_range(0..STYLES));
    let mut entrants = league.rivals(&table);
    if entrants.len() == 2 {
        // Programs do not know the rules for two.
        entrants =
            league.rivals(&Table { rules: crate::Rules::Classic, kinds: table.kinds.clone() });
    }
    let tournament = Tournament::new(table.rules, entrants, seed).unwrap();
    let (_, played) = tournament.play_one(game).unwrap();
    let log = played.host().true_log();
    let case = |(entrant, &kind): (usize, &usize)| {
        Case::of(&log, tournament.seat_of(entrant, game), kind, played.host().deal(), blank)
    };
    table.kinds.iter().enumerate().map(case).collect()
}

/// Shares each case out among the styles, and gives the mean logarithm of its likelihood.
fn assign(leanings: &mut Leanings, cases: &[Case], shares: &mut [ByStyle]) -> f32 {
    let styles = Styles::new(leanings.clone());
    let mut total = 0.0;
    for (case, shares) in cases.iter().zip(&mut *shares) {
        let logs = case.likelihood_of_naming(&styles);
        let top = logs.0.into_iter().fold(f32::MIN, f32::max);
        *shares = logs.map(|log| (log - top).exp()) * leanings.share;
        total += top + shares.normalise().ln();
    }
    leanings.share = shares.iter().fold(ByStyle::default(), |sum, &one| sum + one);
    leanings.share.normalise();
    total / cases.len() as f32
}

/// One step of Newton's method for each dial. The styles do not affect each other, so one probe
/// serves them all.
fn improve(
    leanings: &mut Leanings,
    dials: &[Dial],
    positions: &mut [ByStyle],
    cases: &[Case],
    shares: &[ByStyle],
    likelihood: fn(&Case, &Styles) -> ByStyle,
) {
    let styles = Styles::new(leanings.clone());
    let before: Vec<ByStyle> = cases.iter().map(|case| likelihood(case, &styles)).collect();
    let step = |index: u64| {
        let position = positions[index as usize];
        let mut probed = leanings.clone();
        dials[index as usize].set(&mut probed, position + ByStyle::all(PROBE));
        let styles = Styles::new(probed);
        // The spread of the cases' slopes stands in for the curvature.
        let mut slope = position * -RIDGE;
        let mut curvature = ByStyle::all(RIDGE);
        for ((case, &before), &share) in cases.iter().zip(&before).zip(shares) {
            let own = (likelihood(case, &styles) - before) * PROBE.recip();
            slope = slope + share * own;
            curvature = curvature + share * own * own;
        }
        // The slope was measured half a probe further on.
        let way = slope / curvature + ByStyle::all(PROBE / 2.0);
        position + way.map(|way| DAMPING * way.clamp(-2.0, 2.0))
    };
    let moved = in_parallel(0..dials.len() as u64, step);
    positions.copy_from_slice(&moved);
    dials.iter().zip(moved).for_each(|(dial, position)| dial.set(leanings, position));
}
