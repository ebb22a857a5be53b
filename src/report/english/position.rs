//! A position in words, the same for the terminal and the page.

use crate::game::{Ending, Holder};
use crate::odds::Basis;
use crate::replay::Position;
use crate::report::english::words::{self, counted, grouped, open_percent};

impl Position {
    /// An open chance, with a tilde if it is an estimate.
    pub fn chance(&self, p: f64) -> String {
        format!("{}{}", if self.is_exact() { "" } else { "~" }, open_percent(p))
    }

    /// "2,604 deals fit".
    pub fn deals_fit(&self) -> String {
        match &self.odds.basis {
            Basis::Counted { deals } => match deals.to_string() {
                one if one == "1" => "1 deal fits".to_owned(),
                huge if huge.len() > 24 => format!(
                    "about {}.{} x 10^{} deals fit",
                    &huge[..1],
                    &huge[1..3],
                    huge.len() - 1
                ),
                count => format!("{} deals fit", grouped(count)),
            },
            Basis::Estimated { .. } => "too many deals to count".to_owned(),
        }
    }

    /// What is missing because the work ran out.
    pub fn caveats(&self) -> Vec<String> {
        let mut caveats = Vec::new();
        if let Basis::Estimated { error } = self.odds.basis {
            caveats.push(format!(
                "The odds are estimates from sampled deals, each within about {:.1} percentage \
                 points (95% confidence). Every mark is still proven.",
                (error * 100.0).max(0.1)
            ));
        }
        if !self.checklist.is_complete() {
            let cells = counted(self.checklist.unsettled.iter().count(), "open cell");
            caveats.push(format!(
                "The checklist is incomplete: the work ran out on {cells}, which may be provable."
            ));
        }
        caveats
    }

    /// "3", or "3-4" while it is open who has the extra cards.
    pub fn hand_size(&self, holder: Holder) -> String {
        let (fewest, most) = self.setup.hand_size(holder);
        let possible = self.checklist.possible[holder];
        let expected: f64 = possible.iter().map(|card| self.odds.cells[(holder, card)]).sum();
        // Sizes differ by one at most, so the expected size is whole only if every deal agrees.
        let is_whole = self.is_exact() && (expected - expected.round()).abs() < 1e-12;
        match is_whole || self.checklist.held(holder) == possible {
            _ if fewest == most => fewest.to_string(),
            true => expected.round().to_string(),
            false => format!("{fewest}-{most}"),
        }
    }

    /// Whether the proof allows an accusation.
    pub fn verdict(&self) -> String {
        let (edition, envelope) = (self.setup.edition(), self.setup.envelope());
        let solution = self.solution().map(|cards| edition.commas(cards));
        let proven = solution.iter().map(|cards| format!(" It is proven to be {cards}."));
        let proven: String = proven.collect();
        let is_out = self.setup.me().is_some_and(|me| self.status.is_out(me));
        match (self.status.ending(), solution) {
            (Some(Ending::Solved(winner)), Some(cards)) => {
                return format!("{} has won: it was {cards}.", self.setup.subject(winner));
            }
            (Some(Ending::LastLeft(winner)), _) => {
                let name = self.setup.subject(winner);
                return format!("{name} has won, as the last player left.{proven}");
            }
            (Some(_), _) => return format!("Nobody has won, and no accusation is left.{proven}"),
            _ if is_out => {
                return format!("You have accused wrongly, so you cannot accuse again.{proven}");
            }
            (_, Some(cards)) => return format!("Accuse now: {cards}. It is proven."),
            (_, None) => {}
        }
        let (proven, possible) = (self.checklist.held(envelope), self.checklist.possible[envelope]);
        let open = edition.categories.iter().filter(|category| !category.cards.meets(proven));
        let open = words::list(
            open.map(|category| {
                let count = (category.cards & possible).len();
                format!("{count} {}", words::of_category(count, &category.name))
            }),
            "and",
        );
        let known = if proven.is_empty() {
            String::new()
        } else {
            format!(" The envelope has {}.", edition.list(proven, "and"))
        };
        format!("Do not accuse yet.{known} Still possible: {open}.")
    }
}
