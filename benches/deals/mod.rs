//! Games that share no deal, for measurements that take each game for an independent sample.

/// A tournament plays a deal at most 24 times in a row. This stride also steps to the next seat at
/// a table of up to six.
pub fn game_on_own_deal(number: u64) -> u64 {
    121 * number
}
