//! Dealing a game again, so that it looks the same from one seat. Tree search starts from such games.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IteratorRandom, SliceRandom};

use super::Host;
use crate::error::{CommandFault, InputError, OrFail};
use crate::game::{Card, CardSet, Cells, Constraints, Event, Fact, Holder};
use crate::odds::{Diagram, PathCounts};

impl Host {
    /// What the table has seen of the suggestion that is going round: who passed, and who has a card.
    fn open_answers(&self) -> Vec<Fact> {
        let (Some(asking), Some(awaited)) = (&self.asking, self.awaited()) else {
            return Vec::new();
        };
        let by = self.in_turn();
        let cards = if self.rules().written_cards_match {
            asking.cards
        } else {
            asking.cards - self.written(by)
        };
        let (mut facts, mut has_shown) = (Vec::new(), false);
        for (distance, player) in self.setup.after(by).enumerate() {
            if self.rules().is_asked(distance == 0, has_shown) {
                let shows = self.deal[player].meets(cards);
                facts.push(if shows {
                    Fact::OneOf(player, cards)
                } else {
                    Fact::Lacks(player, cards)
                });
                has_shown |= shows;
            }
            if player == awaited {
                break;
            }
        }
        facts
    }

    /// The face-down cards that `seat` has seen stay where they lay.
    fn pile_in(&self, deal: &Cells, seat: Holder, rng: &mut ChaCha8Rng) -> Vec<Card> {
        let seen = self.written(seat);
        let mut unseen: Vec<Card> =
            self.setup.undealt().iter().flat_map(|&pile| (deal[pile] - seen).iter()).collect();
        unseen.shuffle(rng);
        let laid = |&card: &Card| if seen.contains(card) { Some(card) } else { unseen.pop() };
        self.pile.iter().filter_map(laid).collect()
    }

    /// Every deal that fits what `seat` saw is as likely. What the others saw is drawn anew to fit
    /// it, and so are the dice to come.
    pub fn redealt(&self, seat: Holder, seed: u64) -> Result<Self, InputError> {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let open = self.open_answers();
        let mut known = Constraints::from_events(&self.setup, self.log(seat).events());
        open.iter().for_each(|&fact| _ = known.add(fact));
        let diagram =
            Diagram::build(&known).ok().flatten().or_fail(CommandFault::TooLargeToRedeal)?;
        let deal = PathCounts::of(&diagram).sample(rng);
        let mut host = Self { seed, deal, pile: self.pile_in(&deal, seat, rng), ..self.clone() };
        for recorded in &mut host.recorded {
            match &mut recorded.event {
                Event::Hand { player, cards, .. } => *cards = deal[*player],
                Event::Reveal { card, .. } => {
                    let place = self.pile.iter().position(|lying| lying == card);
                    *card = place.map_or(*card, |place| host.pile[place]);
                }
                Event::Suggest(made) if made.by != seat => {
                    let named = made.cards - made.exempt;
                    let others = made.answers.shown_cards().filter(|(shower, _)| *shower != seat);
                    others.for_each(|(shower, card)| {
                        *card = (deal[shower] & named).iter().choose(rng)
                    });
                }
                Event::Accuse { cards, right: Some(right), .. } => {
                    *right = *cards & deal[self.setup.envelope()]
                }
                _ => {}
            }
        }
        if let Some(asking) = &mut host.asking {
            let chosen = |fact: &Fact| match *fact {
                Fact::OneOf(player, _) if player == seat => (asking.chosen & deal[seat]).first(),
                Fact::OneOf(player, cards) if Some(player) != self.awaited() => {
                    (deal[player] & cards).iter().choose(rng)
                }
                _ => None,
            };
            asking.chosen = open.iter().filter_map(chosen).collect::<CardSet>();
        }
        Ok(host)
    }
}
