//! The session under any commands, and its agreement with the host and the advice.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::testing::games::{self, rng, table};
use crate::{
    Action, Choice, Command, Deck, Edit, Entrant, Event, Game, GameSetup, Holder, Log, Reach,
    RuleTables, Session,
};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Changes to a built-in rule set.
#[derive(Clone, Debug)]
struct House {
    like: &'static str,
    players: usize,
    edits: Option<Edits>,
}

#[derive(Clone, Debug)]
struct Edits {
    tries: usize,
    face_down: usize,
    look: &'static str,
}

fn houses() -> impl Strategy<Value = House> {
    let edits = (1..=3usize, 0..=4usize, select(&["never", "when unrefuted"][..]))
        .prop_map(|(tries, face_down, look)| Edits { tries, face_down, look });
    (
        select(&["speed", "classic", "all-show", "cellar"][..]),
        2..=5usize,
        proptest::option::weighted(0.7, edits),
    )
        .prop_map(|(like, players, edits)| House {
            like,
            players: if like == "cellar" { 3 } else { players },
            edits,
        })
}

impl House {
    fn setup(&self) -> GameSetup {
        let setup =
            GameSetup::new(&Deck::default(), &["Ann", "Bob", "Cat", "Dan", "Eve"][..self.players]);
        let Some(Edits { tries, face_down, look }) = self.edits else {
            return setup.rules(&RuleTables::default(), self.like).unwrap();
        };
        let rules = json!({"rules": ["house"]});
        let file = json!({"rule sets": [{"name": "house", "like": self.like}], "tables": {
            "game": {"inputs": [rules], "outputs": [{"tries": [tries]}], "rows": [{"when": ["*"], "then": [tries]}]},
            "cards": {"inputs": [rules], "outputs": [{"look": [look]}], "rows": [{"when": ["*"], "then": [look]}]},
            "deal": {"inputs": [rules, {"players": [self.players]}], "outputs": [{"face down": [face_down]}],
                "rows": [{"when": ["*", "*"], "then": [face_down]}]},
        }});
        setup.rules(&RuleTables::read(file.to_string()).unwrap(), "house").unwrap()
    }

    fn tries(&self) -> usize {
        self.edits.as_ref().map_or(if self.like == "cellar" { 3 } else { 1 }, |edits| edits.tries)
    }
}

/// Somebody at the table who keeps the game in a session, from what they see.
struct Scribe {
    me: Holder,
    session: Session,
    /// Whoever is in turn has suggested, accused or stopped in the corridor.
    turn_left_an_event: bool,
}

impl Scribe {
    fn watch(&mut self, game: &Game, was_ended: bool) {
        let seen = game.view(self.me).unwrap().log();
        for event in seen.events().skip(self.session.view().log().event_count()) {
            self.turn_left_an_event |= matches!(
                event,
                Event::Suggest(_)
                    | Event::Accuse { .. }
                    | Event::Move { to: crate::Spot::Square(..), .. }
            );
            assert!(self.session.apply(Edit::Add(event.clone())).unwrap().held().is_none());
        }
        if was_ended && !std::mem::take(&mut self.turn_left_an_event) {
            self.session.apply(Command::SkipTurn).unwrap();
        }
    }
}

/// Holds all three against a count of the accusations that owes nothing to the library's status.
fn assert_agreement(house: &House, game: &Game, scribe: &Scribe) {
    let view = scribe.session.view();
    let log = view.log();
    let accused = |player: Holder, was_right: bool| {
        let is_it = |event: &&Event| matches!(**event, Event::Accuse { by, correct, .. } if (by, correct) == (player, was_right));
        log.events().filter(is_it).count()
    };
    let active: Vec<Holder> =
        game.players().take(if house.like == "cellar" { 1 } else { usize::MAX }).collect();
    let left: Vec<Holder> =
        active.iter().copied().filter(|&player| accused(player, false) < house.tries()).collect();
    let solver = active.iter().copied().find(|&player| accused(player, true) > 0);
    let winner = solver.or((left.len() == 1 && active.len() > 1).then(|| left[0]));
    let is_over = winner.is_some() || left.is_empty();
    for status in [game.status(), view.status()] {
        assert_eq!(status.ending().map(|ending| ending.winner()), is_over.then_some(winner));
        assert!(active.iter().all(|&player| status.is_out(player) != left.contains(&player)));
    }
    assert_eq!(game.waiting_for().is_none(), is_over);
    // A turn that is about to end without an event is the one thing that a scribe cannot yet know.
    if scribe.turn_left_an_event || !game.choices().contains(&Choice::End) {
        assert_eq!(view.status().turn(), game.status().turn());
    }
    if is_over || !left.contains(&scribe.me) || log.event_count().is_multiple_of(6) {
        let advice = view.position().unwrap().advice(Reach::Anywhere).unwrap();
        let may_act = !is_over && left.contains(&scribe.me);
        assert_eq!(advice.suggestions().next().is_some(), may_act);
        assert!(may_act || advice.accusation().is_none());
        let json: serde_json::Value = serde_json::from_str(&advice.to_json()).unwrap();
        let rivals = left.iter().filter(|&&player| player != scribe.me && !is_over);
        assert_eq!(json["rivals"].as_array().unwrap().len(), rivals.count());
        assert_eq!(
            json["status"]["turn"].as_str(),
            view.status().turn().and_then(|turn| log.holders().nth(turn.index()))
        );
    }
}

/// Any command, valid or not, made of the events of two different deals.
fn command(kind: u8, [one, other]: [Index; 2], events: &[Event], log: &Log) -> Command {
    let event = one.get(events).clone();
    let number = other.index(log.event_count() + 3);
    let names = ["P1", "P2", "P3"];
    match kind {
        0..=3 => Edit::Add(event).into(),
        4 => Edit::Insert(number, event).into(),
        5 => Edit::Replace(number, event).into(),
        6 => Edit::Delete(number).into(),
        7 => Edit::Together(vec![Edit::Note(1, "noted".into()), Edit::Delete(number)]).into(),
        8 => Edit::SetUp(
            log.setup().swap_seats(one.get::<&str>(&names), other.get::<&str>(&names)).unwrap(),
        )
        .into(),
        9 => Command::Repair(Edit::Delete(number)),
        10 => Command::TakeGuess(one.index(3), other.index(2)),
        11 => Command::WhatIf(event),
        12 => Command::Undo,
        _ => Command::Redo,
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// `rash` says, for each chance to accuse, whether a player takes it with arbitrary cards.
    #[test]
    fn host_session_and_advice_agree_on_turn_out_and_over(
        house in houses(),
        seed in 0..1_000u64,
        rash in proptest::collection::vec(proptest::bool::weighted(0.4), 0..40),
    ) {
        let mut game = Game::new(&house.setup(), seed).unwrap();
        for player in game.players() {
            game.seat(player, &Entrant::built_in("focused").unwrap()).unwrap();
        }
        let me = game.waiting_for().unwrap();
        let start = game.view(me).unwrap().log();
        let guess = start.typed_cards("plum rope hall").unwrap();
        let mut scribe = Scribe { me, session: Session::new(start), turn_left_an_event: false };
        let mut rash = rash.into_iter();
        while let Some(player) = game.waiting_for() {
            let choices = game.choices();
            let may_end = choices.contains(&Choice::End);
            let may_accuse = choices.contains(&Choice::Accuse) && (may_end || house.like == "cellar");
            match may_accuse && rash.next() == Some(true) {
                true => game.apply(Action::Accuse(guess)).unwrap(),
                false => game.step().unwrap(),
            }
            scribe.watch(&game, may_end && game.waiting_for() != Some(player));
            assert_agreement(&house, &game, &scribe);
        }
    }

    #[test]
    fn any_commands_keep_the_log_possible_and_can_be_undone_and_redone(
        seed in 0..1_000u64,
        steps in proptest::collection::vec((0..14u8, any::<[Index; 2]>()), 0..25),
    ) {
        let deal = |seed| games::RandomGame::varied(table(games::made_up_deck(&[3, 3, 3]), 3), 8, &mut rng(seed)).log;
        let events: Vec<Event> = [deal(seed), deal(seed + 1)].iter().flat_map(|log| log.events().cloned()).collect();
        let mut session = Session::new(Log::read(deal(seed).first(0).unwrap().to_json()).unwrap());
        for (kind, indices) in steps {
            let before = session.view().log();
            let command = command(kind, indices, &events, &before);
            let outcome = session.apply(command.clone());
            let after = session.view().log().to_json();
            prop_assert!(Log::read(&after).unwrap().replay().is_ok());
            // Whatever happened can be put into words.
            prop_assert!(outcome.as_ref().map_or_else(ToString::to_string, |view| view.to_text().to_string()).len() > 5);
            if outcome.is_err() || session.view().held().is_some() || matches!(command, Command::WhatIf(_)) {
                prop_assert_eq!(&after, &before.to_json());
            } else if !matches!(command, Command::Undo) {
                let mut probe = session.clone();
                prop_assert_eq!(probe.apply(Command::Undo).unwrap().log().to_json(), before.to_json());
                prop_assert_eq!(probe.apply(Command::Redo).unwrap().log().to_json(), after);
            }
        }
    }
}
