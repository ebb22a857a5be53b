//! A small neural network, from how a game stands to the chance of winning it.
//!
//! It uses only arithmetic that is the same on every machine.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::situation::Situation;

/// The lab's `fit-networks` writes their file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Networks {
    /// For a first look at a suggestion, with the rivals as they were before it.
    pub sifting: Network,
    /// For a situation in which the rivals have heard all that was said.
    pub judging: Network,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Network {
    pub first: Layer<32>,
    pub second: Layer<16>,
    pub last: Layer<2>,
}

/// The biases, then a row of weights for each input.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Vec<Vec<f32>>", into = "Vec<Vec<f32>>")]
pub struct Layer<const OUTPUTS: usize>(pub Vec<[f32; OUTPUTS]>);

/// For a player who ends their turn without an accusation.
#[derive(Clone, Copy, Debug)]
pub struct Prospect {
    /// The chance that no rival wins before their next turn.
    pub outlasts: f32,
    /// The chance of winning from there.
    pub prevails: f32,
}

impl Prospect {
    pub fn wins(self) -> f32 {
        self.outlasts * self.prevails
    }
}

impl Networks {
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Networks> = LazyLock::new(|| {
            let file = include_str!("../../seeds/advice/networks.json");
            serde_json::from_str(file).expect("the seed is valid")
        });
        &BUILT_IN
    }
}

impl Network {
    pub fn prospect(&self, situation: &Situation) -> Prospect {
        let first = self.first.sums(&situation.0).map(squareplus);
        let second = self.second.sums(&first).map(squareplus);
        let [outlasts, prevails] = self.last.sums(&second).map(logistic);
        Prospect { outlasts, prevails }
    }
}

impl<const OUTPUTS: usize> Layer<OUTPUTS> {
    pub fn sums(&self, inputs: &[f32]) -> [f32; OUTPUTS] {
        let mut sums = self.0[0];
        for (weights, input) in self.0[1..].iter().zip(inputs) {
            for output in 0..OUTPUTS {
                sums[output] += weights[output] * input;
            }
        }
        sums
    }
}

impl<const OUTPUTS: usize> From<Vec<Vec<f32>>> for Layer<OUTPUTS> {
    fn from(rows: Vec<Vec<f32>>) -> Self {
        Self(rows.concat().as_chunks().0.to_vec())
    }
}

impl<const OUTPUTS: usize> From<Layer<OUTPUTS>> for Vec<Vec<f32>> {
    fn from(layer: Layer<OUTPUTS>) -> Self {
        layer.0.into_iter().map(Vec::from).collect()
    }
}

/// A ramp with a rounded corner, so that like situations get like chances.
pub fn squareplus(sum: f32) -> f32 {
    0.5 * (sum + (sum * sum + 1.0).sqrt())
}

pub fn logistic(sum: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-sum))
}
