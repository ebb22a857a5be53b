//! The model of what a rival knows, against the solver.

use super::weighing::RivalState;
use super::{Record, Styles};
use crate::advice::Advisor;
use crate::{Entrant, Log, RuleTables, Rules, Tournament};

#[test]
fn a_rival_is_never_taken_to_know_more_than_is_proven_and_seldom_less() {
    let [mut agreed, mut seats] = [0; 2];
    for game in 0..120 {
        let entrants = vec![Entrant::built_in("focused").unwrap(); 3 + game as usize % 4];
        let rules = [Rules::Speed, Rules::Speed, Rules::AllShow][game as usize % 3];
        let (_, played) = Tournament::new(rules, entrants, 5).unwrap().play_one(game).unwrap();
        for player in played.players() {
            let whole = played.host().log(player);
            let log = whole.first(whole.event_count() - 1).unwrap();
            let record = Record::new(&log, None, player, Styles::built_in());
            let deal = played.host().deal();
            let shown: Vec<_> = record.shown_under(deal, 0).collect();
            let state =
                RivalState::weighed(&record, Styles::built_in(), deal[player], &shown, |_, _| {});
            let suspected = log.replay().unwrap().checklist.possible[log.setup.envelope()];
            assert!(suspected.is_within(state.knows.suspected), "game {game}");
            agreed += usize::from(suspected == state.knows.suspected);
            seats += 1;
        }
    }
    assert!(10 * agreed > 8 * seats, "{agreed} of {seats}");
}

/// Few deals are left, but each leaves many ways open in which the rivals showed each other cards.
#[test]
fn the_chances_do_not_depend_on_the_order_of_the_deck() {
    let log = Log::read(include_bytes!("few-deals.json")).unwrap();
    let chances = |turn: usize| {
        let mut deck = log.setup.deck().to_file();
        deck.categories.iter_mut().for_each(|category| category.cards.rotate_left(turn));
        let mut file = log.to_value();
        file["edition"] = serde_json::json!(deck);
        let log = Log::from_value(&file, &RuleTables::default()).unwrap();
        let advisor = Advisor::of(&log, log.me().unwrap(), log.replay().unwrap().checklist);
        [advisor.likely(log.card("Billiard Room").unwrap()), advisor.threat()]
    };
    for (first, other) in (1..6).flat_map(|turn| chances(0).into_iter().zip(chances(turn))) {
        assert!((first - other).abs() < 0.05, "{first} and {other}");
    }
}
