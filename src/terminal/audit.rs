//! Slips and their chances. They are painted as guesses.

use super::Text;
use super::style::{LIKELY, heading, paint};
use super::wrap::{hanging, paragraph};
use crate::audit::{Audit, Envelopes, Slip};
use crate::game::Setup;
use crate::text::say;
use crate::text::say::audit::percent;

pub const SLIPS_SHOWN: usize = 4;
const ENVELOPES_SHOWN: usize = 5;

pub fn full(setup: &Setup, audit: &Audit, envelopes: &Envelopes) -> String {
    let mut text =
        paragraph(&format!("{} {}", say::audit::rate(audit.rate), say::audit::as_written(audit)));
    text += &format!("\n{}", heading(label!("audit-envelopes")));
    for &(cards, chance) in envelopes.chances.iter().take(ENVELOPES_SHOWN) {
        text += &hanging(&format!("{:>6}  ", percent(chance)), &setup.deck().commas(cards));
    }
    text.extend(say::audit::left_out(envelopes.left_out).map(|note| paragraph(&note)));
    let listed = audit.listed();
    if !listed.is_empty() {
        let chances = listed.iter().map(|&slip| (slip, audit.listed_chance(slip)));
        text += &format!(
            "\n{}{}",
            heading(say::audit::heading(audit)),
            listing(setup, chances, SLIPS_SHOWN, |_| String::new())
        );
    }
    let closing = rests_on(setup, Some(audit)) + &alarm(setup, audit.alarm());
    if closing.is_empty() { text } else { text + "\n" + &closing }
}

/// The first `most`, each with its chance after the `tag` for its place.
pub fn listing<'a>(
    setup: &Setup,
    slips: impl ExactSizeIterator<Item = (&'a Slip, f64)>,
    most: usize,
    tag: fn(usize) -> String,
) -> String {
    let rest = slips.len().saturating_sub(most);
    let mut text = String::new();
    for (index, (slip, chance)) in slips.take(most).enumerate() {
        let margin = format!("{}{:>6}  ", tag(index), percent(chance));
        text += &hanging(&margin, &say::audit::slip(setup, slip));
    }
    text.extend((rest > 0).then(|| hanging("     ", &say::audit::more_slips(rest))));
    text
}

/// What follows "Accuse now". Without an audit, the game was too large for one.
pub fn rests_on(setup: &Setup, audit: Option<&Audit>) -> String {
    let said =
        audit.map_or(Some(msg!("audit-too-large")), |audit| say::audit::rests_on(setup, audit));
    said.map(|said| paint(LIKELY, paragraph(&said))).unwrap_or_default()
}

pub fn alarm(setup: &Setup, slip: Option<&Slip>) -> String {
    slip.map(|slip| paint(LIKELY, paragraph(&say::audit::alarm(setup, slip)))).unwrap_or_default()
}

impl Audit {
    /// What `clue audit` prints.
    pub fn to_text(&self) -> Text {
        Text(
            self.weighed_envelopes()
                .map(|weighed| full(&self.log.setup, self, weighed))
                .unwrap_or_default(),
        )
    }
}
