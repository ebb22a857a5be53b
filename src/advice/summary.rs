//! The advice as a whole, with its reasons in words.

use super::{Accusation, Advisor, Grounds, Proposal, Rival, askable, may_peek};
use crate::game::{Card, CardSet, Constraints, Fact};
use crate::odds::{Diagram, Tally};
use crate::replay::Position;
use crate::report::english::words::{self, open_percent};

const SUGGESTIONS_GIVEN: usize = 5;
/// Below this chance, which envelope leads is mostly the luck of the sample.
const WORTH_NAMING: f64 = 0.1;

pub struct Advice {
    /// Best first, each with its reason. None if no room is in reach.
    pub suggestions: Vec<(Proposal, String)>,
    /// If now is the time, with the exact share of deals in which it is right.
    pub accusation: Option<(Accusation, f64)>,
    /// Why to accuse now, or why not.
    pub verdict: String,
    pub rivals: Vec<(Rival, String)>,
    /// The likely chance that some rival wins before the next own turn.
    pub threat: f64,
    /// For each card that may be in the envelope, its likely chance to be.
    pub likely: Vec<(Card, f64)>,
}

impl Advisor {
    /// `position` is that of the advisor's log.
    pub fn advice(&self, position: &Position, rooms: CardSet) -> Advice {
        let envelope = self.log.setup().envelope();
        let accusation = self.accusation(&position.status);
        let rooms = if position.status.may_act(self.me) { rooms } else { CardSet::EMPTY };
        let accusation =
            accusation.map(|accusation| (accusation, self.exact_share(position, accusation)));
        // With no behaviour to read, the samples would only add noise to the exact odds.
        let is_blank = self.reading.rivals.is_empty() || self.log.suggestions().next().is_none();
        let likely = if is_blank { &position.odds.cells } else { &self.reading.cells };
        let suggestions = self.suggestions(rooms).into_iter().take(SUGGESTIONS_GIVEN);
        Advice {
            suggestions: suggestions.map(|proposal| (proposal, self.reason(&proposal))).collect(),
            verdict: self.verdict(position, accusation),
            accusation,
            rivals: self
                .reading
                .rivals
                .iter()
                .map(|rival| (rival.clone(), self.portrait(rival)))
                .collect(),
            threat: self.threat(),
            likely: self.checklist.possible[envelope]
                .iter()
                .map(|card| (card, likely[(envelope, card)]))
                .collect(),
        }
    }

    fn exact_share(
        &self,
        position: &Position,
        Accusation { cards, likely, .. }: Accusation,
    ) -> f64 {
        let counted = || {
            let setup = self.log.setup();
            let mut constraints = Constraints::from_events(setup, self.log.events());
            let count = |constraints: &Constraints| {
                Some(Tally::of(&Diagram::build(constraints).ok()??).total())
            };
            let all = count(&constraints)?;
            constraints.extend(cards.iter().map(|card| Fact::Has(setup.envelope(), card)));
            Some(count(&constraints)? / all)
        };
        let listed =
            position.odds.envelopes.iter().find(|listed| listed.0 == cards).map(|listed| listed.1);
        listed.or_else(counted).unwrap_or(likely)
    }

    /// Why a suggestion is worth making.
    pub fn reason(&self, proposal: &Proposal) -> String {
        let (setup, edition, checklist) =
            (self.log.setup(), self.log.setup().edition(), &self.checklist);
        let tested = proposal.cards & askable(setup, self.me, checklist);
        if tested.is_empty() && may_peek(setup, checklist) {
            return format!(
                "It likely goes unrefuted {} of the time, which earns a look at a face-down card.",
                open_percent(proposal.unrefuted)
            );
        } else if tested.is_empty() {
            return "No rival can show a card that might be in the envelope.".to_owned();
        }
        let with_rivals: CardSet =
            setup.after(self.me).map(|rival| checklist.possible[rival]).collect();
        let (safe, dead) = (proposal.cards - with_rivals, (proposal.cards & with_rivals) - tested);
        let mut parts = vec![format!("Tests {}.", edition.list(tested, "and"))];
        if !safe.is_empty() {
            let whose = if safe.is_within(checklist.held(self.me)) { "your own " } else { "" };
            parts.push(format!("Nobody can answer with {whose}{}.", edition.list(safe, "or")));
        }
        if !dead.is_empty() && setup.rules().written_cards_match {
            parts.push(format!(
                "You may be shown {}, which is ruled out already.",
                edition.list(dead, "or")
            ));
        }
        let share = open_percent(1.0 - 0.5f64.powf(proposal.bits));
        parts.push(format!(
            "It likely clears {share} of the doubt, and goes unrefuted {} of the time.",
            open_percent(proposal.unrefuted)
        ));
        parts.join(" ")
    }

    fn verdict(&self, position: &Position, accusation: Option<(Accusation, f64)>) -> String {
        let edition = self.log.setup().edition();
        let Some((Accusation { cards, likely, grounds }, exact)) = accusation else {
            return match self.reading.envelopes.first() {
                _ if !position.status.may_act(self.me) => position.verdict(),
                Some(&(cards, likely)) if likely >= WORTH_NAMING => format!(
                    "Do not accuse yet. The best guess is {}, likely {}.",
                    edition.commas(cards),
                    open_percent(likely)
                ),
                _ => "Do not accuse yet.".to_owned(),
            };
        };
        let (cards, exact) = (edition.commas(cards), open_percent(exact));
        match grounds {
            Grounds::Proven => position.verdict(),
            Grounds::NothingToLearn => format!(
                "Nothing more can be learned: no suggestion tells an undealt card from the envelope's. Guess {cards}, which is right in {exact} of the deals that fit."
            ),
            Grounds::BeatsWaiting(waiting) => format!(
                "Accusing now is the better bet, though it is not proven: {cards}. It is right in {exact} of the deals that fit, and likely {} by how the others have played. Waiting likely wins {}, as a rival may finish first.",
                open_percent(likely),
                open_percent(waiting)
            ),
        }
    }

    fn portrait(&self, rival: &Rival) -> String {
        let name = self.log.setup().name_of(rival.player);
        let left = words::counted(rival.envelopes.round() as usize, "envelope");
        let habits = match rival.habits[..] {
            [] => String::new(),
            _ => format!(
                " Apparently {}.",
                words::list(
                    rival.habits.iter().map(|&habit| crate::report::say::advice::habit(habit)),
                    "and"
                )
            ),
        };
        format!(
            "{name} seems down to about {left}, and wins next turn {} of the time.{habits}",
            open_percent(rival.hazard)
        )
    }
}
