//! Playing the bots of a table.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until};

use super::live::LiveTable;
use super::storage::StoredTable;
use super::{Tables, blocking};
use crate::server::reply::Refusal;

pub const MOST_THINKING: usize = 8;
/// Every move takes this long, which hides how much the bot had to think about. Phones then play
/// the moves out at a pace for reading.
const MOVE_TIME: Duration = Duration::from_millis(200);
const AFTER_A_FAILURE: Duration = Duration::from_secs(3);

/// Has the bots move for as long as the game waits for one.
pub fn wake(tables: &Arc<Tables>, table: &Arc<LiveTable>) {
    if !table.now().table.awaits_a_bot() || table.has_bots_awake.swap(true, Ordering::SeqCst) {
        return;
    }
    let (tables, table) = (tables.clone(), table.clone());
    tokio::spawn(async move {
        while table.now().table.awaits_a_bot() {
            match make_a_move(&tables, &table).await {
                Err(Refusal::NoSuchTable) => return,
                Err(Refusal::Busy) | Ok(()) => {}
                Err(_) => sleep(AFTER_A_FAILURE).await,
            }
        }
        table.has_bots_awake.store(false, Ordering::SeqCst);
        // A person may have moved since the last look.
        wake(&tables, &table);
    });
}

/// The bot thinks on a copy, so that it holds up nobody. `Busy` if the table has changed meanwhile.
async fn make_a_move(tables: &Tables, table: &Arc<LiveTable>) -> Result<(), Refusal> {
    let due = Instant::now() + MOVE_TIME;
    let turn = tables.thinking_bots.acquire().await;
    let seen = table.now();
    if !seen.table.awaits_a_bot() {
        return Ok(());
    }
    let (seen, moved) =
        blocking(move || Ok((seen.clone(), seen.table.after_a_bots_move()?))).await?;
    drop(turn);
    sleep_until(due).await;
    let table = table.clone();
    let make = move |now: &Arc<StoredTable>| match Arc::ptr_eq(now, &seen) {
        true => Ok(StoredTable { table: moved, ..StoredTable::clone(now) }),
        false => Err(Refusal::Busy),
    };
    blocking(move || table.change(make).map(drop)).await
}
