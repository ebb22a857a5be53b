//! Tables on disk: a file for each, which only its owner may read.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::keys::{Code, Keys};
use crate::error::{FileFault, InputError, fail};
use crate::input::{json, typed};
use crate::server::reply::Refusal;
use crate::together::SharedTable;

const VERSION: u64 = 1;

#[derive(Clone)]
pub struct StoredTable {
    pub table: SharedTable,
    pub keys: Keys,
    /// When somebody last moved or looked, in seconds since 1970.
    pub visited: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredTableFile {
    version: u64,
    visited: u64,
    keys: Keys,
    table: Value,
}

pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

impl StoredTable {
    pub fn new(table: SharedTable) -> Self {
        Self { keys: Keys::new(table.seats().len()), table, visited: now() }
    }

    fn read(bytes: &[u8]) -> Result<Self, InputError> {
        let value = json::parse_dense(bytes)?.value;
        json::version(&value, VERSION)?;
        let StoredTableFile { visited, keys, table, .. } = typed(&value)?;
        let table = SharedTable::from_value(&table)?;
        if keys.seats.len() != table.seats().len() {
            return fail(FileFault::DamagedSave);
        }
        Ok(Self { table, keys, visited })
    }
}

pub struct TableFolder(pub PathBuf);

/// While it lasts, no other server takes the table.
pub struct TableFile {
    pub code: Code,
    folder: PathBuf,
    _lock: File,
}

fn owners_file() -> fs::OpenOptions {
    let mut options = File::options();
    options.write(true).create(true).truncate(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

impl TableFolder {
    pub fn codes(&self) -> Vec<Code> {
        let code =
            |entry: fs::DirEntry| Code::read(entry.file_name().to_str()?.strip_suffix(".json")?);
        fs::read_dir(&self.0).into_iter().flatten().flatten().filter_map(code).collect()
    }

    pub fn claim(&self, code: Code) -> Result<TableFile, Refusal> {
        let mut folder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        folder.recursive(true).create(&self.0)?;
        let lock = owners_file().open(self.0.join(format!("{code}.lock")))?;
        match lock.try_lock() {
            Ok(()) => Ok(TableFile { code, folder: self.0.clone(), _lock: lock }),
            Err(TryLockError::WouldBlock) => Err(Refusal::OnAnotherServer),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    pub fn read(&self, code: Code) -> Result<(TableFile, StoredTable), Refusal> {
        let path = self.0.join(format!("{code}.json"));
        if !path.exists() {
            return Err(Refusal::NoSuchTable);
        }
        let file = self.claim(code)?;
        // The reader's own words might name a hidden card.
        let stored = StoredTable::read(&fs::read(path)?).map_err(|_| ErrorKind::InvalidData);
        Ok((file, stored.map_err(io::Error::from)?))
    }
}

impl TableFile {
    fn path(&self, ending: &str) -> PathBuf {
        self.folder.join(format!("{}.{ending}", self.code))
    }

    /// It is on the disk when this returns. A kill leaves the table before or after, and never between.
    pub fn write(&self, stored: &StoredTable) -> io::Result<()> {
        let file = StoredTableFile {
            version: VERSION,
            visited: stored.visited,
            keys: stored.keys.clone(),
            table: stored.table.to_value(),
        };
        // The draft has a fixed name, so the next write takes over one that a kill has left.
        let mut draft = owners_file().open(self.path("draft"))?;
        draft.write_all(&serde_json::to_vec(&file)?)?;
        draft.sync_data()?;
        fs::rename(self.path("draft"), self.path("json"))?;
        // Not every system can sync a folder; the rename is atomic regardless.
        let _ = File::open(&self.folder).and_then(|folder| folder.sync_all());
        Ok(())
    }

    pub fn remove(&self) -> io::Result<()> {
        fs::remove_file(self.path("json"))?;
        let _ = fs::remove_file(self.path("draft"));
        fs::remove_file(self.path("lock"))
    }
}
