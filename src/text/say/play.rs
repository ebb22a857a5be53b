//! The story of a game that is played, as the player may see it.

use super::words::{counted, list, quoted};
use super::{DeckProse, TableProse, board, events, position};
use crate::game::{
    Card, CardSet, Deck, Ending, Event, Holder, Place, Reply, Response, RuleSet, Setup, Starter,
    Suggestion, Verb,
};
use crate::host::{Announcement, Host, Stop};
use crate::notation::menu::Remark;
use crate::text::ArgumentStep;

pub const HELP: &str = "\
Answer with a number or a name; the first letters are enough. At any prompt:
  hint        what to do now, and why   details   the other choices and the odds
  why CARD    the reasons for what is known about a card
  checklist   your checklist            grid      who holds what, with the odds
  map         where you are             history   what has happened so far
  back        leave a menu              quit      stop; the game is saved
A whole move fits on one line too: suggest plum rope
";

pub const WHO_WILL_YOU_BE: &str = "Who will you be?";
pub const ANY_CHARACTER: &str =
    "Type a number or a name, or quit. Any character is as good as another.";
pub const CHARACTER_PROMPT: &str = "Your character";
pub const MOVE_PROMPT: &str = "Your move";
pub const SHOW_PROMPT: &str = "Show";
pub const WHERE_PROMPT: &str = "Where to";
pub const NO_HINTS: &str = "This game is played without hints.";
const NO_MATCH: &str = "No match: nobody could show you a card.";
const YOU_ARE_OUT: &str = "That is wrong. You are out, and only show cards from now on.";
pub const TIME_TO_GUESS: &str =
    "Nothing more can be learned from suggestions. It is time to guess, in the Cellar.";
pub const CHECKLIST: &str = "Checklist: is it in the envelope?";
pub const CHECKLIST_KEY: &str = "* deduced by the solver   % exact chance";
pub const CELLAR_ADJOINS: &str = "The Cellar adjoins every room.";

pub fn title(rules: &RuleSet) -> String {
    format!("Clue, under {rules} rules")
}

pub fn aim(rules: &RuleSet) -> String {
    let race = "Make suggestions to rule cards out, and accuse before the others do.";
    match rules.tries {
        count if rules.solo => format!(
            "Walk the house and make suggestions to rule cards out, then go down to the Cellar to \
             name the crime. You have {}.",
            tries(count)
        ),
        1 => format!(
            "{race} A wrong accusation puts you out.{}",
            super::rules::where_to_accuse(rules)
        ),
        count => format!("{race} You have {}.", tries(count)),
    }
}

fn tries(count: usize) -> String {
    format!("{count} {}", if count == 1 { "try" } else { "tries" })
}

pub fn company(setup: &Setup, me: Holder, hand: CardSet) -> String {
    let others = list(setup.after(me).map(|other| setup.name_of(other)), "and");
    let hand = setup.deck().list(hand, "and");
    let open = setup
        .face_up()
        .map(|_| format!(" Face up: {}.", setup.deck().list(setup.spec().face_up, "and")));
    format!(
        "You are {}. With you are {others}. Your cards: {hand}.{}",
        setup.name_of(me),
        open.unwrap_or_default()
    )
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
    let who = match first == me {
        true => "You go".to_owned(),
        false => format!("{} goes", host.setup().subject(first)),
    };
    Some(format!("{who} first{}.", if has_rolled { ", with the highest roll" } else { "" }))
}

/// For a deck without suspects. Seats count from 1.
pub fn player_name(seat: usize) -> String {
    format!("Player {seat}")
}

pub fn game_number(seed: u64) -> String {
    format!("This is game {seed} (see --seed). Type help at any prompt.")
}

pub fn remark(remark: &Remark) -> String {
    match remark {
        Remark::Nothing => String::new(),
        Remark::LeadsTo(stop) => format!(" to the {stop}"),
        Remark::EndsTurn => " turn (Enter)".to_owned(),
        Remark::Elsewhere => " (in the Cellar)".to_owned(),
        Remark::NotThisTurn => " (not this turn)".to_owned(),
        Remark::InReach => " (in reach)".to_owned(),
        Remark::Steps(steps) => format!(" ({})", counted(*steps, "step")),
    }
}

pub fn pick_a_room(thrown: usize) -> String {
    match thrown {
        0 => "Pick where to go. You roll as you set out.".to_owned(),
        _ => format!("You rolled {thrown}. Pick a room to head for."),
    }
}

/// For the player in turn.
pub fn what_next(host: &Host) -> String {
    let is_under_way = matches!(host.place(host.status().in_turn()), Some(Place::Hallway { .. }));
    let text = match (host.can_suggest(), host.allows(Verb::Roll)) {
        _ if host.allows(Verb::Go) => return pick_a_room(host.thrown()),
        (_, true) if is_under_way => "Roll to walk on.",
        (true, true) => "Suggest here, or move on.",
        (true, false) => "Make your suggestion.",
        (false, true) if host.rules().solo => "Make your guess, or move on.",
        (false, true) if host.allows(Verb::Passage) => "Roll, or take the secret passage.",
        (false, true) => "Roll the dice.",
        (false, false) if host.allows(Verb::Accuse) => "End your turn, or accuse.",
        (false, false) => "End your turn.",
    };
    text.to_owned()
}

pub fn not_a_move(word: &str) -> String {
    format!("{} is not on the menu; help lists the rest.", quoted(word))
}

pub fn which_to_show(setup: &Setup, to: Holder, named: CardSet) -> String {
    format!(
        "{} suggests {}. Which card do you show?",
        setup.name_of(to),
        setup.deck().commas(named)
    )
}

pub fn whereabouts(host: &Host, place: Place) -> String {
    let board = host.rulebook().board.as_ref();
    board.map(|board| board::whereabouts(board, place)).unwrap_or_default()
}

pub fn your_turn(host: &Host, me: Holder) -> String {
    let mut text = match host.place(me) {
        Some(place) => format!("You are {}.", whereabouts(host, place)),
        None => "It is your turn.".to_owned(),
    };
    if host.rules().tries > 1 {
        text += &format!(" {} left.", tries(host.tries_left(me)));
    }
    text
}

/// `marked` is a stop's name as the map has it.
pub fn you_are_here(marked: &str, place: Place) -> String {
    match place {
        Place::At(_) | Place::Square(_) => format!("{marked} is where you are."),
        Place::Hallway { .. } => format!("{marked} is where you are bound."),
    }
}

/// Where the face-down cards lie that the player has still to see; `None` if there are none.
pub fn cards_lying(host: &Host, me: Holder) -> Option<String> {
    let stops = host.looks_ahead(me).into_iter().enumerate().filter(|&(_, count)| count > 0);
    let names = list(stops.map(|(stop, _)| host.stop_name(Stop(stop))), "and");
    (!names.is_empty()).then(|| format!("Face-down cards lie in the {names}."))
}

pub fn rival_is(host: &Host, rival: Holder, place: Place) -> String {
    format!("{} is {}.", host.setup().name_of(rival), whereabouts(host, place))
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
        Event::Accuse { by, correct: false, .. } if by == me && host.status().is_out(me) => {
            YOU_ARE_OUT.to_owned()
        }
        Event::Reveal { card, .. } => look(deck, card),
        _ => events::event(host.setup(), event),
    };
    vec![ArgumentStep::plain(text)]
}

fn answers(setup: &Setup, made: &Suggestion) -> Vec<ArgumentStep> {
    let mut steps =
        vec![ArgumentStep::plain(format!("You suggest {}.", setup.deck().commas(made.cards)))];
    let responses = made.responses(setup).into_iter();
    steps
        .extend(responses.map(|response| ArgumentStep { depth: 1, text: answer(setup, response) }));
    steps.extend(made.showers().next().is_none().then(|| ArgumentStep::plain(NO_MATCH.to_owned())));
    steps
}

fn movement(host: &Host, me: Holder, news: &Announcement) -> Option<String> {
    let subject = |player: Holder, you: &str, they: &str| match player == me {
        true => format!("You {you}"),
        false => format!("{} {they}", host.setup().name_of(player)),
    };
    Some(match *news {
        Announcement::Said(ref text) => text.clone(),
        Announcement::Threw(player, ref faces) => {
            format!("{} {}.", subject(player, "roll", "rolls"), faces.iter().sum::<u8>())
        }
        Announcement::Walked(player, ref walk) if player == me => {
            format!("You are now {}.", board::end_of(host.rulebook().board.as_ref()?, walk))
        }
        Announcement::Walked(player, ref walk) => {
            format!("{} is now {}.", host.setup().name_of(player), whereabouts(host, walk.end))
        }
        Announcement::BoxedIn(player) => format!("{} no way out.", subject(player, "have", "has")),
        Announcement::TookPassage(player, to) => {
            format!(
                "{} the secret passage to the {}.",
                subject(player, "take", "takes"),
                host.stop_name(to)
            )
        }
        Announcement::Pulled(player, to) => {
            format!("{} called to the {}.", subject(player, "are", "is"), host.stop_name(to))
        }
        Announcement::LeftDoorway(player, to) => {
            let moves = subject(player, "move", "moves");
            format!("{moves} out of the doorway, into the {}.", host.stop_name(to))
        }
        Announcement::Forfeited(player, ref cause) => {
            let name = host.setup().name_of(player);
            format!("{name} forfeits and is out: {}.", super::tournament::forfeit(cause))
        }
        Announcement::Event(_) => return None,
    })
}

fn answer(setup: &Setup, Response { player, reply }: Response) -> String {
    let name = setup.name_of(player);
    match reply {
        Reply::Showed(Some(card)) => {
            format!("{name} shows you {}. It is written down as No.", setup.deck().name_of(card))
        }
        _ => format!("{name} has no card to show."),
    }
}

pub fn yes_or_no(is_in_envelope: bool) -> &'static str {
    if is_in_envelope { "Yes" } else { "No" }
}

fn feedback(deck: &Deck, card: Card, is_right: bool) -> String {
    format!("{}: {}, written on your checklist.", deck.name_of(card), yes_or_no(is_right))
}

fn look(deck: &Deck, card: Card) -> String {
    format!("You look at a face-down card: it is {}.", deck.name_of(card))
}

pub fn ending(setup: &Setup, me: Holder, ending: Ending) -> String {
    match ending {
        Ending::Solved(player) if player == me => "You win!".to_owned(),
        Ending::LastLeft(player) if player == me => "You win, as the last player left!".to_owned(),
        Ending::Solved(player) => format!("You lose: {} has solved it.", setup.name_of(player)),
        Ending::LastLeft(player) => {
            format!("You lose: {} is the last player left.", setup.name_of(player))
        }
        Ending::OutOfTries => "You lose: that was your last try.".to_owned(),
        Ending::Draw => position::ending(setup, ending),
    }
}

pub fn score(turns: u64, par: u64) -> String {
    let taken = counted(turns as usize, "turn");
    format!("You took {taken}. On the same deal, the expert takes {par}.")
}

/// `character` is the player's own.
pub fn crime(deck: &Deck, envelope: CardSet, character: Option<Card>) -> String {
    let names: Vec<&str> = envelope.iter().map(|card| deck.name_of(card)).collect();
    let is_guilty = character.is_some_and(|suspect| envelope.contains(suspect));
    let twist = if is_guilty { " Yes, it was you all along." } else { "" };
    match names[..] {
        [who, what, place] if deck.has_classic_kinds() => {
            format!("It was {who}, with the {what}, in the {place}.{twist}")
        }
        _ => format!("It was {}.{twist}", names.join(", ")),
    }
}
