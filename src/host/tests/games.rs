//! Whole games under every rule set.

use crate::advice::Advisor;
use crate::bots::catalogue;
use crate::game::{Deck, Ending, RuleSet};
use crate::host::{Rulebook, Waiting};
use crate::rivals::Trait;
use crate::{CardSet, Entrant, Mark, Rules, Seat, Strategy, Tournament};

fn tournament(rules: Rules, names: &[&str]) -> Tournament {
    Tournament::new(rules, names.iter().map(|name| Entrant::built_in(name).unwrap()).collect(), 99)
        .unwrap()
}

#[test]
fn no_checklist_ever_contradicts_the_real_deal() {
    let quick = ["logic", "notepad", "focused", "bluffer", "random", "logic"];
    for rules in [Rules::Cellar, Rules::Classic, Rules::Speed, Rules::AllShow] {
        for game in 0..400 {
            let seats = if rules == Rules::Cellar {
                1
            } else {
                [2, 3, 3, 4, 3, 5, 3, 6][game as usize % 8]
            };
            let mut played = tournament(rules, &quick[..seats]).deal(game).unwrap();
            while !matches!(played.host().waiting(), Waiting::Over(_)) {
                played.step().unwrap();
            }
            assert_ne!(played.host().waiting(), Waiting::Over(Ending::Draw), "{rules} game {game}");
            // Marks only accumulate, so a checklist that is true at the end was true throughout.
            for seat in played.host().setup().players().iter().map(|player| played.seat_of(player))
            {
                assert!(
                    played
                        .host()
                        .deal()
                        .iter()
                        .all(|(holder, card)| seat.mark(card, holder) != Mark::No),
                    "{rules} game {game}"
                );
            }
        }
    }
}

#[test]
fn every_strategy_finishes_under_every_rule_set() {
    for name in catalogue::names() {
        for (rules, seats) in [
            (Rules::Cellar, 1),
            (Rules::Classic, 2),
            (Rules::Classic, 4),
            (Rules::Speed, 2),
            (Rules::AllShow, 3),
        ] {
            assert_eq!(
                tournament(rules, &vec![name; seats]).play(0..4).unwrap().draws(),
                0,
                "{name} under {rules}"
            );
        }
        let detective = Rulebook::new(
            RuleSet::built_in(Rules::AllShow),
            Deck::named("master-detective").unwrap(),
        )
        .unwrap();
        assert_eq!(
            Tournament::by_rulebook(detective, vec![Entrant::built_in(name).unwrap(); 4], 0)
                .unwrap()
                .play(0..1)
                .unwrap()
                .draws(),
            0
        );
    }
}

#[test]
fn a_strategy_that_breaks_a_rule_is_an_error() {
    struct Mute;
    impl Strategy for Mute {
        fn suggest(&mut self, _: &Seat, _: CardSet) -> CardSet {
            CardSet::EMPTY
        }
    }
    let error = Tournament::new(Rules::Speed, vec![Entrant::new("mute", || Mute); 2], 0)
        .unwrap()
        .play(0..1)
        .unwrap_err();
    assert!(
        error.to_string().starts_with("game 0, a move by mute 1: it names no suspect"),
        "{error}"
    );
}

#[test]
fn the_reading_tells_a_bluffer_from_a_focused_player() {
    let mut called = [[0; 2]; 2];
    for game in 0..60 {
        let tournament = tournament(Rules::Speed, &["notepad", "focused", "bluffer"]);
        let mut played = tournament.deal(game).unwrap();
        played.play_out().unwrap();
        let me = tournament.seat_of(0, game);
        let whole = played.host().log(me);
        let log = whole.first(whole.event_count() - 1).unwrap();
        let checklist = log.replay().unwrap().checklist;
        let advisor = Advisor::of(&log, me, checklist);
        for rival in advisor.rivals() {
            let counts = &mut called[usize::from(rival.player == tournament.seat_of(2, game))];
            counts[0] += usize::from(rival.habits.contains(&Trait::NeverNamesOwn));
            counts[1] += usize::from(rival.habits.contains(&Trait::Bluffs));
        }
    }
    assert!(
        called[0][0] > 5 * called[0][1] + 5 && called[1][1] > 5 * called[1][0] + 5,
        "{called:?}"
    );
}

#[test]
fn the_expert_beats_par_against_focused_players() {
    let standings =
        tournament(Rules::Speed, &["expert", "focused", "focused"]).play(0..90).unwrap();
    assert!(standings.interval(0)[0] > 1.0 / 3.0, "{standings:?}");
}

#[test]
fn a_host_can_be_kept_by_a_server() {
    let played = tournament(Rules::Speed, &["logic"; 3]).deal(0).unwrap();
    let save = played.save(played.players().next().unwrap()).unwrap();
    let (_, host) = crate::play::PlaySettings::read(save.as_bytes()).unwrap();
    let elsewhere = std::thread::spawn(move || host.revision());
    assert_eq!(elsewhere.join().unwrap(), played.revision());
}
