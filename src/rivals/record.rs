//! One rival's part in the game, as the moments that tell something about their hand.

use super::knowledge::{Places, UnseenShow};
use super::rooms::ways_of;
use super::{ByStyle, Occasion, RoomChoice, Styles, history};
use crate::game::{
    Card, CardSet, Dice, Event, Holder, Log, Pawns, Reply, Response, Setup, Suggestion,
};

/// Only so many of a rival's latest suggestions are weighed, and so many of the table's latest
/// shows are kept in mind. That bounds the work.
const MEMORY: usize = 40;

/// What the whole table saw, as it bears on one rival.
pub enum Observation {
    Passed(Holder, CardSet),
    /// The next of the record's `unseen_shows`.
    Showed,
    /// The next of the record's `shown_to_them`.
    ShowedRival,
    /// The rival showed the viewer a card out of these, having shown `before`.
    RivalShowed {
        card: Card,
        among: CardSet,
        before: CardSet,
    },
    /// The cards of a suggestion that were the rival's free choice.
    Named(CardSet, Occasion),
    /// On a board, the rival went to this room, or stayed in it.
    Chose(Card, RoomChoice),
    /// With the cards of their suggestion, if nobody could show one.
    TurnEnded {
        unrefuted: Option<CardSet>,
        has_accused: bool,
    },
}

pub struct Record {
    pub rival: Holder,
    pub places: Places,
    pub rooms: CardSet,
    /// Each with the number of its event.
    pub(super) moments: Vec<(usize, Observation)>,
    pub(super) unseen_shows: Vec<UnseenShow>,
    /// Who showed the rival a card, and which it may have been.
    pub(super) shown_to_them: Vec<UnseenShow>,
    /// Of their next suggestion.
    pub occasion: Occasion,
    /// Of their next turn, if it is known where they stand on a board.
    pub next_choice: Option<RoomChoice>,
    /// What kind of player they are taken for, before this game.
    pub(super) styles: ByStyle,
}

impl Record {
    pub fn new(log: &Log, me: Option<Holder>, rival: Holder, styles: &Styles) -> Self {
        let setup = &log.setup;
        let is_own_accusation =
            |event: &Event| matches!(*event, Event::Accuse { by, .. } if by == rival);
        let mut recorder = Recorder {
            record: Self {
                rival,
                places: Places::new(setup, rival),
                rooms: setup.deck().rooms(),
                moments: Vec::new(),
                unseen_shows: Vec::new(),
                shown_to_them: Vec::new(),
                occasion: Occasion::default(),
                next_choice: None,
                styles: history::styles_of(log, rival, styles),
            },
            setup,
            me,
            event: 0,
            has_accused: log.events().any(is_own_accusation),
            turns_left: log.suggestions().filter(|suggestion| suggestion.by == rival).count(),
            shown_to_me: CardSet::EMPTY,
            pawns: setup.rules().charted().map(|board| Pawns::new(setup, Some(board))),
        };
        log.events().for_each(|event| recorder.note(event));
        Self { next_choice: recorder.choice(), ..recorder.record }
    }

    /// The latest of the first `count` shows that the rival did not see.
    pub(super) fn shows_in_mind(&self, count: usize) -> &[UnseenShow] {
        &self.unseen_shows[count.saturating_sub(MEMORY)..count]
    }

    pub fn last_shows(&self) -> &[UnseenShow] {
        self.shows_in_mind(self.unseen_shows.len())
    }

    pub fn suggestions(&self) -> usize {
        self.moments.iter().filter(|(_, moment)| matches!(moment, Observation::Named(..))).count()
    }
}

struct Recorder<'a> {
    record: Record,
    setup: &'a Setup,
    me: Option<Holder>,
    event: usize,
    has_accused: bool,
    /// The rival's suggestions that are still to be noted.
    turns_left: usize,
    shown_to_me: CardSet,
    pawns: Option<Pawns<'a>>,
}

impl Recorder<'_> {
    fn is_recent(&self) -> bool {
        self.turns_left < MEMORY
    }

    fn choice(&self) -> Option<RoomChoice> {
        let rules = self.setup.rules();
        let ways = ways_of(self.record.rival, self.pawns.as_ref()?, rules.charted()?, rules)?;
        Some(RoomChoice::of(rules.charted()?, &ways, &Dice::new(rules.dice())))
    }

    fn push(&mut self, moment: Observation) {
        self.record.moments.push((self.event, moment));
    }

    fn push_shown(&mut self, holder: Holder, among: CardSet) {
        self.record.shown_to_them.push((holder, among));
        self.push(Observation::ShowedRival);
    }

    fn note(&mut self, event: &Event) {
        self.event += 1;
        let rival = self.record.rival;
        match *event {
            Event::Suggest(ref made) if made.by == rival => self.note_own_turn(made),
            Event::Suggest(ref made) => {
                self.record.occasion.others_last = made.cards;
                self.note_answers(made);
            }
            Event::Ask(ref question) => self.note_answers(question),
            Event::Peek { by, holder } if by == rival => {
                self.push_shown(holder, self.setup.cards());
            }
            _ => {
                if let Some((holder, cards, viewers)) = event.laid_open()
                    && viewers.without(holder).contains(rival)
                {
                    cards.iter().for_each(|card| self.push_shown(holder, card.alone()));
                }
            }
        }
        self.pawns.iter_mut().for_each(|pawns| pawns.note(event));
    }

    fn note_own_turn(&mut self, made: &Suggestion) {
        self.turns_left -= 1;
        if self.is_recent() {
            self.note_choices(made.cards);
        }
        self.record.occasion.own_last = made.cards;
        self.record.occasion.own_ever |= made.cards;
        self.note_answers(made);
        if self.is_recent() {
            let is_unrefuted = made.missed.is_empty()
                && made.doubtful.is_empty()
                && made.showers().next().is_none()
                && self.setup.undealt().is_none()
                && made.answerers(self.setup) == self.setup.players().without(made.by);
            self.push(Observation::TurnEnded {
                unrefuted: is_unrefuted.then_some(made.cards),
                has_accused: self.has_accused && self.turns_left == 0,
            });
        }
    }

    /// On a board, the room is a choice among those in reach.
    fn note_choices(&mut self, cards: CardSet) {
        let rooms = self.record.rooms;
        let is_on_board = self.setup.rules().has_board() && rooms != self.setup.cards();
        let free = if is_on_board { cards - rooms } else { cards };
        self.push(Observation::Named(free, self.record.occasion));
        // A room out of reach means that the log has missed a move.
        if let Some((room, choice)) = (cards & rooms).first().zip(self.choice())
            && choice.reaches(room.alone()) > 0.0
        {
            self.push(Observation::Chose(room, choice));
        }
    }

    fn note_answers(&mut self, asked: &Suggestion) {
        let rival = self.record.rival;
        let among = asked.candidates();
        for Response { player, reply } in asked.trusted(self.setup) {
            match reply {
                Reply::Passed if player == rival => {}
                Reply::Passed => self.push(Observation::Passed(player, asked.showable())),
                Reply::Showed(card) if asked.by == rival => {
                    self.push_shown(player, card.map_or(among, Card::alone));
                }
                Reply::Showed(_) if player != rival => {
                    self.record.unseen_shows.push((player, among));
                    self.push(Observation::Showed);
                }
                Reply::Showed(Some(card)) if Some(asked.by) == self.me && self.is_recent() => {
                    self.push(Observation::RivalShowed { card, among, before: self.shown_to_me });
                    self.shown_to_me |= card.alone();
                }
                Reply::Showed(_) => {}
            }
        }
    }
}
