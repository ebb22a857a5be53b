//! A shared table, as one visitor may see it. It takes no solving, so it can be sent at once.

use serde::Serialize;

use super::play::{PlayBeat, PlayScene};
use crate::game::file::LogFile;
use crate::game::{Card, Holder};
use crate::host::{Announcement, Host};
use crate::text::say;
use crate::together::{HelpLevel, News, SharedSeat, SharedTable, Visitor};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SeatScene {
    revision: u64,
    /// The number of the game, or 0 before the first.
    game: u64,
    rules: String,
    most_help: HelpLevel,
    seats: Vec<SceneSeat>,
    /// The visitor's seat, and the one that the game waits for.
    mine: Option<usize>,
    awaited: Option<usize>,
    free_suspects: Vec<SceneSuspect>,
    play: Option<ScenePlay>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct SceneSeat {
    /// The person's.
    name: Option<String>,
    suspect: Option<SceneSuspect>,
    help: Option<HelpLevel>,
    bot: Option<String>,
    /// Who plays it, and with how much help.
    about: String,
    wants_rematch: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SceneSuspect {
    card: String,
    art: Option<&'static str>,
    /// Among the suspects.
    place: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ScenePlay {
    log: LogFile,
    scene: PlayScene,
    beats: Vec<PlayBeat>,
}

impl SeatScene {
    /// With the beats of the moves after revision `since`.
    pub fn of(table: &SharedTable, visitor: Visitor, since: u64) -> Self {
        let deck = &table.rulebook().deck;
        let host = table.host().ok();
        let suspect = |card: Card| SceneSuspect {
            card: deck.key_of(card).to_owned(),
            art: deck.art(card),
            place: deck.suspects().iter().take_while(|&other| other != card).count(),
        };
        let seat = |(index, seat): (usize, &SharedSeat)| {
            let person = seat.person.as_ref();
            let dealt = host.and_then(|host| host.character(Holder::from_index(index)));
            SceneSeat {
                name: person.map(|person| person.name.clone()),
                suspect: dealt.or(person.and_then(|person| person.suspect)).map(suspect),
                help: person.map(|person| person.help),
                bot: seat.bot.clone(),
                about: say::together::seat(seat),
                wants_rematch: person.is_some_and(|person| person.wants_rematch),
            }
        };
        Self {
            revision: table.revision(),
            game: table.game(),
            rules: table.rulebook().rules.key().to_owned(),
            most_help: table.most_help(),
            seats: table.seats().iter().enumerate().map(seat).collect(),
            mine: visitor.seat(),
            awaited: table.awaited(),
            free_suspects: table.free_suspects().iter().map(suspect).collect(),
            play: host.map(|host| ScenePlay::of(table, host, visitor, since)),
        }
    }
}

impl ScenePlay {
    fn of(table: &SharedTable, host: &Host, visitor: Visitor, since: u64) -> Self {
        let me = visitor.viewer(host);
        let is_for_me =
            |news: &&News| news.mover == me || !matches!(news.announcement, Announcement::Said(_));
        let beat = |news: &News| PlayBeat::of(host, me, &news.announcement);
        let who = |player: Holder| say::together::seat(&table.seats()[player.index()]);
        let mut scene = PlayScene::of(host, me, &who);
        if visitor.seat().is_some_and(|seat| table.seats()[seat].bot.is_some()) && !table.is_over()
        {
            scene.leave_to_a_bot();
        }
        Self {
            log: host.log(me).to_file(),
            scene,
            beats: table.news_since(since).filter(is_for_me).filter_map(beat).collect(),
        }
    }
}
