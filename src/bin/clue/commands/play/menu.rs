//! Choices that take a number or a name.

use clue::InputError;
use clue::internal::error::Noun;
use clue::internal::error::fail;
use clue::internal::game::{Card, CardSet, Edition};
use clue::internal::input::names::Names;
use unicode_width::UnicodeWidthStr;

use crate::failure::Outcome;
use crate::files::say;
use crate::terminal::Terminal;
use clue::internal::report::terminal::wrap::{COLUMNS, complaint};

pub struct Menu<T> {
    items: Vec<Item<T>>,
    names: Names,
}

pub struct Item<T> {
    pub number: usize,
    pub name: String,
    /// Shown after the name. An item without one is accepted but not listed.
    pub remark: Option<String>,
    pub value: T,
}

/// A card's number within its category, which never changes.
pub fn card_number(edition: &Edition, card: Card) -> usize {
    edition.category_of(card).cards.iter().take_while(|&other| other <= card).count()
}

impl Menu<Card> {
    pub fn of_cards(edition: &Edition, cards: CardSet) -> Self {
        let one_category =
            edition.categories.iter().any(|category| cards.is_within(category.cards));
        let item = |(place, card): (usize, Card)| Item {
            number: if one_category { card_number(edition, card) } else { place + 1 },
            name: edition.name_of(card).to_owned(),
            remark: Some(String::new()),
            value: card,
        };
        let mut menu = Self::new(cards.iter().enumerate().map(item).collect());
        menu.names.add_aliases(clue::internal::game::spellings_of);
        menu
    }
}

impl<T: Copy> Menu<T> {
    pub fn new(items: Vec<Item<T>>) -> Self {
        Self { names: Names::of(Noun::Choice, items.iter().map(|item| &item.name)), items }
    }

    pub fn text(&self) -> String {
        let (mut text, mut column) = (String::new(), 0);
        for item in &self.items {
            let Some(remark) = &item.remark else { continue };
            let entry = format!("  {} {}{remark}", item.number, item.name);
            if column > 0 && column + entry.width() >= COLUMNS {
                text.push('\n');
                column = 0;
            }
            column += entry.width();
            text += &entry;
        }
        text + "\n"
    }

    pub fn pick(&self, text: &str) -> Result<T, InputError> {
        let index = match text.parse::<usize>() {
            Ok(number) => self.items.iter().position(|item| item.number == number).map_or_else(
                || fail(clue::internal::error::LineFault::NotOnTheMenu(number.to_string())),
                Ok,
            ),
            Err(_) => self.names.only(text, &self.names.begun(text)),
        };
        Ok(self.items[index?].value)
    }

    /// Asks before there is a game, when there is nothing else to ask about. `None` is to quit.
    pub fn ask_plainly(&self, terminal: &mut Terminal, prompt: &str) -> Outcome<Option<T>> {
        terminal.complete_with(self.names.all());
        loop {
            say(self.text())?;
            let Some(line) = terminal
                .read(prompt)?
                .filter(|line| !["quit", "exit"].contains(&line.to_lowercase().as_str()))
            else {
                return Ok(None);
            };
            match self.pick(&line) {
                Ok(value) => return Ok(Some(value)),
                Err(_) if ["", "help", "hint", "?"].contains(&line.as_str()) => {
                    say("Type a number or a name, or quit. Any character is as good as another.\n")?
                }
                Err(error) => say(complaint(&error))?,
            }
        }
    }
}
