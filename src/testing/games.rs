//! Random legal games with their true deals, made without the solver or the host.

use std::sync::Arc;

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use crate::game::file::CategoryFile;
use crate::game::{
    Answers, Card, CardSet, Cells, Deck, Event, Holder, Log, Player, Reply, Response, RuleSet,
    Rules, Setup, SetupSpec, Spot, Suggestion,
};

pub struct RandomGame {
    pub log: Log,
    pub deal: Cells,
}

pub fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// A deck with categories of these sizes, and cards named A1, A2, B1...
pub fn made_up_deck(sizes: &[usize]) -> Arc<Deck> {
    let categories = sizes.iter().zip('A'..).map(|(&size, letter)| CategoryFile {
        role: None,
        name: format!("kind {letter}"),
        cards: (1..=size).map(|number| format!("{letter}{number}")).collect(),
    });
    Arc::new(Deck::custom("test", &categories.collect::<Vec<_>>()).unwrap())
}

/// An even deal with declared hand sizes, seen from the first seat.
pub fn table(deck: Arc<Deck>, seats: usize) -> SetupSpec {
    let dealt = deck.cards().len() - deck.categories.len();
    let player = |seat: usize| {
        Player::new(
            format!("P{}", seat + 1),
            Some(dealt / seats + usize::from(seat < dealt % seats)),
        )
    };
    let players = (0..seats).map(player).collect();
    SetupSpec {
        rules: RuleSet::built_in(deck.rules),
        deck,
        players,
        me: Some("P1".into()),
        face_up: CardSet::EMPTY,
        undealt: None,
        supervisor: Default::default(),
    }
}

/// Any kind of set-up: piles, unknown sizes, a spectator, cellar hands.
pub fn any_table(deck: Arc<Deck>, most_seats: usize, rng: &mut impl Rng) -> SetupSpec {
    loop {
        let mut spec = table(deck.clone(), rng.random_range(2..=most_seats));
        spec.rules = RuleSet::built_in(
            *[Rules::Classic, Rules::Classic, Rules::AllShow, Rules::Cellar].choose(rng).unwrap(),
        );
        spec.me = spec.me.filter(|_| rng.random_bool(0.7));
        if rng.random_bool(0.3) {
            spec.face_up = pick(deck.cards(), rng).alone();
        }
        if rng.random_bool(0.3) {
            spec.undealt = Some(rng.random_range(1..3));
        }
        let unknown = *[0.0, 0.5, 1.0].choose(rng).unwrap();
        for player in &mut spec.players {
            player.hand_size.take_if(|_| rng.random_bool(unknown));
        }
        if Setup::new(spec.clone()).is_ok() {
            return spec;
        }
    }
}

pub fn pick(cards: CardSet, rng: &mut impl Rng) -> Card {
    cards.iter().choose(rng).unwrap()
}

fn one_of_each(deck: &Deck, among: CardSet, rng: &mut impl Rng) -> CardSet {
    deck.categories.iter().map(|category| pick(category.cards & among, rng)).collect()
}

impl RandomGame {
    /// Deals, and records the viewer's hand.
    pub fn deal(spec: SetupSpec, rng: &mut impl Rng) -> Self {
        let setup = Arc::new(Setup::new(spec).unwrap());
        let mut deal = Cells::default();
        let mut left = setup.cards() - setup.spec().face_up;
        setup.face_up().into_iter().for_each(|pile| deal[pile] = setup.spec().face_up);
        let mut players: Vec<Holder> = setup.players().iter().collect();
        players.shuffle(rng);
        for holder in [setup.envelope()].into_iter().chain(players.clone()).chain(setup.undealt()) {
            for quota in setup.quotas(holder) {
                deal[holder] |=
                    (left & quota.cards).iter().sample(rng, quota.min).into_iter().collect();
                left -= deal[holder];
            }
        }
        players.retain(|&player| deal[player].len() < setup.hand_size(player).1);
        left.iter().zip(players).for_each(|(card, player)| deal[player] |= card.alone());
        let mut log = Log::empty(setup.clone());
        if let Some(me) = setup.me() {
            log.push(Event::hand(me, deal[me])).unwrap();
        }
        Self { log, deal }
    }

    /// A game of plain suggestions in turn.
    pub fn plain(spec: SetupSpec, events: usize, rng: &mut impl Rng) -> Self {
        let mut game = Self::deal(spec, rng);
        while game.log.event_count() < events {
            let suggestion = game.suggestion(CardSet::EMPTY, rng);
            game.log.push(suggestion).unwrap();
        }
        game
    }

    /// A game with every kind of event.
    pub fn varied(spec: SetupSpec, events: usize, rng: &mut impl Rng) -> Self {
        let mut game = Self::deal(spec, rng);
        let setup = game.log.setup.clone();
        while game.log.event_count() < events {
            let (card, holder) =
                (pick(setup.cards(), rng), setup.holders().iter().choose(rng).unwrap());
            let event = match rng.random_range(0..26) {
                20..=25 => game.partial_news(holder, card, rng),
                0 => Event::reveal(game.deal.holders_of(card).only().unwrap(), card),
                1 => Event::lacks(
                    holder,
                    one_of_each(setup.deck(), setup.cards(), rng) - game.deal[holder],
                ),
                kind @ 2..=5 => {
                    let envelope = game.deal[setup.envelope()];
                    let cards = one_of_each(
                        setup.deck(),
                        envelope.with(card).with(pick(setup.cards(), rng)),
                        rng,
                    );
                    if cards == envelope && rng.random_bool(0.9) {
                        continue;
                    }
                    match kind {
                        2 => Event::accusation_by_card(
                            Holder::from_index(0),
                            cards,
                            cards & envelope,
                        ),
                        _ => Event::accusation(Holder::from_index(0), cards, cards == envelope),
                    }
                }
                6 | 7 => game.suggestion(card.alone(), rng),
                _ => game.suggestion(CardSet::EMPTY, rng),
            };
            game.log.push(event).unwrap();
        }
        game
    }

    /// An event that only version 2 of the log can hold.
    fn partial_news(&self, holder: Holder, card: Card, rng: &mut impl Rng) -> Event {
        let setup = &self.log.setup;
        let player = setup.players().iter().choose(rng).unwrap();
        let owner = self.deal.holders_of(card).only().unwrap();
        let some = card.alone().with(pick(setup.cards(), rng));
        let named = one_of_each(setup.deck(), setup.cards(), rng);
        match rng.random_range(0..9) {
            0 => Event::has_one(owner, some),
            1 => Event::unheld(pick(self.deal[setup.envelope()], rng).alone()),
            2 => Event::reveal(owner, card).seen_by(player.alone()),
            3 if player != holder => Event::peek(player, holder),
            4 => Event::moved(player, Spot::Room(pick(setup.deck().rooms(), rng))),
            5 => Event::Ask(self.answered(some, CardSet::EMPTY, rng)),
            6 => {
                let mut made = self.answered(named, CardSet::EMPTY, rng);
                made.missed = setup.deck().category_of(card).cards;
                made.cards -= made.missed;
                Event::Suggest(made)
            }
            7 => {
                // A doubtful answer may be false.
                let mut made = Suggestion::new(player, named, Answers::Unrefuted);
                made.doubtful =
                    setup.after(player).filter(|&other| self.deal[other].meets(named)).collect();
                made.confirmed = setup
                    .after(player)
                    .filter(|&other| !made.doubtful.contains(other))
                    .take(1)
                    .collect();
                Event::Suggest(made)
            }
            _ => Event::out(player),
        }
    }

    fn suggestion(&self, exempt: CardSet, rng: &mut impl Rng) -> Event {
        let setup = &self.log.setup;
        Event::Suggest(self.answered(one_of_each(setup.deck(), setup.cards(), rng), exempt, rng))
    }

    fn answered(&self, cards: CardSet, exempt: CardSet, rng: &mut impl Rng) -> Suggestion {
        let setup = &self.log.setup;
        let by = Holder::from_index(self.log.event_count() % setup.players().len());
        let mut answer = |player: Holder| {
            let shown = (self.deal[player] & (cards - exempt)).iter().choose(rng);
            let seen = [Some(by), Some(player)].contains(&setup.me());
            Response {
                player,
                reply: shown.map_or(Reply::Passed, |card| Reply::Showed(seen.then_some(card))),
            }
        };
        let answers = if setup.rules().first_refuter_only() {
            let first = setup.after(by).find_map(|player| match answer(player).reply {
                Reply::Showed(shown) => Some(Answers::RefutedBy { player, shown }),
                _ => None,
            });
            first.unwrap_or(Answers::Unrefuted)
        } else {
            Answers::Listed(setup.after(by).map(answer).collect())
        };
        let mut suggestion = Suggestion::new(by, cards, answers);
        suggestion.exempt = exempt & cards;
        suggestion
    }
}
