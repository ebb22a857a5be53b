//! The menus of `clue play`. Each takes a number or a name, and numbers never change.

use crate::error::{InputError, LineFault, Noun, OrFail};
use crate::game::{Card, CardSet, Deck, Verb, spellings_of};
use crate::host::{Choice, Host, Stop};
use crate::input::names::Names;
use crate::text::say::typed;

pub struct Menu<T> {
    pub items: Vec<MenuItem<T>>,
    names: Names,
}

pub struct MenuItem<T> {
    pub number: usize,
    pub name: String,
    /// It is accepted in every language.
    english: String,
    /// `None` for an item that is accepted but not listed.
    pub remark: Option<Remark>,
    pub value: T,
}

/// What is shown after an item's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Nothing,
    LeadsTo(String),
    /// An empty line takes it.
    EndsTurn,
    /// It is not allowed here, but it is how the game is won.
    Elsewhere,
    InReach,
    Steps(usize),
    /// It is near enough, but pawns are in the way, or it is the room being left.
    NotThisTurn,
}

/// An item of the menu of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Do(Verb),
    Checklist,
}

impl Menu<Card> {
    pub fn of_cards(deck: &Deck, cards: CardSet) -> Self {
        let is_one_category =
            deck.categories.iter().any(|category| cards.is_within(category.cards));
        let item = |(card, place): (Card, usize)| MenuItem {
            number: if is_one_category { deck.number_of(card) } else { place },
            name: deck.name_of(card).to_owned(),
            english: deck.name_of(card).to_owned(),
            remark: Some(Remark::Nothing),
            value: card,
        };
        let mut menu = Self::new(cards.iter().zip(1..).map(item).collect());
        menu.names.add_aliases(spellings_of);
        menu
    }
}

impl Menu<Pick> {
    pub fn of_moves(host: &Host) -> Self {
        let is_solo = host.rules().solo;
        let [accuse, synonym] = if is_solo { ["guess", "accuse"] } else { ["accuse", "guess"] };
        let item = |number: usize, name: &str, value: Pick| {
            let remark = match value {
                Pick::Do(Verb::Accuse) if is_solo && !host.allows(Verb::Accuse) => {
                    Some(Remark::Elsewhere)
                }
                Pick::Do(verb) if !host.allows(verb) => None,
                Pick::Do(Verb::Passage) => {
                    host.passage().map(|to| Remark::LeadsTo(host.stop_name(Stop(to))))
                }
                Pick::Do(Verb::End) => Some(Remark::EndsTurn),
                Pick::Do(_) | Pick::Checklist => Some(Remark::Nothing),
            };
            MenuItem {
                number,
                name: typed::shown(name).to_owned(),
                english: name.to_owned(),
                remark,
                value,
            }
        };
        Self::new(vec![
            item(1, "roll", Pick::Do(Verb::Roll)),
            item(2, "suggest", Pick::Do(Verb::Suggest)),
            item(3, accuse, Pick::Do(Verb::Accuse)),
            item(4, "checklist", Pick::Checklist),
            item(5, "passage", Pick::Do(Verb::Passage)),
            item(6, "end", Pick::Do(Verb::End)),
            MenuItem { remark: None, ..item(3, synonym, Pick::Do(Verb::Accuse)) },
        ])
    }
}

impl Menu<Stop> {
    /// Rooms keep their card's number, and other stops follow them.
    pub fn of_exits(host: &Host) -> Self {
        let deck = host.setup().deck();
        let item = |choice: Choice| {
            let Choice::Go { to, steps, is_in_reach } = choice else { return None };
            let board = host.rulebook().board.as_ref()?;
            let cardless = (0..=to.0).filter(|&stop| board.card(stop).is_none()).count();
            Some(MenuItem {
                number: board
                    .card(to.0)
                    .map_or(deck.rooms().len() + cardless, |room| deck.number_of(room)),
                name: board.name(to.0),
                english: board.key_of(to.0),
                remark: Some(match is_in_reach {
                    true => Remark::InReach,
                    false if steps <= host.thrown() => Remark::NotThisTurn,
                    false => Remark::Steps(steps),
                }),
                value: to,
            })
        };
        let mut items: Vec<_> = host.choices().into_iter().filter_map(item).collect();
        items.sort_by_key(|item| item.number);
        Self::new(items)
    }
}

impl<T: Copy> Menu<T> {
    fn new(items: Vec<MenuItem<T>>) -> Self {
        Self { names: Names::of(Noun::Choice, items.iter().map(|item| &item.name)), items }
    }

    pub fn names(&self) -> &[String] {
        self.names.all()
    }

    pub fn pick(&self, text: &str) -> Result<T, InputError> {
        let item = match text.parse::<usize>() {
            Ok(number) => self.items.iter().find(|item| item.number == number),
            Err(_) => self.items.get(self.place_of(text)?),
        };
        Ok(item.or_fail(LineFault::NotOnTheMenu(text.to_owned()))?.value)
    }

    fn place_of(&self, text: &str) -> Result<usize, InputError> {
        let among = |names: &Names, text: &str| names.only(text, &names.begun(text));
        among(&self.names, text).or_else(|error| {
            let english = Names::of(Noun::Choice, self.items.iter().map(|item| &item.english));
            among(&english, &typed::in_english(text)).or(Err(error))
        })
    }

    /// What an empty line takes, if anything.
    pub fn usual(&self) -> Option<&str> {
        self.items
            .iter()
            .find(|item| item.remark == Some(Remark::EndsTurn))
            .map(|item| item.name.as_str())
    }
}
