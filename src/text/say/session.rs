//! What the companion at the table says.

use super::words::{capitalised, counted, hand_of, list};
use super::{TableProse, audit, events, reasons, rules};
use crate::game::{CardSet, Deck, Holder, Log, Setup};
use crate::input::printable;
use crate::notation::OpenQuestion;
use crate::replay::Contradiction;
use crate::session::LogDifference;

pub const HELP: &str = "\
Events. The first letters of a name are enough, and cards go in any order.
  plum knife hall > bob           the next player suggested, and Bob showed a card
  ann: plum knife hall > bob kn   Ann suggested, and you saw Bob show the Knife
  ... > none                      nobody could show a card
  ... > bob, dan knife            several showed    ... > dan, skip cat
  plum knife hall                 no answer yet: which card should you show?
  next                            the player in turn makes no suggestion
  bob has rope    bob lacks rope hall    envelope has plum    hand CARDS
  bob accuses > wrong             the last suggestion; or name cards; or > right
  bob has rope or knife    nobody has hall    plum rope missed > bob
  bob asks cat rope knife > yes    bob reveals rope [to cat]    bob peeks cat
  bob asks cat rope > unheard     you did not hear the answer
  bob is out    bob moves hall    ... > bob, doubt cat
Questions
  grid   odds   why CARD [HOLDER]   history   seen (what they saw of your hand)
  advice [ROOMS]   details [ROOMS]   accuse?   if EVENT (a what-if, not saved)
On a board. A PLACE is a room, start or ROW,COLUMN.
  roll 8 [from PLACE]   from PLACE   map   [WHO] moves ROOM or ROW,COLUMN
  [WHO] passage   [WHO] stays (to suggest without a move)
  pawn plum   pawns plum green ? (in seat order)   house [RULE VALUE]
Slips
  audit   confirm [N [WHO]]   wrong [N] [WHAT IS RIGHT]   doubt N [WHO]
  rate 5% (how often people pass by mistake)
Corrections
  undo   redo   edit N EVENT   insert N EVENT   delete N   note N TEXT
  size bob 4   sizes 5 5 4 4   seats ann cat bob   spare rope 1 (up, and down)
  rename bob rob   me bob   rules speed
Habits, for the advice
  bob bluffs, never bluffs, repeats, forgets, deduces, is careless, has no habits
After an impossible line: mend LETTER, mend N EVENT, drop N or unsure keep it.
quit leaves. Everything accepted is already saved.
";

pub const REPAIR_PROMPT: &str = "repair";
pub const OVER_PROMPT: &str = "over";
pub const HOW_TO_REPAIR: &str = "Repair it with mend LETTER, edit N EVENT, delete N, size or seats. If you cannot tell, type \
     unsure. audit lists every guess.";
pub const NOT_RECORDED: &str = "Not recorded.";
pub const HOW_TO_KEEP: &str = "If the new line is wrong, just type it again. To keep it: mend \
    LETTER takes a guess above, mend N > ANSWER or mend N EVENT rewrites an event, and drop N \
    deletes one. If you cannot tell, type unsure. audit lists every guess.";
pub const REPAIR_IS_HELD: &str = "A conflict remains. That repair is held with the new line, and \
    is saved only if a further one removes the conflict.";
pub const LOG_IS_AS_IT_WAS: &str = "The log is as it was.";
pub const ADD_THE_ANSWER: &str = "Nothing is recorded until you add the answer, as in: > bob";
pub const NAME_THE_SHOWN_CARD: &str =
    "Name the card that you showed, as in > me rope, and it can advise showing the same one again.";
pub const HOW_TO_ACCUSE: &str = "Then type: i accuse CARDS > right, or > wrong";
pub const SEE_REVIEW: &str = "clue review looks back on the game.";
pub const NO_PILE_AFTER_ALL: &str = "With so many cards in your hand, none lies face down.";
pub const TAKE_A_LOOK: &str = "You may look at a face-down card. Then type: undealt has CARD";
pub const WHAT_IF: &str = "What if (not saved):";

pub fn greeting(file: &str, events: usize) -> String {
    let events = counted(events, "event");
    format!("{file} has {events}. Type a line such as \"plum knife hall > bob\", or help.")
}

pub fn nothing_recorded(cause: &str) -> String {
    format!("Nothing recorded: {cause}")
}

pub fn dropped(setup: &Setup, cards: CardSet) -> String {
    format!("The suggestion of {} is dropped, as it has no answer.", setup.deck().commas(cards))
}

pub fn skipped(setup: &Setup, player: Holder) -> String {
    format!("{} makes no suggestion.", setup.name_of(player))
}

pub fn suggests(setup: &Setup, by: Holder, cards: CardSet) -> String {
    format!("{} suggests {}.", setup.name_of(by), setup.deck().commas(cards))
}

pub fn would_prove(setup: &Setup, cards: CardSet) -> String {
    format!("That would prove {}.", setup.deck().commas(cards))
}

pub fn cannot_happen(found: &Contradiction) -> String {
    format!("That cannot happen: {}.", reasons::impossible(found))
}

pub fn numbered_event(log: &Log, number: usize) -> String {
    format!("{number}. {}", events::event(&log.setup, log.event(number)))
}

pub fn difference(old: &Log, new: &Log, difference: LogDifference) -> String {
    match difference {
        LogDifference::SetUp => events::table(&new.setup),
        LogDifference::SlipRate => audit::rate(new.trust.rate()),
        LogDifference::Checked(None) => "The set-up is marked as checked.".to_owned(),
        LogDifference::Checked(Some(number)) => format!("Event {number} is marked as checked."),
        LogDifference::EventGone(number) => format!("Taken out: {}", numbered_event(old, number)),
        LogDifference::EventNew(number) => numbered_event(new, number),
        LogDifference::NoteGone(number) => {
            let note = old.entries()[number - 1].note.as_deref().unwrap_or_default();
            format!("Taken out: the note of event {number}, \"{}\"", printable(note))
        }
    }
}

/// For a change that has no difference to tell.
pub fn event_count(log: &Log) -> String {
    format!("The log now has {}.", counted(log.event_count(), "event"))
}

pub fn new_game() -> String {
    format!(
        "A new game. Enter takes the answer in brackets, and back returns to the last question. \
         Editions: {}.",
        Deck::built_in_names().all().join(", ")
    )
}

pub fn players(setup: &Setup) -> String {
    let names: Vec<&str> = setup.players().iter().map(|player| setup.name_of(player)).collect();
    format!("{} players: {}.", names.len(), names.join(", "))
}

/// `None` if the rules deal every card.
pub fn spare_cards(setup: &Setup) -> Option<String> {
    let aside = setup.rules().aside(setup.players().len())?;
    let how = if aside.face_up > 0 {
        "Name those that lie face up"
    } else {
        "If your table deals every card, answer none"
    };
    Some(format!("{}. {how}.", capitalised(&rules::aside(aside)?)))
}

pub fn question(asked: &OpenQuestion) -> String {
    let first = Holder::from_index(0);
    match asked {
        OpenQuestion::Deck => format!("Edition [{}]", Deck::classic().name),
        OpenQuestion::Players(_) => {
            "Players in seat order, starting with who goes first".to_owned()
        }
        OpenQuestion::Viewer(setup) => {
            format!("Which are you (- to watch) [{}]", setup.name_of(first))
        }
        OpenQuestion::Rules(setup) => {
            let names = setup.rules().tables().names().all().iter().map(|name| printable(name));
            format!("Rules: {} [{}]", list(names, "or"), setup.rules())
        }
        OpenQuestion::SpareCards(setup) => {
            let usual = setup.spec().undealt.map_or("none".to_owned(), |count| count.to_string());
            format!("Spare cards: name those face up, count those face down [{usual}]")
        }
        OpenQuestion::HandSizes(setup) => {
            let (fewest, most) = setup.hand_size(first);
            format!("Hand sizes in seat order, each {fewest} or {most} [don't know]")
        }
        OpenQuestion::Hand(setup, me) => {
            let (fewest, most) = setup.hand_size(*me);
            format!("Your {}", hand_of(fewest, most))
        }
        OpenQuestion::Pawns(_) => "Pawns in seat order, or just yours [skip]".to_owned(),
        OpenQuestion::Nothing(_) => String::new(),
    }
}
