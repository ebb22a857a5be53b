//! From who showed a card to what everybody answered, by the rules.

use super::{Answers, Card, Holder, HolderSet, Reply, Response, Setup};

impl Setup {
    /// The answers to a suggestion `by` a player, if just these `showers` showed a card. Whoever
    /// else the rules ask has passed, unless `skipped`.
    pub fn answers(
        &self,
        by: Holder,
        showers: &[(Holder, Option<Card>)],
        skipped: HolderSet,
    ) -> Answers {
        let rules = self.rules();
        let mut responses = Vec::new();
        let mut shown = 0;
        for (distance, player) in self.after(by).enumerate() {
            // Where more showed than the rules ask for, the table has kept asking.
            let is_answered = shown > 0 && shown == showers.len();
            let is_asked = rules.is_asked(distance == 0, is_answered) && !skipped.contains(player);
            if let Some(&(_, card)) = showers.iter().find(|(shower, _)| *shower == player) {
                responses.push(Response { player, reply: Reply::Showed(card) });
                shown += 1;
            } else if is_asked {
                responses.push(Response { player, reply: Reply::Passed });
            }
        }
        match *showers {
            [] if responses.len() + 1 == self.players().len() => Answers::Unrefuted,
            [(player, shown)] if skipped.is_empty() && rules.first_refuter_only() => {
                Answers::RefutedBy { player, shown }
            }
            _ => Answers::Listed(responses),
        }
    }
}
