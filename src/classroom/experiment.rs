//! Told, proved, learned: three detectives follow the same games.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::bots::catalogue::{self, MakeStrategy};
use crate::bots::{Seat, Strategy};
use crate::deduce::{Fit, Reasoner};
use crate::error::{ClassroomFault, InputError, fail};
use crate::game::{Card, CardSet, Deck, Event, Fact, Holder, RuleTables, Rules, Setup, Suggestion};
use crate::host::{Host, Lineup, Rulebook};
use crate::logic::Budget;
use crate::play::{Game, StrategyPlayer};
use crate::work::{Supervisor, WorkStep};

pub const RIVALS: [&str; 6] = ["focused", "logic", "notepad", "bluffer", "person", "random"];
pub const DETECTIVES: [&str; 3] = ["Told", "Proved", "Learned"];
const PLAYERS: [&str; 4] = ["Ann", "Bob", "Cat", "Dan"];
const MOST_GAMES: usize = 1_000;
/// About as long as a game lasts.
const EXAMPLE_ROUNDS: usize = 6;
/// Long enough for a detective who is only told, and is shown a new card in most rounds.
const TEST_ROUNDS: usize = 18;
const WORK: Budget = Budget::kib(8 << 10);

/// What a rival's suggestion would say of the deal, if the rule were true.
type Rule = (&'static str, fn(&Setup, &Suggestion) -> Fact);

/// All that the learner can think of. It keeps those that no example breaks.
const RULES: [Rule; 7] = [
    ("Nobody names a card of their own.", |_, it| Fact::Lacks(it.by, it.cards)),
    ("Nobody names their own suspect.", |setup, it| {
        Fact::Lacks(it.by, it.cards & setup.deck().suspects())
    }),
    ("Nobody names their own room.", |setup, it| {
        Fact::Lacks(it.by, it.cards & setup.deck().rooms())
    }),
    ("Nobody names three cards of their own at once.", |_, it| Fact::NotAll(it.by, it.cards)),
    ("Everybody names a card of their own.", |_, it| Fact::OneOf(it.by, it.cards)),
    ("Every suggestion has a card of the envelope.", |setup, it| {
        Fact::OneOf(setup.envelope(), it.cards)
    }),
    ("Nobody names the whole envelope.", |setup, it| Fact::NotAll(setup.envelope(), it.cards)),
];

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Experiment {
    /// The rivals in the example games, whose cards the learner sees afterwards.
    pub teachers: String,
    pub examples: usize,
    /// The detectives are tested against the teachers, and then against these.
    pub strangers: String,
    pub games: usize,
    pub seed: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExperimentResult {
    pub rules: Vec<RuleFate>,
    pub tests: Vec<DetectivesTest>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RuleFate {
    pub rule: &'static str,
    /// The first example game that broke it, from 1. With none, it was learned.
    pub fell_in_example: Option<usize>,
    pub fate: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DetectivesTest {
    pub rivals: &'static str,
    pub games: usize,
    pub detectives: Vec<DetectiveResult>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DetectiveResult {
    pub name: &'static str,
    /// For each round, the games in which it was sure by then, and right.
    pub right_by_round: Vec<usize>,
    /// Of the games in which it became sure.
    pub mean_rounds: Option<f64>,
    pub sure_and_wrong: usize,
}

/// It never accuses, so that the game goes on until the slowest detective knows.
struct Patient(Box<dyn Strategy>);

impl Strategy for Patient {
    fn suggest(&mut self, seat: &Seat, rooms: CardSet) -> CardSet {
        self.0.suggest(seat, rooms)
    }

    fn accuse(&mut self, _: &Seat) -> Option<CardSet> {
        None
    }

    fn show(&mut self, seat: &Seat, to: Holder, matches: CardSet) -> Card {
        self.0.show(seat, to, matches)
    }
}

/// It asks about cards that it has not seen, which is the best that can be done for Told.
struct Curious;

impl Strategy for Curious {
    fn suggest(&mut self, seat: &Seat, _: CardSet) -> CardSet {
        let seen: CardSet = seat.events().map(|event| event.written_by(seat.me())).collect();
        seat.categories().filter_map(|cards| seat.pick(cards - seen)).collect()
    }
}

/// The detectives sit behind the first seat.
fn me() -> Holder {
    Holder::from_index(0)
}

fn played(
    rulebook: &Arc<Rulebook>,
    rivals: MakeStrategy,
    rounds: usize,
    seed: u64,
) -> Result<Host, InputError> {
    let host = Host::new(rulebook.clone(), Lineup::named(PLAYERS.map(str::to_owned)), seed)?;
    let own: MakeStrategy = || Box::new(Curious);
    let mut game = Game::hosted_by(host, |it| {
        StrategyPlayer::boxed(Patient(if it == me() { own() } else { rivals() }))
    });
    while game.host().turns() < (rounds * PLAYERS.len()) as u64 && game.advance()?.is_some() {}
    Ok(game.into_host())
}

fn guesses<'a>(setup: &'a Setup, rule: &'a Rule, event: &Event) -> Option<Fact> {
    match event {
        Event::Suggest(made) if made.by != me() => Some(rule.1(setup, made)),
        _ => None,
    }
}

fn breaks(host: &Host, rule: &Rule) -> bool {
    let mut guessed =
        host.seen_since(0, me()).filter_map(|event| guesses(host.setup(), rule, &event));
    guessed.any(|fact| !fact.holds_in(host.deal()))
}

/// For each detective, the round in which it first became sure, and of what.
fn follow(host: &Host, learned: &[&Rule]) -> [Option<(usize, CardSet)>; 3] {
    let setup = host.setup();
    let solution = |reasoner: &mut Reasoner| reasoner.suspects(&mut { WORK }, WORK).solution(setup);
    let (mut seen, mut prover, mut learner) =
        (CardSet::EMPTY, Reasoner::new(setup), Some(Reasoner::new(setup)));
    let mut sure = [None; 3];
    for (turn, event) in host.seen_since(0, me()).enumerate() {
        seen |= event.written_by(me());
        for fact in setup.facts_of(&event) {
            prover.add(fact);
            learner.iter_mut().for_each(|learner| _ = learner.add(fact));
        }
        for guess in learned.iter().filter_map(|rule| guesses(setup, rule, &event)) {
            learner.iter_mut().for_each(|learner| _ = learner.add(guess));
        }
        // Once its rules contradict what it was told, it falls back on deduction.
        learner.take_if(|learner| {
            sure[2].is_some() || matches!(learner.fit(&mut { WORK }), Fit::Impossible)
        });
        let told =
            Some(setup.cards() - seen).filter(|left| left.len() == setup.deck().categories.len());
        let proved = sure[1].map_or_else(|| solution(&mut prover), |(_, cards)| Some(cards));
        let answers = [told, proved, learner.as_mut().map_or(proved, solution)];
        for (sure, answer) in sure.iter_mut().zip(answers) {
            *sure = sure.or(answer.map(|cards| (turn.div_ceil(PLAYERS.len()), cards)));
        }
    }
    sure
}

impl DetectiveResult {
    /// `sure` has the round, and whether it was right.
    fn of(name: &'static str, sure: &[(usize, bool)]) -> Self {
        let right_by = |last: usize| {
            sure.iter().filter(|&&(round, is_right)| is_right && round <= last).count()
        };
        let rounds: usize = sure.iter().map(|(round, _)| round).sum();
        Self {
            name,
            right_by_round: (1..=TEST_ROUNDS).map(right_by).collect(),
            mean_rounds: (!sure.is_empty()).then(|| rounds as f64 / sure.len() as f64),
            sure_and_wrong: sure.iter().filter(|(_, is_right)| !is_right).count(),
        }
    }
}

impl Experiment {
    pub fn run(&self, supervisor: &Supervisor) -> Result<ExperimentResult, InputError> {
        if [self.examples, self.games].iter().any(|count| !(1..=MOST_GAMES).contains(count)) {
            return fail(ClassroomFault::TooManyGames(MOST_GAMES));
        }
        let deck = Deck::default().into();
        let rulebook =
            Arc::new(Rulebook::named(&RuleTables::default(), Rules::Speed.name(), deck, None)?);
        let kinds = [catalogue::find(&self.teachers)?, catalogue::find(&self.strangers)?];
        // Each part of the experiment has deals of its own.
        let game =
            |part: u64, rivals, rounds, number: usize| match supervisor.allows(WorkStep::Onward) {
                true => played(
                    &rulebook,
                    rivals,
                    rounds,
                    u64::from(self.seed) << 32 | part << 16 | number as u64,
                ),
                false => fail(ClassroomFault::TooHard),
            };
        let note_breaks = |fell: &mut [Option<usize>; RULES.len()], host: &Host, number| {
            fell.iter_mut()
                .zip(&RULES)
                .for_each(|(fell, rule)| *fell = fell.or(breaks(host, rule).then_some(number)));
        };
        let mut fell = [[None; RULES.len()]; 3];
        for number in 1..=self.examples {
            note_breaks(&mut fell[0], &game(0, kinds[0].1, EXAMPLE_ROUNDS, number)?, number);
        }
        let learned: Vec<&Rule> = RULES
            .iter()
            .zip(fell[0])
            .filter_map(|(rule, it)| it.is_none().then_some(rule))
            .collect();
        let mut tests = Vec::new();
        for (part, (rivals, strategy)) in (1..).zip(kinds) {
            let mut sure: [Vec<(usize, bool)>; 3] = Default::default();
            for number in 1..=self.games {
                let host = game(part as u64, strategy, TEST_ROUNDS, number)?;
                note_breaks(&mut fell[part], &host, number);
                let envelope = host.deal()[host.setup().envelope()];
                for (all, found) in sure.iter_mut().zip(follow(&host, &learned)) {
                    all.extend(found.map(|(round, cards)| (round, cards == envelope)));
                }
            }
            let detectives = DETECTIVES
                .iter()
                .zip(&sure)
                .map(|(name, it)| DetectiveResult::of(name, it))
                .collect();
            tests.push(DetectivesTest { rivals, games: self.games, detectives });
        }
        let fate = |(place, (rule, _)): (usize, &Rule)| {
            let survived = format!("It survived all {} example games", self.examples);
            let broken = (0..2).find_map(|test| Some((fell[test + 1][place]?, kinds[test].0)));
            let fate = match (fell[0][place], broken) {
                (Some(number), _) => format!("It fell in example game {number}."),
                (None, Some((number, rivals))) => {
                    format!("{survived}, and then fell in game {number} against {rivals}.")
                }
                (None, None) => format!("{survived}, and every test."),
            };
            RuleFate { rule, fell_in_example: fell[0][place], fate }
        };
        Ok(ExperimentResult { rules: RULES.iter().enumerate().map(fate).collect(), tests })
    }
}
