//! All that one player may know: their own log, and what follows from it.

use std::cell::{Cell, RefCell, RefMut};

use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;

use crate::deduce::{Checklist, Fit, Mark, Reasoner};
use crate::error::InputError;
use crate::game::{
    Card, CardSet, Constraints, Event, Holder, Log, Response, Setup, SlipRate, Status, Suggestion,
};
use crate::logic::Budget;
use crate::{advice, audit};

/// The solver's work for one checklist, and for one cell of it.
const BUDGET: Budget = Budget::kib(8 << 10);
const BUDGET_PER_CELL: Budget = Budget::kib(2 << 10);

/// A player's view of a game. A [`Strategy`](super::Strategy) is given this and nothing else.
pub struct Seat {
    log: Log,
    me: Holder,
    hand: CardSet,
    status: Status,
    /// The cards that it was told about outright.
    written: CardSet,
    reasoner: RefCell<Reasoner>,
    /// Worked out when first asked for, so a strategy that does not reason does not pay for it.
    checklist: Cell<Option<Checklist>>,
    /// The same, but settled only for the suspected cards, which is all that most strategies ask.
    suspects: Cell<Option<Checklist>>,
    rng: RefCell<ChaCha8Rng>,
}

impl Seat {
    /// Whose seat this is.
    pub fn me(&self) -> Holder {
        self.me
    }

    /// The other players, clockwise.
    pub fn rivals(&self) -> impl Iterator<Item = Holder> + use<> {
        self.setup().after(self.me)
    }

    /// The holder of the crime's cards.
    pub fn envelope(&self) -> Holder {
        self.setup().envelope()
    }

    /// The player's own cards.
    pub fn hand(&self) -> CardSet {
        self.hand
    }

    /// The cards of each category. The last is the rooms, unless an own deck says otherwise.
    pub fn categories(&self) -> impl Iterator<Item = CardSet> {
        self.setup().deck().categories.iter().map(|category| category.cards)
    }

    /// A card's full name.
    pub fn name(&self, card: Card) -> &str {
        self.setup().deck().key_of(card)
    }

    /// What is proven about `holder` having `card`.
    pub fn mark(&self, card: Card, holder: Holder) -> Mark {
        self.checklist().mark(holder, card)
    }

    /// The cards that are not proven to be outside the envelope.
    pub fn suspected(&self) -> CardSet {
        self.suspects().possible[self.envelope()]
    }

    /// The envelope, once it is proven.
    pub fn solution(&self) -> Option<CardSet> {
        self.suspects().solution(self.setup())
    }

    /// One of `cards` at random, repeatably for a seed. `None` if there are none.
    pub fn pick(&self, cards: CardSet) -> Option<Card> {
        cards.iter().choose(&mut *self.rng())
    }

    /// Whose turn it is, and who is out.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The game so far as this player saw it.
    pub fn log(&self) -> Log {
        self.log.clone()
    }

    /// The events of that log, in order.
    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.log.events()
    }

    /// Every answer to one of its suggestions, with the passes that seat order implies.
    pub fn responses(&self, suggestion: &Suggestion) -> Vec<Response> {
        suggestion.responses(self.setup())
    }

    /// `log` must name its viewer.
    pub(crate) fn new(log: &Log, rng: ChaCha8Rng) -> Self {
        let setup = &log.setup;
        let mut seat = Self {
            log: Log::empty(setup.clone()),
            me: setup.me().expect("a seat's log names its viewer"),
            hand: CardSet::EMPTY,
            status: Status::new(setup),
            written: CardSet::EMPTY,
            reasoner: Reasoner::new(setup).into(),
            checklist: Cell::new(None),
            suspects: Cell::new(None),
            rng: rng.into(),
        };
        seat.log.trust = log.trust;
        for event in log.events() {
            seat.observe(event.clone()).expect("it is from a log");
        }
        seat
    }

    /// Returns false if the event plainly tells nothing new.
    pub(crate) fn observe(&mut self, event: Event) -> Result<bool, InputError> {
        self.log.push(event.clone())?;
        self.status.note(&event);
        if let Event::Hand { player, cards, .. } = event
            && player == self.me
        {
            self.hand = cards;
        }
        let mut is_news = !event.written_by(self.me).is_within(self.written);
        self.written |= event.written_by(self.me);
        for fact in self.log.setup.facts_of(&event) {
            if self.reasoner.get_mut().add(fact) {
                self.forget_marks();
                is_news = true;
            }
        }
        if self.log.trust.rate() > SlipRate::ZERO {
            self.keep_possible();
        }
        Ok(is_news)
    }

    /// If the last event cannot be, the answers in its way become doubtful. Failing that, it is
    /// left out. So a strategy always has a game that some deal fits.
    pub(crate) fn keep_possible(&mut self) {
        if self.reasoner.get_mut().fit(&mut { BUDGET }) != Fit::Impossible {
            return;
        }
        match audit::doubting(&self.log) {
            Ok(log) => self.log = log,
            Err(_) => self.log.remove(self.log.event_count()),
        }
        self.reasoner =
            Reasoner::from(Constraints::from_events(&self.log.setup, self.log.events())).into();
        self.forget_marks();
    }

    /// The host knows of turns that left no event.
    pub(crate) fn set_status(&mut self, status: Status) {
        self.status = status;
    }

    pub(crate) fn view(&self) -> &Log {
        &self.log
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.log.setup
    }

    pub(crate) fn rng(&self) -> RefMut<'_, ChaCha8Rng> {
        self.rng.borrow_mut()
    }

    fn forget_marks(&mut self) {
        self.checklist.set(None);
        self.suspects.set(None);
    }

    pub(crate) fn checklist(&self) -> Checklist {
        let work_out = || self.reasoner.borrow_mut().checklist(&mut { BUDGET }, BUDGET_PER_CELL);
        let checklist = self.checklist.get().unwrap_or_else(work_out);
        self.checklist.set(Some(checklist));
        checklist
    }

    /// A checklist that is complete for the cards that may be in the envelope.
    pub(crate) fn suspects(&self) -> Checklist {
        let work_out = || self.reasoner.borrow_mut().suspects(&mut { BUDGET }, BUDGET_PER_CELL);
        let suspects = self.checklist.get().or(self.suspects.get()).unwrap_or_else(work_out);
        self.suspects.set(Some(suspects));
        suspects
    }

    /// Whether no suggestion of its own, and no look, can tell it more of the envelope.
    pub(crate) fn has_nothing_to_learn(&self) -> bool {
        self.askable().is_empty()
            && advice::nothing_to_learn(self.setup(), self.me, &self.checklist())
    }

    /// The facts, with every proven mark among them.
    pub(crate) fn constraints(&self) -> Constraints {
        self.checklist();
        self.reasoner.borrow().constraints().clone()
    }

    /// The suspected cards that a rival might show.
    pub(crate) fn askable(&self) -> CardSet {
        advice::askable(self.setup(), self.me, &self.suspects())
    }

    /// For each category, the cards that a suggestion may name.
    pub(crate) fn options(&self, rooms: CardSet) -> impl Iterator<Item = CardSet> {
        self.categories().map(move |cards| if cards.meets(rooms) { cards & rooms } else { cards })
    }

    /// One of `options` at random, from the first of `preferred` that has any.
    pub(crate) fn pick_preferring(&self, options: CardSet, preferred: &[CardSet]) -> Card {
        let best = preferred.iter().map(|&cards| cards & options).find(|cards| !cards.is_empty());
        self.pick(best.unwrap_or(options)).expect("a category has cards")
    }
}
