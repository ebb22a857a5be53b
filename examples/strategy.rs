//! A strategy of your own, in a tournament: `cargo run --release --example strategy`.

use clue::{CardSet, Entrant, InputError, Rules, Seat, Strategy, Tournament};

/// Tests one category at a time, and fills the rest of the suggestion with its own cards.
struct OneAtATime;

impl Strategy for OneAtATime {
    fn suggest(&mut self, seat: &Seat, rooms: CardSet) -> CardSet {
        let target = seat.categories().find(|&cards| (cards & seat.suspected()).len() > 1);
        let choose = |cards: CardSet| {
            let allowed = if cards.meets(rooms) { rooms } else { cards };
            let own = if Some(cards) == target { None } else { seat.pick(allowed & seat.hand()) };
            own.or_else(|| seat.pick(allowed & seat.suspected())).or_else(|| seat.pick(allowed))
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
    let standings = Tournament::new(Rules::Speed, entrants.clone(), 1)?.play(0..600)?;
    for (index, entrant) in entrants.iter().enumerate() {
        let [low, high] = standings.interval(index).map(|bound| 100.0 * bound);
        println!("{:<14} wins {low:.0} to {high:.0}%", entrant.name());
    }
    Ok(())
}
