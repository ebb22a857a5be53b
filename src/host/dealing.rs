//! The start of a game.

use std::sync::Arc;

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::{DealLayout, Host, Pawn, RecordedEvent, Rulebook, rng_at};
use crate::error::InputError;
use crate::game::{
    Card, CardSet, Cells, Event, Hands, Holder, Phase, Place, Player, Setup, SetupSpec, SlipRate,
    Starter, Status,
};
use crate::ranking::sort_by_merit;

/// A purpose for the host's randomness.
const FIRST_TURN: u64 = 8;

/// Who sits down.
pub enum Lineup {
    /// Players go by their characters' names, and the first has chosen one.
    Characters { players: usize, first: Card },
    /// Those without a pawn draw one.
    Players(Vec<Player>),
}

/// What is settled about a game's start. The rules and the seed decide the rest.
#[derive(Default)]
pub struct Opening {
    /// The seat that has the first turn.
    pub first: Option<usize>,
    pub layout: Option<DealLayout>,
}

impl Lineup {
    pub fn named(names: impl IntoIterator<Item = String>) -> Self {
        Self::Players(names.into_iter().map(|name| Player::new(name, None)).collect())
    }

    /// Each with a pawn out of `characters`, if the deck has any.
    fn players(
        self,
        rulebook: &Rulebook,
        mut characters: Vec<Card>,
    ) -> Result<Vec<Player>, InputError> {
        match self {
            Self::Characters { players, first } => {
                rulebook.aside(players)?;
                sort_by_merit(&mut characters, |&character| (character == first).into());
                let player = |pawn: Card| Player {
                    pawn: Some(pawn),
                    ..Player::new(rulebook.deck.key_of(pawn).to_owned(), None)
                };
                Ok(characters.into_iter().take(players).map(player).collect())
            }
            Self::Players(mut players) => {
                characters.retain(|&pawn| players.iter().all(|player| player.pawn != Some(pawn)));
                let drawing = players.iter_mut().filter(|player| player.pawn.is_none());
                drawing.zip(characters).for_each(|(player, pawn)| player.pawn = Some(pawn));
                Ok(players)
            }
        }
    }
}

/// Deals round the table, so the earlier seats get any extra cards.
pub fn seated(
    rulebook: &Rulebook,
    players: Vec<Player>,
    face_up: CardSet,
) -> Result<Arc<Setup>, InputError> {
    let deck = &rulebook.deck;
    let count = players.len();
    let face_down = rulebook.aside(count)?.face_down;
    let mut spec = SetupSpec {
        players,
        face_up,
        ..SetupSpec::new(deck.clone(), rulebook.rules.clone(), Vec::new())
    };
    if !rulebook.has_grid() {
        // Only a map's places go into a log, so only there does it need the pawns.
        spec.players.iter_mut().for_each(|player| player.pawn = None);
    }
    if rulebook.rules.hands == Hands::Even {
        let dealt =
            (deck.cards() - face_up).len().saturating_sub(deck.categories.len() + face_down);
        for (seat, player) in spec.players.iter_mut().enumerate() {
            player.hand_size = Some(dealt / count + usize::from(seat < dealt % count));
        }
        spec.undealt = Some(face_down);
    }
    Setup::new(spec).map(Arc::new)
}

fn first_by_the_box(rulebook: &Rulebook, players: &[Player], seed: u64) -> usize {
    // Ties are rolled again, so every seat is as likely.
    let highest_roll =
        || rng_at(seed, 0, FIRST_TURN).random_range(0..players.len() as u32) as usize;
    match rulebook.rules.starter() {
        Starter::FirstSeat => 0,
        Starter::HighestRoll => highest_roll(),
        Starter::Suspect(name) => {
            let suspect = rulebook.deck.suspect_called(&name);
            let seat =
                players.iter().position(|player| suspect.is_some() && player.pawn == suspect);
            seat.unwrap_or_else(highest_roll)
        }
    }
}

/// `pack` is the shuffled deck.
fn dealt(setup: &Setup, crime: CardSet, mut pack: Vec<Card>) -> Cells {
    let mut deal = Cells::default();
    deal[setup.envelope()] = crime;
    if let Some(pile) = setup.face_up() {
        deal[pile] = setup.spec().face_up;
    }
    for holder in setup.players().iter().chain(setup.undealt()) {
        pack.retain(|&card| !deal.cards().contains(card));
        for quota in setup.quotas(holder) {
            let fitting = pack.iter().copied().filter(|&card| quota.cards.contains(card));
            deal[holder] |= fitting.take(quota.min).collect();
        }
    }
    deal
}

impl Host {
    /// The first seat starts.
    pub fn new(rulebook: Arc<Rulebook>, lineup: Lineup, seed: u64) -> Result<Self, InputError> {
        Self::opened(rulebook, lineup, seed, &Opening { first: Some(0), layout: None })
    }

    pub fn opened(
        rulebook: Arc<Rulebook>,
        lineup: Lineup,
        seed: u64,
        opening: &Opening,
    ) -> Result<Self, InputError> {
        let deck = &rulebook.deck;
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut shuffled = |cards: CardSet| {
            let mut cards: Vec<Card> = cards.iter().collect();
            cards.shuffle(&mut rng);
            cards
        };
        let mut characters = shuffled(deck.suspects());
        if let Some(DealLayout { pawns, .. }) = &opening.layout {
            let seat = |suspect: &Card| pawns.iter().position(|pawn| pawn == suspect);
            sort_by_merit(&mut characters, |suspect| -(seat(suspect).unwrap_or(usize::MAX) as f64));
        }
        let pack = shuffled(deck.cards());
        let crime: CardSet =
            deck.categories.iter().map(|category| shuffled(category.cards)[0]).collect();
        let mut players = lineup.players(&rulebook, characters)?;
        let first = opening.first.unwrap_or_else(|| first_by_the_box(&rulebook, &players, seed));
        // The first seat needs no mark, so its log and its save stay as plain as they can be.
        players
            .iter_mut()
            .zip(0..)
            .for_each(|(it, seat)| it.goes_first = seat == first && seat > 0);
        let bottom = pack.iter().rev().copied().filter(|&card| !crime.contains(card));
        let face_up = bottom.take(rulebook.aside(players.len())?.face_up).collect();
        let face_up = opening.layout.as_ref().map_or(face_up, DealLayout::face_up);
        let setup = seated(&rulebook, players.clone(), face_up)?;
        let deal = match &opening.layout {
            Some(layout) => layout.deal(&setup)?,
            None => dealt(&setup, crime, pack.clone()),
        };
        let is_face_down =
            |card: &Card| setup.undealt().is_some_and(|pile| deal[pile].contains(*card));
        let rooms: Vec<Card> = deck.rooms().iter().collect();
        let pawn = |player: &Player| {
            let room = rooms[rng.random_range(0..rooms.len() as u32) as usize];
            let place = rulebook.board.as_ref().map(|board| {
                let start = player.pawn.and_then(|suspect| board.start_of(suspect));
                start.map_or(Place::At(board.stop_of(room)), Place::Square)
            });
            Pawn { character: player.pawn, place, pulled: false }
        };
        let hand = |player: Holder| RecordedEvent {
            event: Event::hand(player, deal[player]),
            only: Some(player),
        };
        let mut host = Self {
            status: Status::new(&setup),
            pawns: players.iter().map(pawn).collect(),
            pile: pack.into_iter().filter(is_face_down).collect(),
            recorded: setup.players().iter().map(hand).collect(),
            rulebook,
            setup,
            seed,
            slip_rate: SlipRate::ZERO,
            deal,
            phase: Phase::Start,
            thrown: 0,
            asking: None,
            shows_by_hand: false,
            actions: 0,
            public_events: 0,
            turns: 0,
            last_news: 0,
        };
        host.update_status();
        Ok(host)
    }
}
