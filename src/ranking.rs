//! Putting things in order of merit.

/// Highest first, and equals as they were. Each `merit` is worked out once.
pub fn sort_by_merit<T>(items: &mut [T], merit: impl FnMut(&T) -> f64) {
    let sources = order_of(items.iter().map(merit).collect());
    for place in 0..items.len() {
        // An item that stood further up has been swapped down since.
        let mut source = sources[place];
        while source < place {
            source = sources[source];
        }
        items.swap(place, source);
    }
}

/// It is not generic, as each copy of a sort adds over a kilobyte to the page's download.
fn order_of(merits: Vec<f64>) -> Vec<usize> {
    let mut order: Vec<usize> = (0..merits.len()).collect();
    order.sort_by(|&a, &b| merits[b].total_cmp(&merits[a]));
    order
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_a_stable_sort() {
        for step in 1..40 {
            let mut items: Vec<(u32, u32)> = (0..step).map(|it| (it * step % 7, it)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| std::cmp::Reverse(item.0));
            sort_by_merit(&mut items, |item| item.0.into());
            assert_eq!(items, expected);
        }
    }
}
