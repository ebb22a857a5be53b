//! Steps about one card, one event or one hand.

use super::notepad::{CellPremise, Claim, Derivation, Inference, Notepad, OpenFact, Rule};
use crate::game::{CardSet, Cells, Holder, Quota};

/// How many sets of shows are tried for one hand.
const MOST_PACKINGS: usize = 300;

impl Derivation<'_> {
    /// Every step that follows directly from the notepad.
    pub fn direct_steps(&self, notepad: &Notepad) -> Vec<Inference> {
        let mut found = Vec::new();
        for holder in self.setup.holders().iter() {
            found.extend(
                self.unanswered_shows(notepad, holder)
                    .filter_map(|show| last_of_show(notepad, show)),
            );
            for &quota in self.setup.quotas(holder) {
                found.extend(full_hand(notepad, holder, quota, &[]));
                found.extend(needs_the_rest(notepad, holder, quota));
            }
        }
        found.extend(
            self.wrong_accusations.iter().filter_map(|&wrong| last_of_accusation(notepad, wrong)),
        );
        for card in (self.setup.cards() - notepad.has.cards()).iter() {
            let places = self.places(notepad, card);
            if places.len() <= 1 {
                let others = (self.setup.holders() - places).iter();
                found.push(Inference {
                    rule: Rule::OnlyPlace(card),
                    premises: others.map(|holder| notepad.premise(holder, card)).collect(),
                    claim: places
                        .first()
                        .map_or(Claim::Clash, |holder| Claim::Has(holder, card.alone())),
                });
            }
        }
        found
    }

    /// Shows that no known card of the holder accounts for.
    pub fn unanswered_shows(
        &self,
        notepad: &Notepad,
        holder: Holder,
    ) -> impl Iterator<Item = OpenFact> {
        self.shows[holder.index()]
            .iter()
            .copied()
            .filter(move |show| !show.cards.meets(notepad.has[holder]))
    }

    /// Steps from shows that have no card in common, and so take one card of the hand each.
    pub fn packing_steps(&self, notepad: &Notepad) -> Vec<Inference> {
        let mut found = Vec::new();
        for holder in self.setup.holders().iter() {
            for &quota in self.setup.quotas(holder) {
                let live = |show: &OpenFact| show.cards - notepad.lacks[holder];
                let shows = self
                    .unanswered_shows(notepad, holder)
                    .filter(|show| live(show).is_within(quota.cards));
                let shows: Vec<OpenFact> = shows.collect();
                let room = quota.max.saturating_sub((notepad.has[holder] & quota.cards).len());
                let mut pending = vec![(0, Vec::new(), CardSet::EMPTY)];
                for _ in 0..MOST_PACKINGS {
                    let Some((from, chosen, taken)) = pending.pop() else { break };
                    if chosen.len() >= room && !chosen.is_empty() {
                        found.extend(full_hand(notepad, holder, quota, &chosen));
                    }
                    if chosen.len() > room || chosen.len() + shows.len() - from < room {
                        continue;
                    }
                    let apart =
                        (from..shows.len()).filter(|&index| !live(&shows[index]).meets(taken));
                    for index in apart.take(MOST_PACKINGS).collect::<Vec<_>>().into_iter().rev() {
                        pending.push((
                            index + 1,
                            [&chosen[..], &[shows[index]]].concat(),
                            taken | live(&shows[index]),
                        ));
                    }
                }
            }
        }
        found
    }
}

fn last_of_show(notepad: &Notepad, show: OpenFact) -> Option<Inference> {
    let left = show.cards - notepad.lacks[show.holder];
    (left.len() <= 1).then(|| Inference {
        rule: Rule::Showed(show),
        premises: notepad.premises(show.holder, show.cards - left).collect(),
        claim: if left.is_empty() { Claim::Clash } else { Claim::Has(show.holder, left) },
    })
}

fn last_of_accusation(notepad: &Notepad, wrong: OpenFact) -> Option<Inference> {
    let left = wrong.cards - notepad.has[wrong.holder];
    (left.len() <= 1 && !left.meets(notepad.lacks[wrong.holder])).then(|| Inference {
        rule: Rule::WrongAccusation(wrong),
        premises: notepad.premises(wrong.holder, wrong.cards - left).collect(),
        claim: if left.is_empty() {
            Claim::Clash
        } else {
            Claim::Lacks(Cells::everywhere(wrong.holder.alone(), left))
        },
    })
}

fn full_hand(
    notepad: &Notepad,
    holder: Holder,
    quota: Quota,
    shows: &[OpenFact],
) -> Option<Inference> {
    let held = notepad.has[holder] & quota.cards;
    let (mut named, mut named_twice) = (CardSet::EMPTY, CardSet::EMPTY);
    for show in shows {
        named_twice |= named & show.cards;
        named |= show.cards;
    }
    let excluded = quota.cards - held - named;
    let claim = match held.len() + shows.len() {
        count if count > quota.max => Claim::Clash,
        count if count == quota.max && !excluded.is_within(notepad.lacks[holder]) => {
            Claim::Lacks(Cells::everywhere(holder.alone(), excluded))
        }
        _ => return None,
    };
    let premises: Vec<CellPremise> =
        notepad.premises(holder, held | named_twice | (named - quota.cards)).collect();
    Some(Inference { rule: Rule::Full { holder, quota, shows: shows.to_vec() }, premises, claim })
}

fn needs_the_rest(notepad: &Notepad, holder: Holder, quota: Quota) -> Option<Inference> {
    let left = quota.cards - notepad.lacks[holder];
    let claim = match left.len() {
        count if count < quota.min => Claim::Clash,
        count if count == quota.min && !left.is_within(notepad.has[holder]) => {
            Claim::Has(holder, left)
        }
        _ => return None,
    };
    let premises = notepad.premises(holder, quota.cards - left).collect();
    Some(Inference { rule: Rule::Needs { holder, quota }, premises, claim })
}
