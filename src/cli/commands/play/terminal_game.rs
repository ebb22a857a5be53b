//! A played game at the terminal: the person is asked, the table is told, and every move is saved.

use super::saving::SaveFiles;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files::label;
use crate::cli::interrupt;
use crate::cli::output::say;
use crate::cli::prompt::Prompt;
use crate::game::{TurnEffect, Verb};
use crate::host::{Announcement, Host, Waiting};
use crate::notation::menu::{Menu, Pick};
use crate::notation::{Question, names};
use crate::play::{Game, Hint, Nudge, PlaySettings};
use crate::terminal::wrap::{complaint, paragraph};
use crate::terminal::{checklist, map, play as screen, session, story};
use crate::text::say::play as words;
use crate::text::say::typed;
use crate::text::say::words::category_heading;
use crate::{Action, CardSet, Holder, InputError, View};

const COMMANDS: &str = "roll suggest guess accuse passage end cellar hint details why checklist grid map history back help quit";

/// Why a prompt gave no answer.
enum NoAnswer {
    Back,
    Quit,
    Failed(Failure),
}

impl<E: Into<Failure>> From<E> for NoAnswer {
    fn from(failure: E) -> Self {
        Self::Failed(failure.into())
    }
}

pub struct TerminalGame {
    played: Game,
    saved: PlaySettings,
    files: SaveFiles,
    terminal: Prompt,
    me: Holder,
    /// The last notice given, so that it is not repeated after every move.
    noticed: Option<Nudge>,
}

impl TerminalGame {
    pub fn new(played: Game, saved: PlaySettings, files: SaveFiles, mut terminal: Prompt) -> Self {
        let me = saved.person;
        let cards = played.host().setup().deck().names().all().iter().map(String::as_str);
        terminal.complete_with(cards.chain(COMMANDS.split(' ').map(typed::shown)));
        Self { played, saved, files, terminal, me, noticed: None }
    }

    fn host(&self) -> &Host {
        self.played.host()
    }

    fn view(&self) -> View {
        self.host().view(self.me)
    }

    pub fn has_own_tables(&self) -> bool {
        self.host().rules().tables().file().is_some()
    }

    pub fn save(&mut self) -> Outcome {
        let log = self.view().log().to_json();
        self.files.write(&self.saved.write(self.played.host()), &log)
    }

    pub fn log_name(&self) -> String {
        label(self.files.log_path())
    }

    /// Until the game is over or the player leaves.
    pub fn run(&mut self) -> Outcome {
        say(screen::opening(self.host(), self.me) + &map::map(self.host(), self.me))?;
        loop {
            let advanced = self.played.advance()?;
            let revision = self.played.revision();
            let announced = match (advanced, self.host().waiting()) {
                (Some(announced), _) => announced,
                (None, Waiting::Over(ending)) => {
                    return say(screen::ending(self.host(), self.me, ending));
                }
                (None, waiting) => match self
                    .choose(waiting)
                    .map(|action| self.played.act_and_announce(self.me, revision, action))
                {
                    Ok(Ok(announced)) => announced,
                    Ok(Err(refusal)) => vec![Announcement::Said(refusal.to_string())],
                    Err(NoAnswer::Back) => continue,
                    Err(NoAnswer::Quit) => {
                        return say(msg!("terminal-game-saved") + "\n");
                    }
                    Err(NoAnswer::Failed(failure)) => return Err(failure),
                },
            };
            // An interrupt ends the programs, which must not be saved as their forfeit.
            if interrupt::has_come() {
                return Err(Failure::Interrupted(msg!("terminal-interrupted")));
            }
            self.save()?;
            announced
                .iter()
                .try_for_each(|announced| say(screen::news(self.host(), self.me, announced)))?;
        }
    }

    fn choose(&mut self, waiting: Waiting) -> Result<Action, NoAnswer> {
        let setup = self.host().setup().clone();
        if let Waiting::Show { to, matches, .. } = waiting {
            say(paragraph(&words::which_to_show(&setup, to, self.host().open_suggestion())))?;
            return self
                .ask(&Menu::of_cards(setup.deck(), matches), label!("play-show-prompt"))
                .map(Action::Show);
        }
        if self.host().allows(Verb::Go) {
            if self.host().rulebook().has_grid() {
                say(map::map(self.host(), self.me))?;
            }
            say(screen::throw(self.host()))?;
            return self
                .ask(&Menu::of_exits(self.host()), label!("play-where-prompt"))
                .map(Action::Go);
        }
        self.give_notice()?;
        say(screen::your_turn(self.host(), self.me))?;
        let (verb, cards) = self.ask_for_move()?;
        if let Err(refusal) = self.host().check(verb) {
            say(complaint(&refusal))?;
            return Err(NoAnswer::Back);
        }
        Ok(match verb {
            Verb::Roll | Verb::Go => Action::Roll,
            Verb::Passage => Action::Passage,
            Verb::End => Action::End,
            // The table turns this into something else, such as a roll.
            Verb::Suggest if self.host().effect(verb) != TurnEffect::Suggest => {
                Action::Suggest(CardSet::EMPTY)
            }
            Verb::Suggest => {
                // It is for choosing from the menus; above a whole line's answers it would be stale.
                if setup.rules().solo && cards.trim().is_empty() {
                    say(self.checklist()?)?;
                }
                let room = self.host().room(self.me).into_iter().collect();
                Action::Suggest(self.name_cards(&cards, room)?)
            }
            Verb::Accuse => Action::Accuse(self.name_cards(&cards, CardSet::EMPTY)?),
        })
    }

    fn give_notice(&mut self) -> Outcome {
        let view = self.view();
        let notice = if self.saved.hints { Nudge::of(&view)? } else { None };
        let last = std::mem::replace(&mut self.noticed, notice);
        match notice.filter(|_| notice != last) {
            Some(notice) => say(screen::notice(&view, notice)?),
            None => Ok(()),
        }
    }

    /// The move, and the rest of its line.
    fn ask_for_move(&mut self) -> Result<(Verb, String), NoAnswer> {
        let menu = Menu::of_moves(self.host());
        loop {
            let line = self.prompt(&menu, label!("play-move-prompt"))?;
            let (word, rest) = names::first_word(&line);
            match menu.pick(&word) {
                Ok(Pick::Do(verb)) => return Ok((verb, rest.to_owned())),
                Ok(Pick::Checklist) => say(self.checklist()?)?,
                Err(_) => say(paragraph(&words::not_a_move(&word)))?,
            }
        }
    }

    /// A card of each category that `given` leaves open: from `line`, or else from menus.
    fn name_cards(&mut self, line: &str, given: CardSet) -> Result<CardSet, NoAnswer> {
        let setup = self.host().setup().clone();
        let mut cards = match names::at_most_one_of_each(setup.deck(), line, given) {
            Ok(named) => named,
            Err(error) => {
                say(complaint(&error))?;
                return Err(NoAnswer::Back);
            }
        };
        for category in &setup.deck().categories {
            if !category.cards.meets(cards) {
                let menu = Menu::of_cards(setup.deck(), category.cards);
                cards = cards.with(self.ask(&menu, &category_heading(&category.name))?);
            }
        }
        Ok(cards)
    }

    fn ask<T: Copy>(&mut self, menu: &Menu<T>, prompt: &str) -> Result<T, NoAnswer> {
        loop {
            match menu.pick(&self.prompt(menu, prompt)?) {
                Ok(value) => return Ok(value),
                Err(error) => say(complaint(&error))?,
            }
        }
    }

    /// The next line that is not one of the commands that work everywhere.
    fn prompt<T: Copy>(&mut self, menu: &Menu<T>, prompt: &str) -> Result<String, NoAnswer> {
        loop {
            say(screen::menu(menu))?;
            let line = self.terminal.read(prompt)?.ok_or(NoAnswer::Quit)?;
            let (word, rest) = names::first_keyword(&line);
            match (word.as_str(), menu.usual()) {
                ("", Some(usual)) => return Ok(usual.to_owned()),
                ("", None) => {}
                ("quit" | "exit", _) => return Err(NoAnswer::Quit),
                ("back", _) => return Err(NoAnswer::Back),
                _ => match self.answer(&word, rest).transpose() {
                    Some(answer) => say(answer.unwrap_or_else(|error| complaint(&error)))?,
                    None => return Ok(line),
                },
            }
        }
    }

    /// `None` if the word asks nothing.
    fn answer(&self, word: &str, rest: &str) -> Result<Option<String>, InputError> {
        let view = self.view();
        Ok(Some(match word {
            "help" | "?" => msg!("play-help"),
            "map" => map::map(self.host(), self.me),
            "checklist" => self.checklist()?,
            "history" => story::history(&self.host().log(self.me)),
            "hint" | "details" | "why" | "grid" if !self.saved.hints => {
                paragraph(label!("play-no-hints"))
            }
            "grid" => session::answer(&view, Question::Grid)?,
            "hint" | "details" => {
                screen::hint(view.setup(), &Hint::of(self.played.host(), &view)?, word == "details")
            }
            "why" => {
                let (card, holder) = names::cell(self.host().setup(), rest)?;
                session::answer(&view, Question::Why(card, holder))?
            }
            _ => return Ok(None),
        }))
    }

    fn checklist(&self) -> Result<String, InputError> {
        checklist::checklist(&self.view(), self.saved.hints)
    }
}
