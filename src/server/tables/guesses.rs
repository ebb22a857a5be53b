//! Keeping a client from trying codes one after another.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::lock::locked;

const MOST_WRONG: usize = 20;
const PERIOD: Duration = Duration::from_secs(60);

/// For each client, when its period began, and the codes that it has tried since.
#[derive(Default)]
pub struct Guesses(Mutex<HashMap<IpAddr, (Instant, usize)>>);

impl Guesses {
    /// Counts a code as wrong before it is looked up, so that many at once get no further.
    pub fn admit(&self, client: IpAddr) -> bool {
        let mut clients = locked(&self.0);
        clients.retain(|_, (began, _)| began.elapsed() < PERIOD);
        let (_, tried) = clients.entry(client).or_insert((Instant::now(), 0));
        let is_admitted = *tried < MOST_WRONG;
        *tried += usize::from(is_admitted);
        is_admitted
    }

    pub fn was_right(&self, client: IpAddr) {
        if let Some((_, tried)) = locked(&self.0).get_mut(&client) {
            *tried = tried.saturating_sub(1);
        }
    }
}
