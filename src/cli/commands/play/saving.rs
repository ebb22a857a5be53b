//! A saved game, and the log beside it.

use std::path::Path;

use crate::cli::failure::Outcome;
use crate::cli::files::log_beside;
use crate::cli::store::Store;
use crate::host::Host;
use crate::input::json;
use crate::play::PlaySettings;

pub struct SaveFiles {
    pub save: Store,
    log: Store,
}

impl SaveFiles {
    /// `earlier` is the game that the save holds now.
    pub fn new(save: Store, earlier: Option<&(PlaySettings, Host)>) -> Outcome<Self> {
        let own = earlier.map(|(saved, host)| host.log(saved.person).to_value());
        let is_own = |bytes: &[u8]| {
            let found = json::parse(bytes).ok().map(|file| file.value["events"].clone());
            let found =
                found.as_ref().and_then(|events| events.as_array()).filter(|it| !it.is_empty());
            let own = own.as_ref().and_then(|log| log["events"].as_array());
            // A crash between the two writes leaves the log a move behind.
            own.zip(found).is_some_and(|(own, found)| own.starts_with(found))
        };
        Ok(Self { log: log_for(save.path(), is_own)?, save })
    }

    pub fn log_path(&self) -> &Path {
        self.log.path()
    }

    pub fn write(&mut self, save: &str, log: &str) -> Outcome {
        self.save.save(save)?;
        if self.log.changed()?.is_some() {
            self.log = log_for(self.save.path(), |_| false)?;
        }
        self.log.save(log)
    }
}

/// Nobody named the log, so it never replaces another file: it takes the next number instead.
fn log_for(save: &Path, is_own: impl Fn(&[u8]) -> bool) -> Outcome<Store> {
    let numbered = (2..).map(|number: u32| save.with_extension(format!("log-{number}.json")));
    let usable = [log_beside(save)].into_iter().chain(numbered).find_map(|path| {
        if path.symlink_metadata().is_err() {
            return Some(Store::open(&path));
        }
        let store = path.is_file().then(|| Store::open(&path))?.ok();
        store.filter(|store| store.contents().is_some_and(&is_own)).map(Ok)
    });
    usable.expect("some name is free")
}
