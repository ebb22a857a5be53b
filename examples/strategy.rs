//! A strategy of your own, in a tournament: `cargo run --release --example strategy`.

use clue::{CardSet, Entrant, Event, InputError, Rules, Seat, Strategy, Tournament};

/// Tests one category at a time, and fills the rest of the suggestion with its own cards. It tries
/// first the cards that went unrefuted, whoever named them.
struct OneAtATime;

impl Strategy for OneAtATime {
    fn suggest(&mut self, seat: &Seat, rooms: CardSet) -> CardSet {
        let target = seat.categories().find(|&cards| (cards & seat.suspected()).len() > 1);
        let unrefuted = |event: &Event| match event {
            Event::Suggest(suggestion) if suggestion.showers().next().is_none() => suggestion.cards,
            _ => CardSet::EMPTY,
        };
        let promising = seat.events().map(unrefuted).collect::<CardSet>() & seat.suspected();
        let choose = |cards: CardSet| {
            let allowed = if cards.meets(rooms) { rooms } else { cards };
            let first = if Some(cards) == target { promising } else { seat.hand() };
            [first, seat.suspected(), allowed]
                .into_iter()
                .find_map(|cards| seat.pick(allowed & cards))
        };
        seat.categories().filter_map(choose).collect()
    }
}

fn main() -> Result<(), InputError> {
    let entrants = vec![
        Entrant::new("one at a time", || OneAtATime),
        Entrant::built_in("logic")?,
        Entrant::built_in("notepad")?,
    ];
    let tournament = Tournament::new(Rules::Speed, entrants.clone(), 1)?.with_forfeits();
    let standings = tournament.play(0..600)?;
    for (index, entrant) in entrants.iter().enumerate() {
        let [low, high] = standings.interval(index).map(|bound| 100.0 * bound);
        println!("{:<14} wins {low:.0} to {high:.0}%", entrant.name());
    }
    let [low, high] = standings.difference(0, 1).interval.map(|bound| 100.0 * bound);
    println!("It leads logic by {low:+.0} to {high:+.0} points.");
    Ok(())
}
