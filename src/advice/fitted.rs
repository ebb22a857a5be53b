//! Every number of the advice that comes from simulated games, on seeds 1 and 2.
//!
//! The lab's `fit-posterior` prints `PRIOR` and the scale of the two ways to win, and
//! `fit-winning` the two formulas. The others were set by comparing win rates and log loss between a
//! few values.

use super::habits::{HabitWeights, OWN_RATES};
use super::style::{ByStyle, Leanings, Style};
use super::value::{WinFormula, WinFormulas};

// How rivals choose.

/// The share of players with each habit: a row for each of `OWN_RATES`, a column for each style.
const PRIOR: [[f32; Style::ALL.len()]; OWN_RATES.len()] = [
    [0.0007, 0.0204, 0.0235, 0.0487, 0.0356, 0.0743, 0.0387, 0.1950],
    [0.0004, 0.0106, 0.0255, 0.0169, 0.0359, 0.0245, 0.0604, 0.0120],
    [0.0005, 0.0097, 0.0341, 0.0162, 0.0420, 0.0539, 0.0889, 0.0657],
    [0.0001, 0.0012, 0.0030, 0.0024, 0.0037, 0.0155, 0.0053, 0.0025],
    [0.0029, 0.0017, 0.0043, 0.0023, 0.0045, 0.0066, 0.0077, 0.0025],
];

const CARELESS: Leanings = Leanings {
    seen: 1.0,
    deduced: 1.0,
    beside_solved: 1.0,
    per_pass: 1.0,
    repeats: 0.0,
    whim: 0.0,
};
const FORGETFUL: Leanings = Leanings { seen: 0.25, whim: 0.12, ..CARELESS };
const NOTEPAD: Leanings = Leanings { seen: 0.01, whim: 0.03, ..CARELESS };
const DEDUCES: Leanings = Leanings { deduced: 0.03, beside_solved: 0.03, ..NOTEPAD };
const PRESSES: Leanings =
    Leanings { seen: 0.0001, deduced: 0.0002, per_pass: 15.0, whim: 0.02, ..DEDUCES };
const REPEATS: f32 = 0.55;

/// In the order of `Style::ALL`.
pub const LEANINGS: [Leanings; Style::ALL.len()] = [
    CARELESS,
    FORGETFUL,
    Leanings { repeats: REPEATS, ..FORGETFUL },
    NOTEPAD,
    Leanings { repeats: REPEATS, whim: 0.08, ..NOTEPAD },
    DEDUCES,
    Leanings { repeats: REPEATS, whim: 0.08, ..DEDUCES },
    PRESSES,
];

/// How much an own room draws a player, against one that they still suspect.
pub const OWN_ROOM: f32 = 0.6;
/// The same for a room that they have ruled out.
pub const RULED_OUT_ROOM: f32 = 0.15;
/// The chance that a player who could accuse with certainty does not.
pub const OVERLOOKS_WIN: f32 = 0.02;
/// The shares of players who show any card, the same card again, and one category's only if they must.
pub const WAYS_TO_SHOW: [f64; 3] = [0.25, 0.4, 0.35];
/// The chance that one of the last two kinds shows a card that they would rather keep back.
pub const FORGETS_SHOWN: f64 = 0.03;
/// The share of every likely chance that is the exact one, in case the whole reading is wrong.
pub const MODEL_WRONG: f64 = 0.04;
/// That share is larger by this much before any rival has suggested.
pub const MODEL_UNTRIED: f64 = 0.25;
/// What is left of the larger part after each suggestion of a rival.
pub const UNTRIED_AFTER_EACH: f64 = 0.7;

/// How much of a player's habits in earlier games is lost from one game to the next.
pub const DRIFT: f32 = 0.05;
/// The chance that what the user says of a player's habit is not so.
pub const WORD_IS_WRONG: f32 = 0.02;

// How soon rivals win.

/// These scale the chances of winning by naming the envelope, and by an answer that leaves only one.
pub const WINS_BY_NAMING: f32 = 1.23;
pub const WINS_BY_ELIMINATION: f64 = 0.96;
/// How often an answer in the room that one gets to is as telling as one in a room of one's choice.
pub const ANSWERS_ON_A_BOARD: f64 = 0.6;

// The chance of winning. The weights go with `Situation::terms`.

pub const FORMULAS: WinFormulas = WinFormulas { foreseen: FORESEEN, reached: REACHED };
const FORESEEN: WinFormula = WinFormula {
    outlasts: [
        2.462, -0.009, 0.168, 1.930, -0.439, -0.935, -2.435, 0.257, 0.519, 0.170, 0.327, -0.368,
        -0.366, 0.135, 0.203, 0.597, -0.603, -0.346, -0.463, 0.157, -3.487, 2.301, -0.611, 0.126,
        0.300, 0.457, -0.162, 0.096,
    ],
    prevails: [
        2.403, 1.314, -0.265, 1.386, 0.497, -0.153, 1.306, -0.082, -1.067, -0.784, -0.509, -0.044,
        -0.020, 0.697, 0.125, 0.152, 0.491, -0.205, -0.316, 0.072, -2.935, 1.459, -0.079, -0.027,
        -0.281, -0.046, -0.093, -0.007,
    ],
};
const REACHED: WinFormula = WinFormula {
    outlasts: [
        2.907, -0.987, 0.124, 1.653, -1.211, -0.835, -1.695, 0.147, -0.009, -0.423, 1.229, -0.229,
        -0.277, 1.186, 0.125, 0.660, -0.445, -0.369, -0.486, 0.163, -3.746, 2.434, -0.551, 0.130,
        0.170, -0.033, 0.000, 0.000,
    ],
    prevails: [
        1.737, 1.576, -0.132, 3.049, 0.842, -0.236, 1.031, -0.055, -0.734, -1.485, -0.098, 0.146,
        -0.247, 0.028, -0.052, -0.070, 0.453, -0.195, -0.231, 0.051, -3.111, 1.541, -0.203, 0.005,
        -0.305, 0.330, 0.000, 0.000,
    ],
};
/// What a bit adds to a suggestion's rank besides its chance, as the formula sees only one turn clearly.
pub const CHANCE_PER_BIT: f64 = 0.02;

/// A suggestion must tell this share of the most that one in its room would.
pub const LEAST_TELLING: f64 = 0.3;

// When to guess, and when to test a proof.

/// The most by which a guess must beat waiting, as a share of what waiting would lose.
pub const GUESS_MARGIN: f64 = 0.5;

/// The chance of still winning after a suggestion has shown a proof to be wrong.
pub const RECOVERY: f64 = 0.4;
/// Rivals copy a suggestion that went unrefuted, which makes their threat count so many times over.
pub const POUNCING: i32 = 3;

// What to suggest, and where.

/// The share of a suggestion's worth that each own card in it gives away to the rivals.
pub const OWN_CARD_COST: f64 = 0.2;
/// About what a look at one face-down card tells.
pub const PEEK_BITS: f64 = 0.5;
/// What a route gains by such a look. It is more, as no suggestion can stand in for it.
pub const LOOK_GAIN: f64 = 1.2;
/// On a board, how much more a bit about the room counts, as any room tests the other cards.
pub const ROOM_WEIGHT: f64 = 0.8;
/// What a gain is worth if it comes one turn later, with nobody calling.
pub const PATIENCE: f64 = 0.8;
/// One telling suggestion is worth more than two that tell half as much, by this power.
pub const GREED: f64 = 1.5;
/// The share of its lead over the other rooms that a room keeps once it has been suggested in.
pub const EDGE_KEPT: f64 = 0.5;
/// The share of a rival's turns that have a suggestion.
pub const TURNS_IN_ROOMS: f64 = 0.8;

/// What kind of player a stranger is taken for.
pub fn prior() -> HabitWeights {
    let mut mixture = HabitWeights(PRIOR.map(ByStyle));
    mixture.normalise();
    mixture
}

/// One of the leanings, for every style.
#[inline(always)]
pub fn leaning(pick: impl Fn(&Leanings) -> f32) -> ByStyle {
    ByStyle(std::array::from_fn(|index| pick(&LEANINGS[index])))
}
