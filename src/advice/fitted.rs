//! Every number of the advice that comes from simulated games, all of them on seed 1.
//!
//! `cargo bench --bench tune` prints `PRIOR` and the scale of the two ways to win. The others were
//! set by comparing win rates and log loss between a few values.

use super::habits::OWN_RATES;
use super::style::{Leanings, Style};
use super::value::Formula;

// How rivals choose.

/// The share of players with each habit: a row for each of `OWN_RATES`, a column for each style.
pub const PRIOR: [[f32; Style::ALL.len()]; OWN_RATES.len()] = [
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

pub const FORESEEN: Formula = Formula {
    outlasts: [
        2.007, -0.135, 0.329, 2.011, -0.878, -1.037, -1.529, 0.200, 0.104, 0.120, 0.575, -0.326,
        -0.229, -0.292, -0.219, 0.894, -1.263, -0.225, -0.407, 0.118, -3.550, 3.011, -0.749,
        -0.073, -0.184, 1.874, -0.206, 0.121,
    ],
    prevails: [
        2.596, 1.170, -0.411, -0.990, 0.540, -0.120, 0.306, -0.027, -1.546, 0.255, 0.275, 0.250,
        0.183, -0.031, 0.230, -0.310, 0.793, -0.256, -0.477, 0.106, -2.015, 1.292, 0.171, -0.080,
        -0.035, 0.120, 0.088, -0.031,
    ],
};
pub const REACHED: Formula = Formula {
    outlasts: [
        3.267, -0.685, 0.081, 0.818, -1.870, -0.935, -0.745, 0.122, -0.616, 0.297, 1.123, -0.339,
        0.033, 0.676, -0.028, 1.064, -1.035, -0.260, -0.651, 0.171, -3.473, 2.987, -0.742, -0.038,
        -0.155, 0.985, 0.000, 0.000,
    ],
    prevails: [
        0.707, 0.895, -0.070, 1.734, 1.095, -0.207, 0.275, -0.026, -1.557, 0.011, -0.023, 0.464,
        0.194, -0.531, 0.109, -0.529, 0.845, -0.248, -0.175, 0.041, -2.156, 1.397, 0.093, -0.073,
        0.327, 0.320, 0.000, 0.000,
    ],
};
/// What a bit adds to a suggestion's rank besides its chance, as the formula sees only one turn clearly.
pub const CHANCE_PER_BIT: f64 = 0.01;

/// A suggestion must tell this share of the most that one in its room would.
pub const LEAST_TELLING: f64 = 0.3;

// When to guess.

/// By how much a guess must beat waiting, besides its own sampling error.
pub const GAMBLE_MARGIN: f64 = 0.0;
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
