//! The samples of every released version.

use serde_json::Value;

use super::PlaySettings;
use super::file::VERSION;

#[test]
fn every_stored_version_opens_whole() {
    let paths = std::fs::read_dir("tests/formats").unwrap().map(|entry| entry.unwrap().path());
    let saves: Vec<_> = paths.filter(|path| path.to_string_lossy().contains("save-v")).collect();
    assert!(saves.len() >= VERSION as usize);
    for path in saves {
        let bytes = std::fs::read(&path).unwrap();
        let (saved, host) = PlaySettings::read(&bytes).unwrap();
        let written = saved.write(&host);
        let mut expected: Value = serde_json::from_slice(&bytes).unwrap();
        expected["version"] = VERSION.into();
        expected["person"] = 0.into();
        expected["last_news"] = expected.get("last_news").unwrap_or(&expected["turns"]).clone();
        if expected["house"].is_null() {
            expected["house"] = serde_json::json!(host.rules().house_without_box().to_file());
        }
        assert_eq!(serde_json::from_str::<Value>(&written).unwrap(), expected, "{path:?}");
        let (saved, host) = PlaySettings::read(written.as_bytes()).unwrap();
        assert_eq!(saved.write(&host), written, "{path:?}");
    }
}

#[test]
fn a_save_keeps_its_kind_of_board_and_its_first_player() {
    let read = |text: &str| PlaySettings::read(text.as_bytes()).unwrap().1;
    let steps = read(include_str!("../../../tests/formats/save-v1.json"));
    assert!(steps.rulebook().board.is_some() && !steps.rulebook().has_grid());
    assert!(
        read(include_str!("../../../tests/formats/save-v2-squares.json")).rulebook().has_grid()
    );
    let setup = read(include_str!("../../../tests/formats/save-v5.json")).setup;
    assert_eq!(setup.key_of(setup.first_player()), "Miss Scarlett");
}
