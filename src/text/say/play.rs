//! The story of a game that is played, as the player may see it.

use super::words::{list, quoted};
use super::{And, DeckProse, TableProse, board, events, position};
use crate::game::{
    Card, CardSet, Deck, Ending, Event, Holder, Place, Reply, Response, RuleSet, Setup, Starter,
    Suggestion, Verb,
};
use crate::host::{Announcement, Host, Stop};
use crate::notation::menu::Remark;
use crate::text::ArgumentStep;

pub fn title(rules: &RuleSet) -> String {
    msg!("play-title", rules = rules.to_string())
}

pub fn aim(rules: &RuleSet) -> String {
    let race = msg!("play-aim-race");
    let tries = msg!("play-aim-tries", count = rules.tries);
    match rules.tries {
        _ if rules.solo => sentences![msg!("play-aim-solo"), tries],
        1 => sentences![race, msg!("play-aim-one-try"), super::rules::where_to_accuse(rules)],
        _ => sentences![race, tries],
    }
}

pub fn company(setup: &Setup, me: Holder, hand: CardSet) -> String {
    let deck = setup.deck();
    let others = list(setup.after(me).map(|other| setup.name_of(other)), And);
    sentences![
        msg!("play-company", others, name = setup.name_of(me), hand = deck.list(hand, And)),
        setup.face_up().map(|_| msg!("play-face-up", cards = deck.list(setup.spec().face_up, And))),
    ]
}

/// `None` where the rules have the first seat start, and once the game is under way.
pub fn who_starts(host: &Host, me: Holder) -> Option<String> {
    let first = host.setup().first_player();
    let has_rolled = match host.rules().starter() {
        _ if host.turns() > 0 => return None,
        Starter::FirstSeat => return None,
        Starter::HighestRoll => true,
        Starter::Suspect(name) => host
            .character(first)
            .is_none_or(|own| Some(own) != host.setup().deck().suspect_called(&name)),
    };
    let name = host.setup().subject(first);
    let is_me = first == me;
    Some(match has_rolled {
        true => msg!("play-starts-by-roll", is_me, name),
        false => msg!("play-starts", is_me, name),
    })
}

/// For a deck without suspects. Seats count from 1.
pub fn player_name(seat: usize) -> String {
    msg!("play-player-name", seat)
}

pub fn game_number(seed: u64) -> String {
    msg!("play-game-number", seed = seed.to_string())
}

/// An item of a menu.
pub fn remarked(item: &str, remark: &Remark) -> String {
    match remark {
        Remark::Nothing => item.to_owned(),
        Remark::LeadsTo(room) => msg!("play-menu-leads-to", item, room),
        Remark::EndsTurn => msg!("play-menu-ends-turn", item),
        Remark::Elsewhere => msg!("play-menu-elsewhere", item),
        Remark::NotThisTurn => msg!("play-menu-not-now", item),
        Remark::InReach => msg!("play-menu-in-reach", item),
        Remark::Steps(steps) => msg!("play-menu-steps", item, steps),
    }
}

pub fn pick_a_room(thrown: usize) -> String {
    msg!("play-pick-a-room", thrown)
}

/// For the player in turn.
pub fn what_next(host: &Host) -> String {
    let is_under_way = matches!(host.place(host.status().in_turn()), Some(Place::Hallway { .. }));
    match (host.can_suggest(), host.allows(Verb::Roll)) {
        _ if host.allows(Verb::Go) => pick_a_room(host.thrown()),
        (_, true) if is_under_way => msg!("play-next-walk-on"),
        (true, true) => msg!("play-next-suggest-or-move"),
        (true, false) => msg!("play-next-suggest"),
        (false, true) if host.rules().solo => msg!("play-next-guess"),
        (false, true) if host.allows(Verb::Passage) => msg!("play-next-roll-or-passage"),
        (false, true) => msg!("play-next-roll"),
        (false, false) if host.allows(Verb::Accuse) => msg!("play-next-end-or-accuse"),
        (false, false) => msg!("play-next-end"),
    }
}

pub fn not_a_move(word: &str) -> String {
    msg!("play-not-a-move", word = quoted(word))
}

pub fn which_to_show(setup: &Setup, to: Holder, named: CardSet) -> String {
    msg!("play-which-to-show", name = setup.name_of(to), cards = setup.deck().commas(named))
}

pub fn whereabouts(host: &Host, place: Place) -> String {
    let board = host.rulebook().board.as_ref();
    board.map(|board| board::whereabouts(board, place)).unwrap_or_default()
}

pub fn your_turn(host: &Host, me: Holder) -> String {
    let place = match host.place(me) {
        Some(place) => msg!("route-you-are", place = whereabouts(host, place)),
        None => msg!("play-your-turn"),
    };
    sentences![
        place,
        (host.rules().tries > 1).then(|| msg!("play-tries-left", count = host.tries_left(me)))
    ]
}

/// `marked` is a stop's name as the map has it.
pub fn you_are_here(marked: &str, place: Place) -> String {
    match place {
        Place::At(_) | Place::Square(_) => msg!("play-you-are-here", marked),
        Place::Hallway { .. } => msg!("play-you-are-bound", marked),
    }
}

/// Where the face-down cards lie that the player has still to see; `None` if there are none.
pub fn cards_lying(host: &Host, me: Holder) -> Option<String> {
    let stops = host.looks_ahead(me).into_iter().enumerate().filter(|&(_, count)| count > 0);
    let names = list(stops.map(|(stop, _)| host.stop_name(Stop(stop))), And);
    (!names.is_empty()).then(|| msg!("play-cards-lying", names))
}

pub fn rival_is(host: &Host, rival: Holder, place: Place) -> String {
    msg!("play-rival-is", name = host.setup().name_of(rival), place = whereabouts(host, place))
}

/// What the player is told of it. Answers stand under their suggestion.
pub fn story(host: &Host, me: Holder, news: &Announcement) -> Vec<ArgumentStep> {
    match *news {
        Announcement::Event(index) => {
            host.seen(index, me).map(|seen| event(host, me, &seen)).unwrap_or_default()
        }
        _ => movement(host, me, news).into_iter().map(ArgumentStep::plain).collect(),
    }
}

fn event(host: &Host, me: Holder, event: &Event) -> Vec<ArgumentStep> {
    let deck = host.setup().deck();
    let text = match *event {
        Event::Suggest(ref made) if made.by == me => return answers(host.setup(), made),
        Event::Accuse { by, cards, right: Some(right), .. } if by == me => {
            let line =
                |card| ArgumentStep { depth: 1, text: feedback(deck, card, right.contains(card)) };
            return cards.iter().map(line).collect();
        }
        // The walk itself is told.
        Event::Move { .. } => return Vec::new(),
        Event::Accuse { by, cards, correct: false, .. } if by == me && host.status().is_out(me) => {
            sentences![
                msg!("play-you-accuse", cards = deck.commas(cards)),
                msg!("play-you-are-out")
            ]
        }
        Event::Reveal { card, .. } => look(deck, card),
        _ => events::event(host.setup(), event),
    };
    vec![ArgumentStep::plain(text)]
}

fn answers(setup: &Setup, made: &Suggestion) -> Vec<ArgumentStep> {
    let mut steps = vec![ArgumentStep::plain(msg!(
        "play-you-suggest",
        cards = setup.deck().commas(made.cards)
    ))];
    let responses = made.responses(setup).into_iter();
    steps
        .extend(responses.map(|response| ArgumentStep { depth: 1, text: answer(setup, response) }));
    steps.extend(
        made.showers().next().is_none().then(|| ArgumentStep::plain(msg!("play-no-match"))),
    );
    steps
}

fn movement(host: &Host, me: Holder, news: &Announcement) -> Option<String> {
    let name = |player: Holder| host.setup().name_of(player);
    Some(match *news {
        Announcement::Said(ref text) => super::rules::ruling(text),
        Announcement::Threw(player, ref faces) => msg!(
            "play-rolls",
            is_me = player == me,
            name = name(player),
            total = usize::from(faces.iter().sum::<u8>())
        ),
        Announcement::Walked(player, ref walk) if player == me => {
            msg!("play-you-walked", place = board::end_of(host.rulebook().board.as_ref()?, walk))
        }
        Announcement::Walked(player, ref walk) => {
            msg!("play-walked", name = name(player), place = whereabouts(host, walk.end))
        }
        Announcement::BoxedIn(player) => {
            msg!("play-boxed-in", is_me = player == me, name = name(player))
        }
        Announcement::TookPassage(player, to) => msg!(
            "play-takes-passage",
            is_me = player == me,
            name = name(player),
            room = host.stop_name(to)
        ),
        Announcement::Pulled(player, to) => msg!(
            "play-is-called",
            is_me = player == me,
            name = name(player),
            room = host.stop_name(to)
        ),
        Announcement::LeftDoorway(player, to) => msg!(
            "play-leaves-doorway",
            is_me = player == me,
            name = name(player),
            room = host.stop_name(to)
        ),
        Announcement::Forfeited(player, ref cause) => {
            msg!("play-forfeits", name = name(player), cause = super::tournament::forfeit(cause))
        }
        Announcement::Event(_) => return None,
    })
}

fn answer(setup: &Setup, Response { player, reply }: Response) -> String {
    let name = setup.name_of(player);
    match reply {
        Reply::Showed(Some(card)) => {
            msg!("play-shows-you", name, card = setup.deck().name_of(card))
        }
        _ => msg!("play-passes", name),
    }
}

pub fn yes_or_no(is_in_envelope: bool) -> &'static str {
    if is_in_envelope { label!("play-yes") } else { label!("play-no") }
}

fn feedback(deck: &Deck, card: Card, is_right: bool) -> String {
    msg!("play-feedback", card = deck.name_of(card), answer = yes_or_no(is_right))
}

pub(super) fn look(deck: &Deck, card: Card) -> String {
    msg!("play-look", card = deck.name_of(card))
}

pub fn ending(setup: &Setup, me: Holder, ending: Ending) -> String {
    match ending {
        _ if !setup.players().contains(me) => position::ending(setup, ending),
        Ending::Solved(player) if player == me => msg!("play-you-win"),
        Ending::LastLeft(player) if player == me => msg!("play-you-are-left"),
        Ending::Solved(player) => msg!("play-rival-wins", name = setup.name_of(player)),
        Ending::LastLeft(player) => msg!("play-rival-is-left", name = setup.name_of(player)),
        Ending::OutOfTries => msg!("play-last-try"),
        Ending::Draw => position::ending(setup, ending),
    }
}

pub fn score(turns: u64, par: u64) -> String {
    msg!("play-score", turns = turns as usize, par = par as usize)
}

/// `character` is the player's own.
pub fn crime(deck: &Deck, envelope: CardSet, character: Option<Card>) -> String {
    let names: Vec<&str> = envelope.iter().map(|card| deck.name_of(card)).collect();
    let crime = match names[..] {
        [who, what, place] if deck.has_classic_kinds() => msg!("play-crime", who, what, place),
        _ => msg!("play-crime-of-cards", cards = names.join(", ")),
    };
    let is_guilty = character.is_some_and(|suspect| envelope.contains(suspect));
    sentences![crime, is_guilty.then(|| msg!("play-it-was-you"))]
}
