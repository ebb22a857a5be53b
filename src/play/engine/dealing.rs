//! The start of a game.

use std::sync::Arc;

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::super::Rulebook;
use super::{Engine, Happening, Pawn};
use crate::error::InputError;
use crate::game::{
    Card, CardSet, Cells, Event, Hands, Holder, Phase, Place, Plan, Setup, SlipRate, Status,
};

/// Who sits down.
pub enum Lineup {
    /// Players go by their characters' names, and the first has chosen one.
    Characters {
        players: usize,
        first: Card,
    },
    Named(Vec<String>),
}

/// Deals round the table, so the earlier seats get any extra cards.
pub fn seated(rulebook: &Rulebook, names: Vec<String>) -> Result<Arc<Setup>, InputError> {
    let edition = &rulebook.edition;
    let players = names.len();
    let face_down = rulebook.face_down(players)?;
    let mut plan = Plan::new(edition.clone(), rulebook.rules.clone(), names);
    if rulebook.rules.hands == Hands::Even {
        let dealt = (edition.cards().len() - edition.categories.len()).saturating_sub(face_down);
        for (seat, player) in plan.players.iter_mut().enumerate() {
            player.hand_size = Some(dealt / players + usize::from(seat < dealt % players));
        }
        plan.undealt = Some(face_down);
    }
    Setup::new(plan).map(Arc::new)
}

impl Engine {
    pub fn new(rulebook: Arc<Rulebook>, lineup: Lineup, seed: u64) -> Result<Self, InputError> {
        let edition = &rulebook.edition;
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut shuffled = |cards: CardSet| {
            let mut cards: Vec<Card> = cards.iter().collect();
            cards.shuffle(&mut rng);
            cards
        };
        let (mut characters, mut pack) = (shuffled(edition.suspects()), shuffled(edition.cards()));
        let crime = edition.categories.iter().map(|category| shuffled(category.cards)[0]).collect();
        let names = match lineup {
            Lineup::Named(names) => names,
            Lineup::Characters { players, first } => {
                rulebook.face_down(players)?;
                characters.sort_by_key(|&character| character != first);
                characters
                    .iter()
                    .take(players)
                    .map(|&character| edition.key_of(character).to_owned())
                    .collect()
            }
        };
        let setup = seated(&rulebook, names)?;

        let mut deal = Cells::default();
        deal[setup.envelope()] = crime;
        for holder in setup.players().iter().chain(setup.undealt()) {
            pack.retain(|&card| !deal.cards().contains(card));
            for quota in setup.quotas(holder) {
                deal[holder] |= pack
                    .iter()
                    .copied()
                    .filter(|&card| quota.cards.contains(card))
                    .take(quota.min)
                    .collect();
            }
        }
        let rooms: Vec<Card> = edition.rooms().iter().collect();
        let mut pawn = |player: Holder| {
            let room = rooms[rng.random_range(0..rooms.len() as u32) as usize];
            let character = characters.get(player.index()).copied();
            let place = rulebook.board.as_ref().map(|board| {
                let start = character.and_then(|suspect| board.start_of(suspect));
                start.map_or(Place::At(board.stop_of(room)), Place::Square)
            });
            Pawn { character, place, pulled: false }
        };
        let hand = |player: Holder| Happening {
            event: Event::hand(player, deal[player]),
            only: Some(player),
        };
        let mut engine = Self {
            status: Status::new(&setup),
            pawns: setup.players().iter().map(&mut pawn).collect(),
            unmoved: characters.iter().copied().skip(setup.players().len()).collect(),
            history: setup.players().iter().map(hand).collect(),
            rulebook,
            setup,
            seed,
            slip_rate: SlipRate::ZERO,
            deal,
            phase: Phase::Start,
            thrown: 0,
            asking: None,
            actions: 0,
            turns: 0,
        };
        engine.update_status();
        Ok(engine)
    }
}
