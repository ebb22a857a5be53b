//! Whole games on the board, watched by a referee who keeps the pawns and the rules apart from
//! the host.

use std::collections::BTreeMap;

use crate::game::board::tests::walking::legal;
use crate::game::{Category, Deck, Event, House, Map, Pawns, Place, RuleSet, Square, Switch};
use crate::host::{Action, Announcement, Host, Rulebook, Waiting};
use crate::{Card, Ending, Entrant, Holder, Rules, Tournament};

/// The classic board with a Pool in place of the stairs.
pub fn map_with_pool() -> Map {
    let text = crate::game::CLASSIC_MAP.replace("..#####.........#", "..pp^pp.........#");
    let rows = text.lines().map(|row| {
        if row.starts_with("####") { row.into() } else { row.replace(".#####", ".ppppp") }
    });
    Map::read(&(rows.collect::<Vec<_>>().join("\n") + "\np = Pool")).unwrap()
}

fn rulebook(deck: &str, switches: &[(&str, &str)], map: Option<Map>) -> Rulebook {
    let deck = Deck::named(deck).unwrap();
    let mut house = House::default();
    switches.iter().for_each(|(key, word)| house.set(Switch::named(key).unwrap(), word).unwrap());
    map.into_iter().for_each(|map| house.set_map(map));
    let rules = RuleSet::built_in(Rules::Classic).in_house(&deck, house).unwrap();
    Rulebook::new(rules, deck).unwrap()
}

#[derive(Default)]
struct Referee {
    places: BTreeMap<Card, Place>,
    /// Who has entered a room since their last turn ended.
    arrived: BTreeMap<Holder, &'static str>,
    thrown: Option<usize>,
    has_moved: bool,
    seen: BTreeMap<&'static str, usize>,
}

impl Referee {
    fn count(&mut self, what: &'static str) {
        *self.seen.entry(what).or_default() += 1;
    }

    fn lay_out(&mut self, host: &Host) {
        let board = host.rulebook().board.as_ref().unwrap();
        let start = |suspect| (suspect, Place::Square(board.start_of(suspect).unwrap()));
        let places = host.setup().deck().suspects().iter().map(start).collect();
        *self = Self { places, seen: std::mem::take(&mut self.seen), ..Self::default() };
    }

    fn blocked(&self, mover: Card) -> Vec<Square> {
        let others = self.places.iter().filter(|(pawn, _)| **pawn != mover);
        others.filter_map(|(_, place)| place.square()).collect()
    }

    fn watch(&mut self, host: &Host, player: Holder, action: Action, announced: &[Announcement]) {
        let board = host.rulebook().board.as_ref().unwrap();
        let pawn = host.character(player).unwrap();
        let from = self.places[&pawn];
        let room = from.stop().and_then(|stop| board.card(stop));
        match action {
            Action::Suggest(cards) => {
                assert!(cards.contains(room.unwrap()));
                let arrival = self.arrived.remove(&player).unwrap_or("stayed");
                self.count(arrival);
                let named = (cards & host.setup().deck().suspects()).only().unwrap();
                if self.places.insert(named, from) != Some(from) {
                    let players = host.setup().players().iter();
                    let called = players.filter(|&other| host.character(other) == Some(named));
                    self.arrived.extend(called.map(|other| (other, "called")));
                }
                self.has_moved = true;
            }
            Action::Accuse(_) => self.count(match (from, room) {
                (_, Some(_)) => "accused in a room",
                (Place::At(_), None) => "accused in the centre",
                _ => "accused in the corridor",
            }),
            _ => {}
        }
        announced.iter().for_each(|announced| self.hear(host, player, announced));
        if host.status().turn() != Some(player) && host.waiting() != Waiting::Turn(player)
            || action == Action::End
        {
            self.has_moved = false;
            self.arrived.remove(&player);
        }
        for player in host.setup().players().iter() {
            assert_eq!(host.place(player), Some(self.places[&host.character(player).unwrap()]));
        }
    }

    fn hear(&mut self, host: &Host, player: Holder, announced: &Announcement) {
        let board = host.rulebook().board.as_ref().unwrap();
        let pawn = host.character(player).unwrap();
        let from = self.places[&pawn];
        let allowed =
            |thrown: usize| legal(board.grid().unwrap(), from, thrown, &self.blocked(pawn));
        match announced {
            Announcement::Threw(_, faces) => {
                assert_eq!(faces.len(), host.rules().dice());
                assert!(faces.iter().all(|face| (1..=6).contains(face)));
                assert!(!std::mem::replace(&mut self.has_moved, true));
                self.thrown = Some(faces.iter().copied().map(usize::from).sum());
            }
            Announcement::BoxedIn(_) => {
                assert_eq!(allowed(self.thrown.unwrap()).longest, 0);
                self.count("boxed in");
            }
            Announcement::Walked(_, walk) => {
                let allowed = allowed(self.thrown.unwrap());
                match walk.end {
                    Place::At(stop) => assert!(allowed.rooms.contains(&stop)),
                    end => assert!(allowed.ends.contains(&end.square().unwrap())),
                }
                self.thrown = None;
                self.places.insert(pawn, walk.end);
                self.arrived.insert(player, "walked in");
            }
            Announcement::TookPassage(_, to) => {
                assert!(!std::mem::replace(&mut self.has_moved, true));
                let mut ends = [board.name(from.stop().unwrap()), host.stop_name(*to)];
                self.places.insert(pawn, Place::At(board.names().find(&ends[1]).unwrap()));
                ends.sort();
                assert!(ends == ["Kitchen", "Study"] || ends == ["Conservatory", "Lounge"]);
                self.arrived.insert(player, "passage");
            }
            Announcement::Event(index) => {
                let is_look = |seat| matches!(host.seen(*index, seat), Some(Event::Reveal { .. }));
                match host.setup().players().filter(is_look).len() {
                    0 => {}
                    1 => self.count("looked"),
                    _ => panic!("a look is private"),
                }
            }
            _ => {}
        }
    }
}

/// What the referee saw how often.
fn watched(rulebook: Rulebook, names: &[&str], games: u64) -> BTreeMap<&'static str, usize> {
    let entrants = names.iter().map(|name| Entrant::built_in(name).unwrap()).collect();
    let tournament = Tournament::by_rulebook(rulebook, entrants, 7).unwrap();
    let mut referee = Referee::default();
    for game in 0..games {
        let mut played = tournament.deal(game).unwrap();
        referee.lay_out(played.host());
        while let Some(action) = played.intended_action() {
            let player = match played.host().waiting() {
                Waiting::Turn(player) => player,
                Waiting::Show { to, .. } => to,
                Waiting::Over(_) => unreachable!(),
            };
            let announced = played
                .act_and_announce(played.waiting_for().unwrap(), played.revision(), action)
                .unwrap();
            referee.watch(played.host(), player, action, &announced);
        }
        assert!(matches!(
            played.host().status().ending(),
            Some(Ending::Solved(_) | Ending::LastLeft(_))
        ));
    }
    referee.seen
}

const SIX: [&str; 6] = ["logic", "random", "notepad", "focused", "bluffer", "logic"];

#[test]
fn whole_games_never_break_a_movement_rule() {
    for (dice, seats, games) in [("2", 3, 60), ("2", 6, 40), ("1", 6, 40)] {
        let seen = watched(rulebook("classic", &[("dice", dice)], None), &SIX[..seats], games);
        assert!(["called", "walked in", "passage"].iter().all(|way| seen[way] > 20), "{seen:?}");
        assert!(!seen.contains_key("stayed") && !seen.contains_key("looked"), "{seen:?}");
    }
    watched(rulebook("classic", &[], None), &["expert", "expert", "logic", "random"], 6);
}

#[test]
fn suggesting_again_follows_the_box_and_then_the_house() {
    let seen = |deck, switches| watched(rulebook(deck, switches, None), &SIX[..4], 12);
    assert!(seen("2023", &[]).contains_key("stayed"));
    assert!(!seen("2023", &[("suggest again", "if called")]).contains_key("stayed"));
    let never = seen("classic", &[("suggest again", "never")]);
    assert!(!never.contains_key("stayed") && !never.contains_key("called"));
}

#[test]
fn an_accusation_is_made_where_the_rules_want_it() {
    for names in [&SIX[..3], &["expert", "notepad"]] {
        let in_pool = rulebook("classic", &[("accuse from", "centre")], Some(map_with_pool()));
        assert_eq!(watched(in_pool, names, 8)["accused in the centre"], 8);
        let in_room = watched(rulebook("2023", &[], None), names, 8);
        assert!(!in_room.contains_key("accused in the corridor"));
    }
}

#[test]
fn face_down_cards_are_found_however_they_are_seen() {
    for look in ["when unrefuted", "in rooms", "in the centre"] {
        for names in [&["logic", "notepad"][..], &["expert", "random"], &SIX[..4]] {
            let switches = [("look", look), ("leftovers", "face down")];
            let seen = watched(rulebook("classic", &switches, Some(map_with_pool())), names, 8);
            assert!(seen["looked"] > 0, "{look}");
        }
    }
    let hidden = watched(rulebook("classic", &[("look", "never")], None), &SIX[..2], 8);
    assert!(!hidden.contains_key("looked"));
}

#[test]
fn leftovers_lie_face_up_and_hands_are_even() {
    let rulebook = rulebook("classic", &[("leftovers", "face up")], None);
    let entrants = SIX[..5].iter().map(|name| Entrant::built_in(name).unwrap()).collect();
    let mut played = Tournament::by_rulebook(rulebook, entrants, 1).unwrap().deal(0).unwrap();
    let setup = played.host().setup().clone();
    assert_eq!(played.host().deal()[setup.face_up().unwrap()].len(), 3);
    assert!(setup.players().iter().all(|player| played.seat_of(player).hand().len() == 3));
    assert!(matches!(played.play_out().unwrap(), Ending::Solved(_)));
}

#[test]
fn the_expert_does_not_put_off_the_room_that_it_needs() {
    let entrants = ["expert", "notepad"].map(|name| Entrant::built_in(name).unwrap());
    let tournament =
        Tournament::by_rulebook(rulebook("2023", &[], None), entrants.into(), 7).unwrap();
    let standings = tournament.play(0..20).unwrap();
    assert_eq!(standings.draws(), 0);
    assert!(standings.wins(0) >= 14, "{standings:?}");
}

#[test]
fn a_player_who_is_out_blocks_no_door_at_the_host_or_in_its_log() {
    let entrants = ["logic"; 4].map(|name| Entrant::built_in(name).unwrap()).to_vec();
    let tournament = Tournament::by_rulebook(rulebook("classic", &[], None), entrants, 7).unwrap();
    let mut cleared = 0;
    for game in 0..20 {
        let mut played = tournament.deal(game).unwrap();
        let board = played.host().rulebook().board.clone().unwrap();
        while let Some(action) = played.intended_action() {
            let (host, player) = (played.host(), played.host().awaited().unwrap());
            let blocked = board.room_blocked_from(host.place(player).unwrap());
            let Some(room) = blocked.filter(|_| action == Action::End) else {
                played.apply(action).unwrap();
                continue;
            };
            let wrong = |it: &Category| (it.cards - host.deal()[host.setup().envelope()]).first();
            let cards = host.setup().deck().categories.iter().filter_map(wrong).collect();
            played.apply(Action::Accuse(cards)).unwrap();
            let log = played.host().log(player);
            assert_eq!(played.host().place(player), Some(Place::At(room)));
            assert_eq!(Pawns::of(&log, Some(&board)).place(player), Some(Place::At(room)));
            cleared += 1;
        }
    }
    assert!(cleared > 5, "{cleared}");
}
