//! Each puzzle has one answer, and needs the steps of its grade.

use crate::deduce::{Claim, Technique};
use crate::game::{Cells, Fact, Log};
use crate::input::digest;
use crate::puzzle::{Grade, Puzzle};

/// For each grade, 1,000 in all. The last takes by far the longest to make.
const SEEDS: [u64; 4] = [320, 320, 320, 40];
/// Links and stored notes of version 1 have only a grade and a seed. These are digests of what the
/// seeds gave then. If a new explainer or a new rand changes one, keep the old for making puzzles.
const RELEASED: [u32; 4] = [1_707_821_933, 445_897_870, 559_611_525, 2_642_447_493];

/// A notepad of its own, apart from the explainer: whether steps up to `hardest` find the envelope.
/// Of counting it knows only full hands and hands that need the rest.
fn is_solved_by(log: &Log, hardest: Technique) -> bool {
    let setup = &log.setup;
    let facts: Vec<Fact> = log.events().flat_map(|event| setup.facts_of(event)).collect();
    let mut open = Cells::everywhere(setup.holders(), setup.cards());
    let give = |open: &mut Cells, holder, cards| {
        *open = open.minus(&Cells::everywhere(setup.holders().without(holder), cards));
    };
    loop {
        let before = open;
        for &fact in &facts {
            match fact {
                Fact::Has(holder, card) => give(&mut open, holder, card.alone()),
                Fact::Lacks(holder, cards) => open[holder] -= cards,
                Fact::OneOf(holder, cards) if hardest >= Technique::FollowingShows => {
                    if let Some(last) = (cards & open[holder]).only() {
                        give(&mut open, holder, last.alone());
                    }
                }
                _ => {}
            }
        }
        let counted = |holder| holder == setup.envelope() || hardest >= Technique::CountingHands;
        for holder in setup.holders().filter(counted).iter() {
            for quota in setup.quotas(holder) {
                let left = open[holder] & quota.cards;
                let held = left & open.cards_in_one_place();
                if left.len() == quota.min {
                    give(&mut open, holder, left);
                } else if held.len() == quota.max {
                    open[holder] -= left - held;
                }
            }
        }
        if open == before {
            return open[setup.envelope()].len() == 3;
        }
    }
}

fn check(number: usize) {
    let grade = Grade::new(number).unwrap();
    let mut all_clues = String::new();
    for seed in 0..SEEDS[number - 1] {
        let puzzle = Puzzle::new(grade, seed);
        all_clues += &puzzle.clues();
        let Puzzle { log, answer, argument, .. } =
            Puzzle::from_clues(grade, 0, &puzzle.clues()).unwrap();
        assert_eq!((log.entries(), answer), (puzzle.log.entries(), puzzle.answer));
        let setup = &log.setup;
        let position = log.replay().unwrap();
        assert_eq!(position.odds.envelopes, [(answer, 1.0)], "seed {seed}");
        assert_eq!(position.solution(), Some(answer));
        assert!(log.event_count() <= 11);

        let steps = || argument.inferences.values();
        assert_eq!(steps().map(|step| step.rule.technique(setup)).max(), Some(grade.technique()));
        let found = steps().filter_map(|step| match step.claim {
            Claim::Has(holder, cards) if holder == setup.envelope() => Some(cards),
            _ => None,
        });
        assert!(answer.is_within(found.collect()), "seed {seed}");

        let easier = Grade::new(number - 1).map(Grade::technique);
        assert!(!easier.is_some_and(|easier| is_solved_by(&log, easier)), "seed {seed}");
        assert!(number > 2 || is_solved_by(&log, grade.technique()), "seed {seed}");
    }
    assert_eq!(digest(&all_clues), RELEASED[number - 1], "old links now open other puzzles");
}

#[test]
fn damaged_clues_are_refused() {
    let grade = Grade::new(1).unwrap();
    let clues = Puzzle::new(grade, 7).clues();
    let (start, _) = clues.rsplit_once('.').unwrap();
    for damaged in [start, "", ".", "é", "9abc", "abcdefz", &clues.replace('1', "0"), &clues[1..]]
    {
        assert!(Puzzle::from_clues(grade, 7, damaged).is_err(), "{damaged}");
    }
}

#[test]
fn crossing_off() {
    check(1);
}

#[test]
fn following_shows() {
    check(2);
}

#[test]
fn counting_hands() {
    check(3);
}

#[test]
fn supposing() {
    check(4);
}
