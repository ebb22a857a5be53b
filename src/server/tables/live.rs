//! One table in memory. A change goes to the disk first, and then to all who watch.

use std::net::IpAddr;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};

use tokio::sync::watch;

use super::keys::Code;
use super::storage::{self, StoredTable, TableFile};
use crate::lock::locked;
use crate::server::reply::Refusal;
use crate::together::Visitor;

const DAY: u64 = 24 * 60 * 60;
/// How long after its last visit a table is kept: one whose game has yet to end, and any other.
const UNFINISHED_KEPT: u64 = 30 * DAY;
const OTHERS_KEPT: u64 = DAY;
/// Each seat, the opener and the onlookers have so many each, so that none can shut out another.
const MOST_STREAMS_OF_A_VISITOR: usize = 16;

pub struct LiveTable {
    /// Writers take turns by it. It is `None` once the table is cleared.
    file: Mutex<Option<TableFile>>,
    code: Code,
    latest: watch::Sender<Moment>,
    /// It is not stored, so it is `None` after a restart.
    pub opened_by: Option<IpAddr>,
    pub has_bots_awake: AtomicBool,
}

#[derive(Clone)]
pub struct Moment {
    pub stored: Arc<StoredTable>,
    /// One for each open stream.
    pub present: Vec<Visitor>,
}

/// A visitor is present while it lasts.
pub struct Attendance {
    table: Arc<LiveTable>,
    visitor: Visitor,
}

impl LiveTable {
    pub fn new(file: TableFile, stored: StoredTable, opened_by: Option<IpAddr>) -> Self {
        let latest = watch::Sender::new(Moment { stored: stored.into(), present: Vec::new() });
        Self {
            code: file.code,
            file: Some(file).into(),
            latest,
            opened_by,
            has_bots_awake: false.into(),
        }
    }

    pub fn code(&self) -> Code {
        self.code
    }

    pub fn now(&self) -> Arc<StoredTable> {
        self.latest.borrow().stored.clone()
    }

    pub fn watch(&self) -> watch::Receiver<Moment> {
        self.latest.subscribe()
    }

    /// It waits for the disk. If that or `change` fails, nothing has changed.
    pub fn change(
        &self,
        change: impl FnOnce(&Arc<StoredTable>) -> Result<StoredTable, Refusal>,
    ) -> Result<Arc<StoredTable>, Refusal> {
        let file = locked(&self.file);
        let mut next = change(&self.now())?;
        next.visited = storage::now();
        for (key, seat) in next.keys.seats.iter_mut().zip(next.table.seats()) {
            key.take_if(|_| seat.person.is_none());
        }
        file.as_ref().ok_or(Refusal::NoSuchTable)?.write(&next)?;
        let next = Arc::new(next);
        self.latest.send_modify(|moment| moment.stored = next.clone());
        Ok(next)
    }

    /// Stores that somebody has looked, if the last visit is long enough ago to matter.
    pub fn note_visit(&self) -> Result<(), Refusal> {
        if storage::now() > self.now().visited + OTHERS_KEPT / 24 {
            self.change(|stored| Ok(StoredTable::clone(stored)))?;
        }
        Ok(())
    }

    pub fn attend(self: &Arc<Self>, visitor: Visitor) -> Result<Attendance, Refusal> {
        let is_admitted = self.latest.send_if_modified(|Moment { present, .. }| {
            let has_room =
                present.iter().filter(|&&it| it == visitor).count() < MOST_STREAMS_OF_A_VISITOR;
            present.extend(has_room.then_some(visitor));
            has_room
        });
        let attendance = || Attendance { table: self.clone(), visitor };
        is_admitted.then(attendance).ok_or(Refusal::TooManyStreams)
    }

    /// Gives whether it did.
    pub fn clear_if_old(&self) -> bool {
        let mut file = locked(&self.file);
        let Moment { stored, present } = self.latest.borrow().clone();
        let kept = if stored.table.awaited().is_some() { UNFINISHED_KEPT } else { OTHERS_KEPT };
        let is_old = present.is_empty() && storage::now() > stored.visited.saturating_add(kept);
        file.take_if(|file| is_old && file.remove().is_ok()).is_some()
    }
}

impl Drop for Attendance {
    fn drop(&mut self) {
        self.table.latest.send_modify(|Moment { present, .. }| {
            if let Some(place) = present.iter().position(|&it| it == self.visitor) {
                present.swap_remove(place);
            }
        });
    }
}
