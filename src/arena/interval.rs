//! 95% intervals for win rates. `samples` is how many independent games they rest on.

/// The normal distribution's 97.5% point.
const Z: f64 = 1.959_964;

/// Wilson's interval.
pub fn of_rate(rate: f64, samples: u64) -> [f64; 2] {
    let samples = samples as f64;
    let centre = (rate * samples + Z * Z / 2.0) / (samples + Z * Z);
    let margin = Z * (rate * (1.0 - rate) * samples + Z * Z / 4.0).sqrt() / (samples + Z * Z);
    [(centre - margin).clamp(0.0, rate), (centre + margin).clamp(rate, 1.0)]
}

/// For `first - second`, where no game is won by both.
pub fn of_difference(first: f64, second: f64, samples: u64) -> [f64; 2] {
    let samples = samples as f64;
    // An imagined win for each keeps the variance of a clean sweep above zero.
    let eased = |rate: f64| (rate * samples + 1.0) / (samples + 2.0);
    let variance = eased(first) + eased(second) - (eased(first) - eased(second)).powi(2);
    let margin = Z * (variance / samples).sqrt();
    [(first - second - margin).max(-1.0), (first - second + margin).min(1.0)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rate_has_wilsons_interval() {
        let [low, high] = of_rate(0.5, 100);
        assert!((low - 0.4038).abs() < 1e-4 && (high - 0.5962).abs() < 1e-4, "{low} {high}");
    }
}
