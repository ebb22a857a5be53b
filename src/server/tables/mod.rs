//! Shared tables: finding one by its code, how many there may be, and clearing old ones.

mod bots;
mod guesses;
mod invitation;
mod keys;
mod live;
mod routes;
mod storage;
mod stream;

use std::collections::HashMap;
use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub use routes::routes;
use tokio::sync::Semaphore;

use self::guesses::Guesses;
use self::keys::Code;
use self::live::LiveTable;
use self::storage::{StoredTable, TableFolder};
use super::reply::Refusal;
use crate::lock::locked;
use crate::together::SharedTable;

const MOST_TABLES: usize = 1_000;
/// Of those that are not finished. Programs on the server's own computer have no such limit.
const MOST_TABLES_OF_A_CLIENT: usize = 20;
/// The first clearing waits as long, so phones can come back to a server that was switched off.
const BETWEEN_CLEARINGS: Duration = Duration::from_secs(60 * 60);

pub struct Tables {
    folder: TableFolder,
    /// Those that have been asked for since the server started.
    live: Mutex<HashMap<Code, Arc<LiveTable>>>,
    /// Held while a table is opened, read or cleared, so that `live` never waits for the disk.
    changing: Mutex<()>,
    guesses: Guesses,
    streams: Arc<Semaphore>,
    thinking_bots: Semaphore,
}

/// Runs work that may wait for the disk. It is finished even if the client hangs up.
async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(work).await.unwrap_or(Err(Refusal::Failed))
}

impl Tables {
    pub fn new(folder: PathBuf) -> Arc<Self> {
        Arc::new(Self {
            folder: TableFolder(folder),
            live: Mutex::default(),
            changing: Mutex::default(),
            guesses: Guesses::default(),
            streams: Semaphore::new(stream::MOST_STREAMS).into(),
            thinking_bots: Semaphore::new(bots::MOST_THINKING),
        })
    }

    fn open(&self, table: SharedTable, client: IpAddr) -> Result<Arc<LiveTable>, Refusal> {
        let _turn = locked(&self.changing);
        let is_theirs =
            |it: &&Arc<LiveTable>| it.opened_by == Some(client) && !it.now().table.is_over();
        let own = locked(&self.live).values().filter(is_theirs).count();
        let taken = self.folder.codes();
        if own >= MOST_TABLES_OF_A_CLIENT && !client.is_loopback() {
            return Err(Refusal::TooManyOwnTables);
        } else if taken.len() >= MOST_TABLES {
            return Err(Refusal::TooManyTables);
        }
        let code = std::iter::repeat_with(Code::random).find(|code| !taken.contains(code));
        let file = self.folder.claim(code.ok_or(Refusal::Failed)?)?;
        let stored = StoredTable::new(table);
        file.write(&stored)?;
        Ok(self.keep(LiveTable::new(file, stored, Some(client))))
    }

    fn keep(&self, table: LiveTable) -> Arc<LiveTable> {
        let table = Arc::new(table);
        locked(&self.live).insert(table.code(), table.clone());
        table
    }

    fn loaded(&self, code: Code) -> Option<Arc<LiveTable>> {
        locked(&self.live).get(&code).cloned()
    }

    fn load(&self, code: Code) -> Result<Arc<LiveTable>, Refusal> {
        let _turn = locked(&self.changing);
        if let Some(table) = self.loaded(code) {
            return Ok(table);
        }
        let (file, stored) = self.folder.read(code)?;
        Ok(self.keep(LiveTable::new(file, stored, None)))
    }

    /// After a restart, a table goes on once somebody asks for it.
    async fn find(self: &Arc<Self>, code: &str) -> Result<Arc<LiveTable>, Refusal> {
        let code = Code::read(code).ok_or(Refusal::NoSuchTable)?;
        if let Some(table) = self.loaded(code) {
            return Ok(table);
        }
        let tables = self.clone();
        let table = blocking(move || tables.load(code)).await?;
        bots::wake(self, &table);
        Ok(table)
    }

    fn clear_old_ones(&self) {
        for code in self.folder.codes() {
            let _turn = locked(&self.changing);
            // One that another server has, or that cannot be read, is left alone.
            let read = || self.folder.read(code).ok().map(|it| LiveTable::new(it.0, it.1, None));
            let table = self.loaded(code).or_else(|| read().map(Arc::new));
            if table.is_some_and(|table| table.clear_if_old()) {
                locked(&self.live).remove(&code);
            }
        }
    }

    pub async fn keep_clearing(self: Arc<Self>) {
        loop {
            tokio::time::sleep(BETWEEN_CLEARINGS).await;
            let tables = self.clone();
            let _ = tokio::task::spawn_blocking(move || tables.clear_old_ones()).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::input::typed;
    use crate::together::{Newcomer, Visitor};

    #[test]
    fn only_tables_that_were_left_long_ago_are_cleared() {
        const HOUR: u64 = 60 * 60;
        let folder = tempfile::tempdir().unwrap();
        let tables = Tables::new(folder.path().to_owned());
        let waiting =
            SharedTable::open(&typed(&json!({"seats": ["open", "logic", "logic"]})).unwrap());
        let waiting = waiting.unwrap();
        let ann = Newcomer { name: "Ann".to_owned(), ..Newcomer::default() };
        let playing = waiting.joined_by(&ann, 1).unwrap().0;
        let left = |table: &SharedTable, hours: u64| {
            let mut stored = StoredTable::new(table.clone());
            stored.visited -= hours * HOUR;
            let file = tables.folder.claim(Code::random()).ok().unwrap();
            file.write(&stored).unwrap();
            file.code
        };
        let kept = [left(&waiting, 23), left(&playing, 29 * 24), left(&playing, 99 * 24)];
        left(&waiting, 25);
        left(&playing, 31 * 24);
        let watched = tables.load(kept[2]).ok().unwrap();
        let _watching = watched.attend(Visitor::Seat(0)).ok().unwrap();
        tables.clear_old_ones();
        let codes = tables.folder.codes();
        assert!(codes.len() == kept.len() && kept.iter().all(|code| codes.contains(code)));
        assert_eq!(folder.path().read_dir().unwrap().count(), 2 * kept.len());
    }
}
