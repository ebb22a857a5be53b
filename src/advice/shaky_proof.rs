//! What to do about a proof that a slip may have spoilt.

use super::Advisor;
use super::fitted::{POUNCING, RECOVERY};
use crate::audit::Audit;
use crate::game::{CardSet, Status};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ProofAdvice {
    Accuse,
    /// The turn's suggestion is still to come, and can put the proof to the test.
    SuggestFirst(CardSet),
    /// Testing it next turn is likelier to win than accusing now.
    Wait(CardSet),
}

impl Advisor {
    pub fn course(&self, status: &Status, audit: &Audit) -> ProofAdvice {
        let (Some(cards), Some(risk), true) = (audit.proven, audit.risk(), audit.is_shaky()) else {
            return ProofAdvice::Accuse;
        };
        if !status.is_ending_turn(self.me) {
            return ProofAdvice::SuggestFirst(cards);
        }
        let outlast = (1.0 - self.threat()).powi(POUNCING);
        let wins = outlast * (1.0 - risk + risk * RECOVERY);
        if wins > 1.0 - risk { ProofAdvice::Wait(cards) } else { ProofAdvice::Accuse }
    }
}
