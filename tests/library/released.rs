//! A program written against the first release. It must keep compiling and passing unchanged.

use std::panic::{RefUnwindSafe, UnwindSafe};

use clue::{
    Card, CardSet, Contradiction, Entrant, Explanation, Holder, InputError, Log, Mark, Position,
    Rules, Seat, Standings, Strategy, Tournament,
};

fn is_plain_data<T: Clone + std::fmt::Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}

struct Own;

impl Strategy for Own {
    fn suggest(&mut self, seat: &Seat, rooms: CardSet) -> CardSet {
        let card: Card = seat.hand().first().unwrap();
        assert_eq!(seat.mark(card, seat.me()), Mark::Yes);
        assert_eq!(seat.mark(card, seat.envelope()), Mark::No);
        assert_eq!(seat.log().cards().nth(card.index()), Some(seat.name(card)));
        assert_eq!(seat.rivals().count(), 2);
        assert!(rooms.is_within(seat.categories().last().unwrap()));
        seat.categories().filter_map(|cards| seat.pick(cards & seat.suspected())).collect()
    }

    fn accuse(&mut self, seat: &Seat) -> Option<CardSet> {
        seat.solution()
    }

    fn show(&mut self, _: &Seat, _: Holder, matches: CardSet) -> Card {
        matches.first().unwrap()
    }

    fn rate_room(&mut self, _: &Seat, _: Card) -> f64 {
        1.0
    }
}

#[test]
fn a_log_is_replayed() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    is_plain_data::<(Log, Position, Explanation, Contradiction, InputError, Standings, Rules)>();
    let log = Log::read(include_str!("../../examples/three-players.json"))?;
    assert_eq!(log.replay_each().count(), log.event_count());
    assert_eq!(log.holders().last(), Some("envelope"));
    let position: Position = Log::read(log.to_json())?.replay()?;
    assert_eq!(position.accusation(), position.likeliest().next().map(|(cards, _)| cards));
    assert_eq!(
        (position.mark("wrench", "cat")?, position.odds("wrench", "cat")?),
        (Mark::Yes, 1.0)
    );
    assert_eq!((position.deals().as_deref(), position.is_complete()), (Some("20"), true));
    assert_eq!(position.why("wrench", "cat")?.events(), [1, 3]);
    assert!(position.to_json().starts_with("{\"events\":10,"));
    let found: Contradiction =
        Log::read(include_str!("../../examples/slip.json"))?.replay().unwrap_err();
    assert_eq!((found.at(), found.explanation().events()), (6, &[2, 5, 6][..]));
    assert!(found.explanation().steps().count() > 0 && found.to_string().contains("event 6"));
    assert_eq!(Log::read("").unwrap_err(), Log::read(b" ").unwrap_err());
    Ok(())
}

#[test]
fn a_tournament_is_played() -> Result<(), InputError> {
    let rules: Rules = "speed".parse()?;
    assert_eq!(
        (rules as usize, rules.to_string(), Rules::default()),
        (1, "speed".into(), Rules::Classic)
    );
    assert_eq!(serde_json::from_value::<Rules>(serde_json::json!(rules)).unwrap(), Rules::Speed);
    let entrants = vec![
        Entrant::new("own", || Own),
        Entrant::built_in("logic")?,
        Entrant::built_in("notepad")?,
    ];
    assert_eq!(entrants[0].name(), "own");
    let tournament = Tournament::new(rules, entrants, 1)?;
    let mut standings =
        std::thread::scope(|scope| scope.spawn(|| tournament.play(0..10)).join().unwrap())?;
    standings.merge(&tournament.play(10..30)?);
    assert_eq!(standings, tournament.clone().play(0..30)?);
    assert_eq!((standings.games(), standings.draws(), standings.wrong_accusations(0)), (30, 0, 0));
    assert!(
        standings.wins(0) > 0
            && standings.turns() > 30
            && standings.interval(0)[1] > standings.rate(0)
    );
    Ok(())
}
