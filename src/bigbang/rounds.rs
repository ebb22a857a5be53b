//! A number of rounds, as people write large numbers.

use crate::error::{FileFault, InputError, OrFail};

/// Reads `1000000`, `1,000,000`, `1_000_000`, `1e6` or `2.5e3`, exactly.
pub fn parse_rounds(text: &str) -> Result<u64, InputError> {
    exact_value(text.trim()).or_fail(FileFault::NotRounds(text.to_owned()))
}

fn exact_value(text: &str) -> Option<u64> {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else {
        // "1,5" and "1.000" mean different things in different countries, so neither passes.
        let mut groups = text.split(',');
        let in_threes = !text.contains(',')
            || (groups.next()?.len() <= 3 && groups.all(|group| group.len() == 3));
        return (in_threes && text.split([',', '_']).all(is_digits))
            .then(|| text.replace([',', '_'], "").parse().ok())?;
    };
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
    if !is_digits(whole) || !is_digits(fraction) {
        return None;
    }
    let fraction = fraction.trim_end_matches('0');
    let zeros = exponent.parse::<u32>().ok()?.checked_sub(fraction.len().try_into().ok()?)?;
    format!("{whole}{fraction}").parse::<u64>().ok()?.checked_mul(10u64.checked_pow(zeros)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_numbers_are_read_exactly_and_nothing_else_is() {
        for (text, value) in [
            ("0", 0),
            ("1,000,000", 1_000_000),
            ("1_000", 1_000),
            ("1E+18", 10u64.pow(18)),
            ("2.50e1", 25),
            ("1.8446744073709551615e19", u64::MAX),
        ] {
            assert_eq!(parse_rounds(text), Ok(value), "{text}");
        }
        for text in [
            "",
            "-1",
            "1.5",
            "1.000",
            "1,5",
            "1000,000",
            ",100",
            "1__0",
            "1.25e1",
            "1e-1",
            "2e19",
            "18446744073709551616",
            "e3",
            "ten",
        ] {
            assert!(parse_rounds(text).is_err(), "{text}");
        }
    }
}
