//! One rival's part in the game, as the moments that tell something about their hand.

use super::choice::{RoomChoice, ways_of};
use super::habits::HabitWeights;
use super::knowledge::Passes;
use super::naming::NamedCard;
use super::{AdvisorConfig, history};
use crate::game::{
    Card, CardSet, Cells, Dice, Event, Holder, Log, Pawns, Reply, Response, Setup, Suggestion,
};

/// Only so many of a rival's latest suggestions are weighed, which bounds the work.
const MEMORY: usize = 40;

/// What the whole table saw, as it bears on one rival.
pub enum Observation {
    /// Another player showed somebody else one of these cards.
    Showed(Holder, CardSet),
    /// This player showed the rival one of these cards. The rival went on to name `named_later`.
    ShowedRival { player: Holder, among: CardSet, named_later: CardSet },
    /// The rival showed the viewer a card out of these, having shown `before`.
    RivalShowed { card: Card, among: CardSet, before: CardSet },
    /// The cards of a suggestion that were the rival's free choice.
    Named(Vec<NamedCard>, Box<Passes>),
    /// On a board, the rival went to this room, or stayed in it.
    Chose(Card, RoomChoice),
    /// The rival's turn ended without an accusation.
    HeldBack { unrefuted: Option<CardSet>, unheld: CardSet },
}

impl Observation {
    fn showed_rival(player: Holder, among: CardSet) -> Self {
        Self::ShowedRival { player, among, named_later: CardSet::EMPTY }
    }
}

fn note_later_namings(moments: &mut [Observation]) {
    let mut named = CardSet::EMPTY;
    for moment in moments.iter_mut().rev() {
        match moment {
            Observation::Named(namings, _) => {
                named |= namings.iter().map(|naming| naming.card).collect()
            }
            Observation::ShowedRival { named_later, .. } => *named_later = named,
            _ => {}
        }
    }
}

pub struct Record {
    pub rival: Holder,
    pub moments: Vec<Observation>,
    pub passes: Passes,
    pub categories: Vec<CardSet>,
    pub rooms: CardSet,
    /// Of their next turn, if it is known where they stand on a board.
    pub next_choice: Option<RoomChoice>,
    pub face_up: CardSet,
    /// What kind of player they are taken for, before this game.
    pub habits: HabitWeights,
}

impl Record {
    pub fn new(log: &Log, me: Option<Holder>, rival: Holder, config: AdvisorConfig) -> Self {
        let setup = &log.setup;
        let is_own_accusation =
            |event: &Event| matches!(*event, Event::Accuse { by, .. } if by == rival);
        let mut recorder = Recorder {
            setup,
            me,
            rival,
            has_accused: log.events().any(is_own_accusation),
            turns_left: log.suggestions().filter(|suggestion| suggestion.by == rival).count(),
            moments: Vec::new(),
            lacks: Cells::default(),
            last_named: CardSet::EMPTY,
            shown_to_me: CardSet::EMPTY,
            pawns: setup
                .rules()
                .charted()
                .filter(|_| config.read_rooms)
                .map(|board| Pawns::new(setup, Some(board))),
        };
        log.events().for_each(|event| recorder.note(event));
        note_later_namings(&mut recorder.moments);

        let deck = setup.deck();
        let categories: Vec<CardSet> =
            deck.categories.iter().map(|category| category.cards).collect();
        Self {
            rival,
            rooms: deck.rooms(),
            next_choice: recorder.choice(),
            moments: recorder.moments,
            passes: Passes::new(setup, rival, recorder.lacks),
            categories,
            face_up: setup.spec().face_up,
            habits: history::habits_of(log, rival, config.prior),
        }
    }
}

struct Recorder<'a> {
    setup: &'a Setup,
    me: Option<Holder>,
    rival: Holder,
    has_accused: bool,
    /// The rival's suggestions that are still to come.
    turns_left: usize,
    moments: Vec<Observation>,
    lacks: Cells,
    last_named: CardSet,
    shown_to_me: CardSet,
    /// Only on a board whose ways are known.
    pawns: Option<Pawns<'a>>,
}

impl Recorder<'_> {
    fn is_recent(&self) -> bool {
        self.turns_left < MEMORY
    }

    fn passes(&self) -> Passes {
        Passes::new(self.setup, self.rival, self.lacks)
    }

    fn choice(&self) -> Option<RoomChoice> {
        let rules = self.setup.rules();
        let ways = ways_of(self.rival, self.pawns.as_ref()?, rules.charted()?, rules)?;
        Some(RoomChoice::of(rules.charted()?, &ways, &Dice::new(rules.dice())))
    }

    fn note(&mut self, event: &Event) {
        self.note_cards(event);
        self.pawns.iter_mut().for_each(|pawns| pawns.note(event));
    }

    fn note_cards(&mut self, event: &Event) {
        match *event {
            Event::Suggest(ref suggestion) => self.note_turn(suggestion),
            Event::Ask(ref question) => self.note_answers(question),
            Event::Peek { by, holder } if by == self.rival => {
                self.moments.push(Observation::showed_rival(holder, self.setup.cards()));
            }
            _ => {
                if let Some((holder, cards, viewers)) = event.laid_open()
                    && viewers.without(holder).contains(self.rival)
                {
                    self.moments.extend(
                        cards.iter().map(|card| Observation::showed_rival(holder, card.alone())),
                    );
                }
            }
        }
    }

    /// On a board, the room is not a free choice.
    fn namings(&self, cards: CardSet) -> Vec<NamedCard> {
        let deck = self.setup.deck();
        let is_on_board = self.setup.rules().has_board() && deck.categories.len() > 1;
        let forced = if is_on_board { deck.rooms() } else { CardSet::EMPTY };
        let naming = |card: Card| {
            let category = deck.category_of(card).cards;
            NamedCard { category, card, last: (self.last_named & category).first() }
        };
        (cards - forced).iter().map(naming).collect()
    }

    fn note_answers(&mut self, asked: &Suggestion) {
        for response in asked.trusted(self.setup) {
            self.note_response(asked, response);
        }
    }

    fn note_turn(&mut self, suggestion: &Suggestion) {
        let cards = suggestion.cards;
        let is_own_turn = suggestion.by == self.rival;
        self.turns_left -= usize::from(is_own_turn);
        let is_weighed = is_own_turn && self.is_recent();
        if is_weighed {
            self.moments.push(Observation::Named(self.namings(cards), Box::new(self.passes())));
            self.last_named = cards;
            // A room out of reach means that the log has missed a move.
            let chosen = (cards & self.setup.deck().rooms()).first().zip(self.choice());
            let chosen = chosen.filter(|(room, choice)| choice.reaches(room.alone()) > 0.0);
            self.moments.extend(chosen.map(|(room, choice)| Observation::Chose(room, choice)));
        }
        self.note_answers(suggestion);
        let led_to_accusation = self.has_accused && self.turns_left == 0;
        if is_weighed && !led_to_accusation {
            let unheld = self.passes().unheld;
            let unrefuted =
                (suggestion.missed.is_empty() && cards.is_within(unheld)).then_some(cards);
            self.moments.push(Observation::HeldBack { unrefuted, unheld });
        }
    }

    fn note_response(&mut self, suggestion: &Suggestion, Response { player, reply }: Response) {
        let among = suggestion.candidates();
        match reply {
            Reply::Passed => self.lacks[player] |= suggestion.showable(),
            Reply::Showed(card) if suggestion.by == self.rival => {
                self.moments
                    .push(Observation::showed_rival(player, card.map_or(among, Card::alone)));
            }
            Reply::Showed(_) if player != self.rival => {
                self.moments.push(Observation::Showed(player, among));
            }
            Reply::Showed(Some(card)) if Some(suggestion.by) == self.me && self.is_recent() => {
                self.moments.push(Observation::RivalShowed {
                    card,
                    among,
                    before: self.shown_to_me,
                });
                self.shown_to_me |= card.alone();
            }
            Reply::Showed(_) => {}
        }
    }
}
