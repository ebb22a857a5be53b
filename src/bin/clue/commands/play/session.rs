//! The game loop: bots move, the player is asked, and every move is saved.

use clue::internal::deduce::Why;
use clue::internal::game::{CardSet, Holder, Log};
use clue::internal::game::{Effect, Place, Verb};
use clue::internal::play::{Action, Engine, Expert, News, SavedGame, Sitting, Waiting};
use clue::internal::replay::Position;
use clue::internal::report::english::words::{capitalised, quoted};
use clue::internal::report::say::TableProse;

use super::menu::{Item, Menu, card_number};
use super::{hints, narration, views};
use crate::failure::{Failure, Outcome};
use crate::files::{label, log_beside, say};
use crate::store::{self, Store};
use crate::terminal::Terminal;
use clue::internal::notation::names as typed;
use clue::internal::report::terminal as text;
use clue::internal::report::terminal::wrap::{complaint, paragraph};

const MOVE: &str = "Your move";
const HELP: &str = "\
Answer with a number or a name; the first letters are enough. At any prompt:
  hint        where to go, what to suggest or show, what to guess and its chance
  why CARD    the reasons for what is known about a card
  checklist   your checklist            grid      who holds what, with the odds
  map         where you are             history   what has happened so far
  back        leave a menu              quit      stop; the game is saved
A whole move fits on one line too: suggest plum rope
";

/// Why a prompt gave no answer.
enum Stop {
    Back,
    Quit,
    Failed(Failure),
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

pub struct Session {
    sitting: Sitting,
    saved: SavedGame,
    store: Store,
    terminal: Terminal,
    me: Holder,
    /// The last notice given, so that it is not repeated after every move.
    noticed: String,
}

impl Session {
    pub fn new(engine: Engine, saved: SavedGame, store: Store, mut terminal: Terminal) -> Self {
        let me = Holder::from_index(0);
        let commands = "roll suggest guess accuse passage end cellar hint why checklist grid map history back help quit";
        terminal.complete_with(
            engine.setup().edition().names().all().iter().map(String::as_str).chain([commands]),
        );
        // The player's own seat has an expert too, for the hints.
        let sitting = Sitting::new(engine, |seat| {
            if seat == me { Box::new(Expert::default()) } else { saved.bots.player() }
        });
        Self { sitting, saved, store, terminal, me, noticed: String::new() }
    }

    fn engine(&self) -> &Engine {
        self.sitting.engine()
    }

    fn view(&self) -> Outcome<(Log, Position)> {
        let log = self.engine().log(self.me);
        let position =
            Position::of(&log).map_err(|found| Failure::Impossible(found.to_string()))?;
        Ok((log, position))
    }

    fn save(&mut self) -> Outcome {
        self.store.save(&self.saved.write(self.sitting.engine()))?;
        store::write(&log_beside(self.store.path()), &self.engine().log(self.me).to_json())
    }

    pub fn run(mut self, is_new: bool) -> Outcome {
        if is_new {
            self.save()?;
        }
        say(narration::opening(self.engine(), self.me) + &views::map(self.engine(), self.me))?;
        let farewell = loop {
            let news = match self.engine().waiting() {
                Waiting::Over(ending) => break narration::ending(self.engine(), self.me, ending),
                Waiting::Turn(player) | Waiting::Show { player, .. } if player != self.me => {
                    self.sitting.step()?
                }
                waiting => match self.choose(waiting).map(|action| self.sitting.apply(action)) {
                    Ok(Ok(news)) => news,
                    Ok(Err(refusal)) => vec![News::Said(refusal.to_string())],
                    Err(Stop::Back) => continue,
                    Err(Stop::Quit) => {
                        break paragraph("The game is saved. The same command resumes it.");
                    }
                    Err(Stop::Failed(failure)) => return Err(failure),
                },
            };
            self.save()?;
            say(news
                .iter()
                .map(|news| narration::news(self.engine(), self.me, news))
                .collect::<String>())?;
        };
        say(format!(
            "{farewell}From your seat: clue replay {}\n",
            label(&log_beside(self.store.path()))
        ))
    }

    fn choose(&mut self, waiting: Waiting) -> Result<Action, Stop> {
        let setup = self.engine().setup().clone();
        if let Waiting::Show { to, matches, .. } = waiting {
            let named = setup.edition().commas(self.engine().open_suggestion());
            say(paragraph(&format!(
                "{} suggests {named}. Which card do you show?",
                setup.name_of(to)
            )))?;
            return self.ask(&Menu::of_cards(setup.edition(), matches), "Show").map(Action::Show);
        }
        if self.engine().effect(Verb::Go) != Effect::Refuse {
            return self.ask(&self.destinations(), "Where to").map(Action::Go);
        }
        if self.saved.hints {
            let notice = hints::notice(self.engine(), &self.view()?.1);
            if std::mem::replace(&mut self.noticed, notice) != self.noticed {
                say(&self.noticed)?;
            }
        }
        let menu = self.verbs();
        say(format!("\n{}", views::status(self.engine(), self.me)))?;
        let (verb, cards) = loop {
            let line = self.prompt(&menu.text(), MOVE)?;
            let (word, rest) = typed::first_word(&line);
            match menu.pick(&word) {
                Ok(Some(verb)) => break (verb, rest.to_owned()),
                Ok(None) => say(self.checklist()?)?,
                Err(_) => say(paragraph(&format!(
                    "{} is not on the menu; help lists the rest.",
                    quoted(&word)
                )))?,
            }
        };
        if let Err(refusal) = self.engine().check(verb) {
            say(complaint(&refusal))?;
            return Err(Stop::Back);
        }
        Ok(match verb {
            Verb::Roll | Verb::Go => Action::Roll,
            Verb::Passage => Action::Passage,
            Verb::End => Action::End,
            // The table turns this into something else, such as a roll.
            Verb::Suggest if self.engine().effect(verb) != Effect::Suggest => {
                Action::Suggest(CardSet::EMPTY)
            }
            Verb::Suggest => Action::Suggest(self.name_cards(
                &cards,
                self.engine().room(self.me).into_iter().collect(),
                self.engine().rules().solo,
            )?),
            Verb::Accuse => Action::Accuse(self.name_cards(&cards, CardSet::EMPTY, false)?),
        })
    }

    /// Numbers stay the same all game. `None` is the checklist.
    fn verbs(&self) -> Menu<Option<Verb>> {
        let solo = self.engine().rules().solo;
        let (accuse, synonym) = if solo { ("guess", "accuse") } else { ("accuse", "guess") };
        let entries = [
            (1, "roll", Some(Verb::Roll)),
            (2, "suggest", Some(Verb::Suggest)),
            (3, accuse, Some(Verb::Accuse)),
            (4, "checklist", None),
            (5, "passage", Some(Verb::Passage)),
            (6, "end", Some(Verb::End)),
            (3, synonym, Some(Verb::Accuse)),
        ];
        let item = |(number, name, verb): (usize, &str, Option<Verb>)| {
            let allowed = verb.is_none_or(|verb| self.engine().effect(verb) != Effect::Refuse);
            let listed = name != synonym && (allowed || name == "guess");
            let remark = match (verb, &self.engine().rulebook().board, self.engine().passage()) {
                (Some(Verb::Passage), Some(board), Some(to)) => {
                    format!(" to the {}", board.name(to))
                }
                (Some(Verb::End), ..) => " turn (Enter)".to_owned(),
                _ if !allowed => " (in the Cellar)".to_owned(),
                _ => String::new(),
            };
            Item { number, name: name.to_owned(), remark: listed.then_some(remark), value: verb }
        };
        Menu::new(entries.into_iter().map(item).collect())
    }

    /// Rooms keep their card's number.
    fn destinations(&self) -> Menu<usize> {
        let (engine, edition) = (self.engine(), self.engine().setup().edition());
        let (Some(board), Some(Place::At(here))) =
            (&engine.rulebook().board, engine.place(self.me))
        else {
            return Menu::new(Vec::new());
        };
        let item = |(to, steps): (usize, usize)| {
            let cardless = || {
                edition.rooms().len() + (0..=to).filter(|&stop| board.card(stop).is_none()).count()
            };
            let remark = if steps <= engine.thrown() {
                " (in reach)".to_owned()
            } else {
                format!(" ({steps} steps)")
            };
            Item {
                number: board.card(to).map_or_else(cardless, |card| card_number(edition, card)),
                name: board.name(to),
                remark: Some(remark),
                value: to,
            }
        };
        let mut items: Vec<_> = board.exits(here).map(item).collect();
        items.sort_by_key(|item| item.number);
        Menu::new(items)
    }

    /// A card of each category that `given` leaves open: from `line`, or else from menus.
    fn name_cards(
        &mut self,
        line: &str,
        mut given: CardSet,
        checklist_first: bool,
    ) -> Result<CardSet, Stop> {
        let setup = self.engine().setup().clone();
        let edition = setup.edition();
        if checklist_first {
            say(self.checklist()?)?;
        }
        if !line.is_empty() {
            match typed::one_of_each(edition, line, given) {
                Ok(cards) => return Ok(cards),
                // Cards that are merely too few are kept, and the rest are asked for.
                Err(error) => match typed::cards(edition, line).map(|cards| cards | given) {
                    Ok(cards)
                        if edition
                            .categories
                            .iter()
                            .all(|category| (category.cards & cards).len() <= 1) =>
                    {
                        given = cards
                    }
                    _ => say(complaint(&error))?,
                },
            }
        }
        let open = edition.categories.iter().filter(|category| !category.cards.meets(given));
        open.into_iter().try_fold(given, |cards, category| {
            Ok(cards.with(
                self.ask(&Menu::of_cards(edition, category.cards), &capitalised(&category.name))?,
            ))
        })
    }

    fn ask<T: Copy>(&mut self, menu: &Menu<T>, prompt: &str) -> Result<T, Stop> {
        loop {
            match menu.pick(&self.prompt(&menu.text(), prompt)?) {
                Ok(value) => return Ok(value),
                Err(error) => say(complaint(&error))?,
            }
        }
    }

    /// The next line that is not one of the commands that work everywhere.
    fn prompt(&mut self, menu: &str, prompt: &str) -> Result<String, Stop> {
        loop {
            say(menu)?;
            let line = self.terminal.read(prompt)?.ok_or(Stop::Quit)?;
            let (word, rest) = typed::first_word(&line);
            let answer = match word.as_str() {
                "" if self.engine().effect(Verb::End) == Effect::EndTurn && prompt == MOVE => {
                    return Ok("end".to_owned());
                }
                "" => String::new(),
                "quit" | "exit" => return Err(Stop::Quit),
                "back" => return Err(Stop::Back),
                "help" | "?" => HELP.to_owned(),
                "map" => views::map(self.engine(), self.me),
                "checklist" => self.checklist()?,
                "history" => text::story::history(&self.engine().log(self.me)),
                "hint" | "why" | "grid" if !self.saved.hints => {
                    "This game is played without hints.\n".to_owned()
                }
                "grid" => text::grid::grid(&self.view()?.1),
                "hint" => {
                    let ((log, position), choice) = (self.view()?, self.sitting.choice());
                    hints::hint(self.engine(), &log, &position, choice)
                }
                "why" => {
                    let (log, position) = self.view()?;
                    let explain = |(card, holder)| {
                        text::reasons::why(
                            &log,
                            &position,
                            &Why::of(&log, &position.checklist, card, holder),
                        )
                    };
                    typed::cell(log.setup(), rest).map_or_else(|error| complaint(&error), explain)
                }
                _ => return Ok(line),
            };
            say(answer)?;
        }
    }

    fn checklist(&self) -> Outcome<String> {
        let (log, position) = self.view()?;
        Ok(match (self.saved.hints, self.engine().rules().solo) {
            (true, false) => text::grid::grid(&position),
            (hints, _) => views::checklist(&log, &position, self.engine().written(self.me), hints),
        })
    }
}
