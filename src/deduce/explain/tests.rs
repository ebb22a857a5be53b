//! Explanations are held against the counter, which has no part in making them.

use rand::prelude::*;

use crate::Mark;
use crate::deduce::Encoding;
use crate::game::{Cells, Constraints, Deck, Fact};
use crate::logic::Lit;
use crate::logic::tests::check_proof;
use crate::odds::Diagram;
use crate::replay::{PremiseOrigin, Support};
use crate::testing::games::{RandomGame, any_table, rng};
use crate::text::say;

/// The numbers after each "step" or "event" in a sentence.
fn cited(text: &str, noun: &str) -> Vec<usize> {
    let lists = text.split(noun).skip(1).map(|rest| rest.trim_start_matches('s'));
    let words = lists.flat_map(|rest| {
        let words =
            rest.split([' ', ',', ')', '.', ';', ':']).filter(|word| !["", "and"].contains(word));
        words.map_while(|word| word.parse().ok())
    });
    words.collect()
}

#[test]
fn explanations_suffice_are_minimal_and_cite_only_what_came_before() {
    let (mut proofs, mut with_cases, mut resolved) = (0, 0, 0);
    for seed in 0..60 {
        let rng = &mut rng(seed);
        let RandomGame { log, deal } =
            RandomGame::varied(any_table(Deck::classic(), 6, rng), 30, rng);
        let position = log.replay().unwrap();
        let (setup, checklist) = (&log.setup, position.checklist);
        let stated = Constraints::from_events(setup, log.events());
        let every_cell = Cells::everywhere(setup.holders(), setup.cards());
        let derived = stated
            .open()
            .iter()
            .filter(|&(holder, card)| checklist.mark(holder, card) != Mark::Maybe);
        for (holder, card) in [derived.sample(rng, 10), every_cell.iter().sample(rng, 3)].concat() {
            let why = position.explain(card, Some(holder)).unwrap();
            if let Some(examples) = why.examples() {
                for (deal, held) in examples.map(Option::unwrap).iter().zip([true, false]) {
                    assert_eq!(deal[holder].contains(card), held, "seed {seed}");
                    assert!(
                        setup.holders().iter().all(|holder| stated.admits(holder, deal[holder])),
                        "seed {seed}"
                    );
                }
                continue;
            }
            let proves = |left_out: usize| {
                let events = why
                    .events()
                    .iter()
                    .filter(|&&number| number != left_out)
                    .map(|&number| log.event(number));
                let mut constraints = Constraints::from_events(setup, events);
                constraints.add(Fact::cell(holder, card, why.mark == Mark::No));
                Diagram::build(&constraints).unwrap().is_none()
            };
            assert!(why.is_minimal() && proves(0), "seed {seed}");
            assert!(why.events().iter().all(|&number| !proves(number)), "seed {seed}");
            assert!(
                matches!(&why.support, Support::Proof(proof) if !proof.argument.is_by_search()),
                "seed {seed}"
            );
            let steps = say::reasons::steps(&why);
            for (index, step) in steps.iter().enumerate() {
                let text = step.text.to_lowercase();
                assert!(
                    cited(&text, "step").iter().all(|&number| number <= index),
                    "seed {seed}: {text}"
                );
                assert!(
                    cited(&text, "event").iter().all(|number| why.events().contains(number)),
                    "seed {seed}: {text}"
                );
            }
            let last = steps.last().unwrap();
            assert!(
                last.depth == 0 && last.text.contains(setup.deck().name_of(card)),
                "seed {seed}: {}",
                last.text
            );
            // A premise that is not the denial must at least hold in the true deal.
            if let Some(proof) = (seed < 10).then(|| why.proof()).flatten() {
                let holds = |lit: &Lit| {
                    Encoding::of(setup).cell(lit.var()).is_some_and(|(holder, card)| {
                        deal[holder].contains(card) == lit.is_positive()
                    })
                };
                check_proof(&proof, |clause, given| {
                    matches!(given, PremiseOrigin::Denial) != clause.iter().any(holds)
                });
                resolved += 1;
            }
            proofs += 1;
            with_cases += usize::from(steps.iter().any(|step| step.depth > 0));
        }
    }
    assert!(proofs > 500 && with_cases > 0 && resolved > 80, "{proofs} {with_cases} {resolved}");
}
