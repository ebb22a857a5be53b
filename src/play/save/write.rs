//! Writing a game in the latest version.

use super::PlaySettings;
use super::file::{PawnFile, RecordedEventFile, SaveFile, VERSION};
use crate::game::{Entry, Holder, Look, Place, Square};
use crate::host::{Host, RecordedEvent};
use crate::input::json;

impl PlaySettings {
    pub fn write(&self, host: &Host) -> String {
        json::tidy(&self.to_value(host))
    }

    pub fn to_value(&self, host: &Host) -> serde_json::Value {
        let setup = host.setup();
        let deck = setup.deck();
        let rules = host.rules();
        let name = |player: Holder| setup.key_of(player).to_owned();
        let recorded = |RecordedEvent { event, only }: &RecordedEvent| {
            let event = Entry::from(event.clone()).to_value(setup);
            serde_json::json!(RecordedEventFile { seen_only_by: only.map(name), event })
        };
        let in_rooms = host.pile.iter().filter(|_| rules.look() == Look::InRooms);
        serde_json::json!(SaveFile {
            version: VERSION,
            seed: host.seed.to_string(),
            rules: rules.key().to_owned(),
            house: Some(rules.house().to_file()),
            edition: deck.to_value(),
            bots: self.bots.names(),
            programs: self.bots.programs().to_vec(),
            hints: self.hints,
            person: self.person.index(),
            tables: rules.tables().file().cloned(),
            players: setup.players().iter().map(|player| PawnFile::of(host, player)).collect(),
            envelope: deck.keys_of(host.deal[setup.envelope()]),
            face_up: deck.keys_of(setup.spec().face_up),
            in_rooms: in_rooms.map(|&card| deck.key_of(card).to_owned()).collect(),
            turn: name(host.status.in_turn()),
            phase: host.phase,
            thrown: host.thrown as u8,
            asking: (host.asking.as_ref())
                .map(|asking| [asking.cards, asking.chosen].map(|cards| deck.keys_of(cards))),
            actions: host.actions as u32,
            turns: host.turns as u32,
            last_news: Some(host.last_news as u32),
            events: host.recorded.iter().map(recorded).collect(),
        })
    }
}

impl PawnFile {
    fn of(host: &Host, player: Holder) -> Self {
        let pawn = host.pawns[player.index()];
        let (stop, steps_left) = match pawn.place {
            None | Some(Place::Square(_)) => (None, 0),
            Some(Place::At(stop)) => (Some(stop), 0),
            Some(Place::Hallway { to, steps_left }) => (Some(to), steps_left as u8),
        };
        let board = host.rulebook.board.as_ref();
        let name = host.setup.key_of(player);
        let suspect = pawn.character.map(|card| host.setup.deck().key_of(card));
        Self {
            character: name.to_owned(),
            pawn: suspect.filter(|&suspect| suspect != name).map(str::to_owned),
            cards: host.setup.deck().keys_of(host.deal[player]),
            place: board.zip(stop).map(|(board, stop)| board.key_of(stop)),
            square: pawn.place.and_then(Place::square).map(Square::into),
            steps_left,
            pulled: pawn.pulled,
            first: host.setup.spec().players[player.index()].goes_first,
        }
    }
}
