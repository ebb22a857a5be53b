//! The chance of winning from the end of one's turn, by a formula that is fitted to played games.

/// How many terms a formula has.
pub const TERMS: usize = 28;
/// It keeps the logarithm of no threat at all within reason.
const LEAST_THREAT: f64 = 0.01;
/// The formula has seen no doubt above this, in bits.
const MOST_DOUBT: f64 = 8.0;

/// What no suggestion changes.
#[derive(Clone, Copy, Debug, Default)]
pub struct RivalSummary {
    pub rivals: usize,
    /// The logarithm of how many envelopes the nearest rival has left.
    pub log_envelopes: f64,
    /// The mean chance that a rival deduces, and that they press on passes.
    pub deduces: f64,
    pub presses: f64,
    pub is_on_board: bool,
}

/// What the table heard of the turn's suggestion. All are shares from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct PublicAnswers {
    /// Of the other players, those who passed.
    pub passes: f64,
    /// Of its cards, the player's own.
    pub own: f64,
    /// Of its cards, those that are likely in the envelope.
    pub right: f64,
    /// The chance that a rival who took over those would name the whole envelope.
    pub exposure: f64,
}

/// How the game stands at the end of the player's turn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Situation {
    /// The chance of the best guess.
    pub top: f64,
    /// The entropy of the envelope, and on a board of its room, in bits.
    pub doubt: f64,
    pub room_doubt: f64,
    pub threat: f64,
    /// How much less doubt there is than before a supposed answer. Much doubt mostly means an early
    /// turn, when the rivals are far off too; this tells the two apart.
    pub gained: f64,
    pub heard: PublicAnswers,
    pub rival_summary: RivalSummary,
}

/// The weights of the terms in two logistic formulas.
#[derive(Clone, Copy, Debug)]
pub struct WinFormula {
    /// For the chance that no rival wins before the player's next suggestion.
    pub outlasts: [f64; TERMS],
    /// For the chance of winning from there.
    pub prevails: [f64; TERMS],
}

/// An answer that is only supposed splits the samples, and has not yet moved the rivals' threat.
/// So it has a formula apart from one that was given.
#[derive(Clone, Copy, Debug)]
pub struct WinFormulas {
    pub foreseen: WinFormula,
    pub reached: WinFormula,
}

impl Situation {
    pub fn terms(&self) -> [f64; TERMS] {
        let PublicAnswers { passes, own, right, exposure } = self.heard;
        let RivalSummary { log_envelopes, deduces, presses, .. } = self.rival_summary;
        let doubt = self.doubt.min(MOST_DOUBT);
        let unrefuted = f64::from(passes == 1.0);
        let crowd = (self.rival_summary.rivals as f64).ln();
        let board = f64::from(self.rival_summary.is_on_board);
        [
            1.0,
            self.top,
            doubt,
            (-doubt).exp2(),
            self.threat,
            (self.threat + LEAST_THREAT).ln(),
            exposure,
            (exposure + LEAST_THREAT).ln(),
            exposure * passes,
            exposure * unrefuted,
            exposure * presses,
            passes,
            right,
            right * passes,
            own,
            own * passes,
            crowd,
            crowd * doubt,
            log_envelopes,
            log_envelopes * doubt,
            deduces,
            presses,
            board,
            board * self.room_doubt,
            board * exposure,
            board * self.threat,
            self.gained,
            self.gained * doubt,
        ]
    }
}

impl WinFormula {
    /// The chance of winning without accusing now. `respite` comes off the rivals' chance to win first.
    pub fn by_waiting(&self, situation: &Situation, respite: f64) -> f64 {
        let terms = situation.terms();
        // The formula has seen few threats near certainty, and would make light of them.
        let outlasts = logistic(&self.outlasts, &terms).min(1.0 - situation.threat);
        (outlasts + respite).min(1.0) * logistic(&self.prevails, &terms)
    }
}

pub fn logistic(weights: &[f64; TERMS], terms: &[f64; TERMS]) -> f64 {
    let sum: f64 = weights.iter().zip(terms).map(|(weight, term)| weight * term).sum();
    1.0 / (1.0 + (-sum).exp())
}
