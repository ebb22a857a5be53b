//! What the companion says about a position. Nothing here changes the log.

use clue::InputError;
use clue::internal::advice::{Advisor, Seen, Showing};
use clue::internal::error::fail;
use clue::internal::game::{Event, Holder, Log};
use clue::internal::replay::Position;
use clue::internal::report::say::{self, TableProse};

use crate::commands::advise::within_reach;
use clue::internal::notation::line::Draft;
use clue::internal::notation::typed;
use clue::internal::report::terminal as text;
use clue::internal::report::terminal::wrap::{hanging, paragraph};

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
Questions
  grid   odds   why CARD [HOLDER]   history   seen (what they saw of your hand)
  advice [ROOMS]   advice from ROOM ROLL   if EVENT (a what-if, not saved)
Corrections
  undo   redo   edit N EVENT   insert N EVENT   delete N   note N TEXT
  size bob 4   sizes 5 5 4 4   seats ann cat bob   spare rope 1 (up, and down)
  rename bob rob   me bob   rules speed
After an impossible line: mend LETTER, mend N EVENT, or drop N keep that line.
quit leaves. Everything accepted is already saved.
";

fn viewer(log: &Log) -> Result<Holder, InputError> {
    log.setup().me().map_or_else(|| fail("you are watching this game, so you have no seat"), Ok)
}

/// `advice`, `advice hall study` or `advice from lounge 8`.
pub fn advice(log: &Log, position: &Position, limits: &str) -> Result<String, InputError> {
    let edition = log.setup().edition();
    let rooms = match typed::first_word(limits) {
        (word, _) if word.is_empty() => edition.rooms(),
        (word, rest) if word == "from" => {
            match rest.rsplit_once(' ').map(|(room, roll)| (room, roll.parse())) {
                Some((room, Ok(roll))) => within_reach(log, room.trim_end_matches(" roll"), roll)?,
                _ => return fail("give a room and a roll, as in: advice from lounge 8"),
            }
        }
        _ => typed::rooms(edition, limits)?,
    };
    let advisor = Advisor::of(log, viewer(log)?, position.checklist);
    Ok(text::advice::full(position, &advisor.advice(position, rooms)))
}

/// What is worth saying unasked: that the game is solved, or on the viewer's turn, what to do.
pub fn prompting(log: &Log, position: &Position, in_turn: Holder) -> String {
    let setup = log.setup();
    if position.status.ending().is_some() {
        return paragraph(
            &(say::position::verdict(position) + " clue review looks back on the game."),
        );
    }
    let Some(me) =
        setup.me().filter(|&me| position.solution().is_none() && !position.status.is_out(me))
    else {
        return position.solution().map(|_| text::position::verdict(position)).unwrap_or_default();
    };
    let just_suggested =
        matches!(log.events().next_back(), Some(Event::Suggest(suggestion)) if suggestion.by == me);
    if !just_suggested && in_turn != me {
        return String::new();
    }
    let advice = Advisor::of(log, me, position.checklist).advice(position, setup.edition().rooms());
    if in_turn != me || advice.accusation().is_some() {
        return text::advice::decision(position, &advice);
    }
    let on_board = setup.rules().has_board();
    let (best, reason) =
        (advice.suggestions[0].proposal, say::advice::reason(setup, &advice.suggestions[0]));
    let elsewhere = if on_board { " For another room: advice ROOM." } else { "" };
    hanging(
        "Your turn: ",
        &format!("suggest {}. {reason}{elsewhere}", setup.edition().commas(best.cards)),
    )
}

/// For a suggestion that is not yet answered.
pub fn answering(log: &Log, position: &Position, Draft { by, cards }: Draft) -> String {
    let setup = log.setup();
    let mut text =
        paragraph(&format!("{} suggests {}.", setup.name_of(by), setup.edition().commas(cards)));
    if let Some(me) = setup.me().filter(|&me| me != by) {
        text += &paragraph(&say::advice::showing(
            setup,
            Showing::of(log, &position.checklist, me, by, cards),
        ));
        text += &seen_line(log, me, by);
    }
    text + "Nothing is recorded until you add the answer, as in: > bob\n"
}

fn seen_line(log: &Log, me: Holder, player: Holder) -> String {
    paragraph(&say::advice::seen(log.setup(), &Seen::by(log, me, player)))
}

/// After an event in which the viewer showed one of several cards without saying which.
pub fn unnamed_show(log: &Log) -> String {
    let Some(Event::Suggest(suggestion)) = log.events().next_back() else { return String::new() };
    if !suggestion
        .showers()
        .any(|(shower, card)| Some(shower) == log.setup().me() && card.is_none())
    {
        return String::new();
    }
    hanging(
        "     ",
        "Name the card that you showed, as in > me rope, and it can advise showing the same one again.",
    )
}

pub fn seen(log: &Log) -> Result<String, InputError> {
    let me = viewer(log)?;
    Ok(log.setup().after(me).map(|player| seen_line(log, me, player)).collect())
}

pub fn table(log: &Log) -> String {
    paragraph(&say::events::table(log.setup()))
}
