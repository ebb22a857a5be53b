//! Going round the table with a suggestion.

use rand::RngExt;

use super::{Announcement, Host, OpenSuggestion};
use crate::game::{Answers, CardSet, Event, Holder, Reply, Response, SlipRate, Suggestion};

/// A purpose for the host's randomness.
const OVERLOOK: u64 = 3;

impl Host {
    /// The cards that `player` has been told about outright: their hand, the cards shown to
    /// them, and those that they got feedback on.
    pub fn written(&self, player: Holder) -> CardSet {
        self.seen_since(0, player).map(|event| event.written_by(player)).collect()
    }

    /// Whether the player misses their cards this time. It stays so while the question goes round.
    fn overlooks(&self, player: Holder) -> bool {
        if self.slip_rate == SlipRate::ZERO {
            return false;
        }
        let mut rng = super::rng_at(self.seed, self.recorded.len() as u64, OVERLOOK);
        rng.set_word_pos(2 * player.index() as u128);
        rng.random_bool(self.slip_rate.chance())
    }

    /// The answered suggestion, or else the next player who must choose among their matches.
    pub(super) fn go_round(
        &self,
        asking: &OpenSuggestion,
    ) -> Result<Suggestion, (Holder, CardSet)> {
        let (by, cards) = (self.in_turn(), asking.cards);
        let exempt = if self.rules().written_cards_match {
            CardSet::EMPTY
        } else {
            cards & self.written(by)
        };
        let (mut responses, mut refuter) = (Vec::new(), None);
        for (distance, player) in self.setup.after(by).enumerate() {
            if !self.rules().is_asked(distance == 0, refuter.is_some()) {
                continue;
            }
            let noticed = if self.overlooks(player) { CardSet::EMPTY } else { self.deal[player] };
            let matches = noticed & (cards - exempt);
            let forced = matches.only().filter(|_| !self.shows_by_hand);
            let shown = forced.or((matches & asking.chosen).first());
            if shown.is_none() && !matches.is_empty() {
                return Err((player, matches));
            }
            refuter = refuter.or(shown.map(|_| Answers::RefutedBy { player, shown }));
            responses.push(Response {
                player,
                reply: shown.map_or(Reply::Passed, |_| Reply::Showed(shown)),
            });
        }
        let answers = match self.rules().first_refuter_only() {
            true => refuter.unwrap_or(Answers::Unrefuted),
            false => Answers::Listed(responses),
        };
        Ok(Suggestion { exempt, ..Suggestion::new(by, cards, answers) })
    }

    /// Records the open suggestion, once nobody has a choice left to make.
    pub(super) fn collect_answers(&mut self, announced: &mut Vec<Announcement>) {
        let Some(Ok(suggestion)) = self.asking.as_ref().map(|asking| self.go_round(asking)) else {
            return;
        };
        self.asking = None;
        let (by, unrefuted) = (suggestion.by, suggestion.showers().next().is_none());
        // Changed tables may ask nobody, which leaves nothing to record.
        if suggestion.answers != Answers::Listed(Vec::new()) {
            self.record(Event::Suggest(suggestion), None, announced);
        }
        if unrefuted {
            self.look_when_unrefuted(by, announced);
        }
    }
}
