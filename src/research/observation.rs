//! What one seat may see, as numbers from 0 to 1.
//!
//! It is made from the seat's own log, and from what the whole table sees. Players go clockwise from
//! the seat itself. Among the holders, the envelope and any face-down pile follow them.

use crate::deduce::Mark;
use crate::game::{Card, CardSet, Event, Fact, Holder, Place};
use crate::host::Host;
use crate::replay::Position;

/// A count stops here, and is given as a share of this.
const MOST_COUNTED: f32 = 4.0;
const MOST_THROWN: f32 = 12.0;
/// More than any map has of rows, columns or steps between two rooms.
const FARTHEST: f32 = 64.0;

/// One array of an observation.
pub struct Part {
    pub name: &'static str,
    pub shape: Vec<usize>,
    pub values: Vec<f32>,
}

/// A row for each holder, and a column for each card.
struct Grid {
    cards: usize,
    values: Vec<f32>,
}

impl Grid {
    fn add(&mut self, row: Option<usize>, cards: CardSet, amount: f32) {
        for card in cards.iter().filter(|_| row.is_some()) {
            let value = &mut self.values[row.unwrap_or_default() * self.cards + card.index()];
            *value = (*value + amount).min(1.0);
        }
    }

    fn part(self, name: &'static str) -> Part {
        Part { name, shape: vec![self.values.len() / self.cards, self.cards], values: self.values }
    }
}

fn list(name: &'static str, values: impl Iterator<Item = f32>) -> Part {
    let values: Vec<f32> = values.collect();
    Part { name, shape: vec![values.len()], values }
}

fn flag(is_so: bool) -> f32 {
    u8::from(is_so).into()
}

pub fn holders_from(host: &Host, me: Holder) -> Vec<Holder> {
    let setup = host.setup();
    [me].into_iter()
        .chain(setup.after(me))
        .chain([setup.envelope()])
        .chain(setup.undealt())
        .collect()
}

/// What the events have told outright, and what was named and shown.
fn told(host: &Host, me: Holder, holders: &[Holder]) -> [Part; 6] {
    let setup = host.setup();
    let grid = |rows: usize| Grid {
        cards: setup.cards().len(),
        values: vec![0.0; rows * setup.cards().len()],
    };
    let row = |holder: Holder| holders.iter().position(|&it| it == holder);
    let [mut has, mut lacks] = [(); 2].map(|()| grid(holders.len()));
    let [mut named, mut showed, mut given, mut accused] =
        [(); 4].map(|()| grid(setup.players().len()));
    let once = MOST_COUNTED.recip();
    for event in host.seen_since(0, me) {
        for fact in setup.facts_of(&event) {
            match fact {
                Fact::Has(holder, card) => has.add(row(holder), card.alone(), 1.0),
                Fact::Lacks(holder, cards) => lacks.add(row(holder), cards, 1.0),
                Fact::OneOf(holder, cards) => showed.add(row(holder), cards, once),
                Fact::NotAll(..) => {}
            }
        }
        match event {
            Event::Suggest(made) => {
                named.add(row(made.by), made.cards, once);
                let own = made.showers().filter_map(|(shower, card)| card.filter(|_| shower == me));
                given.add(row(made.by), own.collect(), 1.0);
            }
            Event::Accuse { by, cards, .. } => accused.add(row(by), cards, 1.0),
            _ => {}
        }
    }
    [
        has.part("has"),
        lacks.part("lacks"),
        named.part("named"),
        showed.part("showed_one_of"),
        given.part("shown_by_me"),
        accused.part("accused"),
    ]
}

fn on_the_board(host: &Host, players: &[Holder]) -> Vec<Part> {
    let Some(board) = &host.rulebook().board else { return Vec::new() };
    let of_each = |name, width: usize, values: &dyn Fn(Option<Place>) -> Vec<f32>| Part {
        name,
        shape: vec![players.len(), width],
        values: players.iter().flat_map(|&player| values(host.place(player))).collect(),
    };
    let stop = |place: Option<Place>| {
        let at = match place {
            Some(Place::At(stop) | Place::Hallway { to: stop, .. }) => Some(stop),
            _ => None,
        };
        board.stops().map(|stop| flag(at == Some(stop))).collect()
    };
    let under_way = |place: Option<Place>| match place {
        Some(Place::Square(it)) => {
            vec![1.0, f32::from(it.row) / FARTHEST, f32::from(it.column) / FARTHEST, 0.0]
        }
        Some(Place::Hallway { steps_left, .. }) => {
            vec![1.0, 0.0, 0.0, steps_left as f32 / FARTHEST]
        }
        _ => vec![0.0; 4],
    };
    let legs = host.legs();
    let steps = |stop| {
        legs.iter().find(|leg| leg.to == stop).map_or(1.0, |leg| leg.steps as f32 / FARTHEST)
    };
    vec![
        of_each("stop", board.stops().len(), &stop),
        of_each("under_way", 4, &under_way),
        list("steps", board.stops().map(steps)),
        list("thrown", [host.thrown() as f32 / MOST_THROWN].into_iter()),
    ]
}

/// `solved` is the seat's position, if the solver's features are wanted.
pub fn parts(host: &Host, me: Holder, solved: Option<&Position>) -> Vec<Part> {
    let (setup, status) = (host.setup(), host.status());
    let holders = holders_from(host, me);
    let players = &holders[..setup.players().len()];
    let among = |cards: CardSet| setup.cards().iter().map(move |card| flag(cards.contains(card)));
    let of_each =
        |name, value: &dyn Fn(Holder) -> f32| list(name, players.iter().map(|&it| value(it)));
    let mut parts = Vec::from(told(host, me, &holders));
    parts.extend([
        list("face_up", among(setup.spec().face_up)),
        list("asked", among(host.open_suggestion())),
        of_each("in_turn", &|player| flag(player == status.in_turn())),
        of_each("tries_left", &|player| host.tries_left(player) as f32 / host.rules().tries as f32),
        of_each("hand_size", &|player| {
            setup.hand_size(player).1 as f32 / setup.cards().len() as f32
        }),
    ]);
    parts.extend(on_the_board(host, players));
    if let Some(position) = solved {
        let grid = |name, value: &dyn Fn(Holder, Card) -> f32| {
            let cells = holders
                .iter()
                .flat_map(|&holder| setup.cards().iter().map(move |card| value(holder, card)));
            Grid { cards: setup.cards().len(), values: cells.collect() }.part(name)
        };
        let is =
            |mark: Mark| move |holder, card| flag(position.checklist.mark(holder, card) == mark);
        parts.extend([
            grid("proven_yes", &is(Mark::Yes)),
            grid("proven_no", &is(Mark::No)),
            grid("odds", &|holder, card| position.odds.cells[(holder, card)] as f32),
        ]);
    }
    parts
        .iter_mut()
        .flat_map(|part| &mut part.values)
        .for_each(|value| *value = value.clamp(0.0, 1.0));
    parts
}
