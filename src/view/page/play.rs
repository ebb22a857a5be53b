//! A game that is played, as the person may see it.

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Value;

use super::PageView;
use super::pieces::{PlayBoard, PlayPawn, PlaySpot};
use crate::error::InputError;
use crate::game::{CardSet, Ending, Event, Holder, Leg, Place, Verb};
use crate::host::{Announcement, DealLayout, Host, Stop, Waiting};
use crate::play::{PlaySettings, par};
use crate::ranking::sort_by_merit;
use crate::text::say;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PagePlay {
    /// As `clue play` saves it. It alone has the hidden cards.
    pub save: String,
    /// What the move brought about, in order.
    pub beats: Vec<PlayBeat>,
    pub table: PlayTable,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PlayTable {
    /// What deals another game at this table.
    deal: PlayDeal,
    has_hints: bool,
    view: PageView,
    #[serde(flatten)]
    scene: PlayScene,
}

/// All of a game but for what the solver makes of it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PlayScene {
    is_solo: bool,
    how_to_play: Vec<String>,
    headline: String,
    prompt: String,
    /// The log's events, as they are told to me.
    story: Vec<String>,
    board: Option<PlayBoard>,
    pawns: Vec<PlayPawn>,
    /// Whose turn it is.
    turn: String,
    /// Null while somebody else is to move, and at the end.
    choices: Option<PlayChoices>,
    ending: Option<PlayEnding>,
}

#[derive(Serialize, serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct PlayDeal {
    pub rules: String,
    #[cfg_attr(test, ts(as = "crate::game::file::EditionFile"))]
    pub edition: Value,
    /// A strategy for each other seat.
    pub bots: Vec<String>,
    pub character: Option<String>,
    /// In decimal.
    pub seed: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(type = "Record<string, string | string[]>", optional))]
    pub house: Option<IndexMap<String, Value>>,
    /// A file of rule tables, if they are not the built-in ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(type = "unknown", optional))]
    pub tables: Option<Value>,
    /// Where every card lies, and who plays which pawn. Without it, the seed decides.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub layout: Option<String>,
    /// The seat that starts, from 0. Without it, the box decides.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub first: Option<usize>,
    /// The person's seat in the layout, from 0. Without it, the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub seat: Option<usize>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlayChoices {
    roll: bool,
    go: Vec<PlayWay>,
    /// Where it leads.
    passage: Option<String>,
    /// The rooms that may be named.
    suggest: Vec<String>,
    accuse: bool,
    end: bool,
    show: Vec<String>,
    /// The suggestion that a card is to be shown for.
    asked: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct PlayWay {
    name: String,
    label: String,
    /// The throw gets there, or is still to come.
    is_lit: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct PlayEnding {
    has_won: bool,
    crime: String,
    /// The true cards of each holder.
    hands: IndexMap<String, Vec<String>>,
    turns: u64,
    /// In a game for one: the expert's turns on this deal, and both as a sentence.
    par: Option<u64>,
    score: Option<String>,
}

/// One thing that happened.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayBeat {
    text: String,
    dice: Vec<u8>,
    walk: Option<PlayWalk>,
    /// The cards that were named.
    named: Vec<String>,
    /// Those that were turned over for me alone.
    seen: Vec<PlaySeen>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlaySeen {
    holder: String,
    card: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlayWalk {
    pawn: String,
    path: Vec<[u8; 2]>,
    to: PlaySpot,
}

impl PlayTable {
    pub fn of(host: &Host, saved: &PlaySettings) -> Result<Self, InputError> {
        let me = saved.person;
        let view = host.view(me);
        let who = |player| say::play_page::who_plays(host, saved, player);
        Ok(Self {
            deal: PlayDeal::of(host, saved),
            has_hints: saved.hints,
            view: PageView::of(&view, &view.moment(None)?),
            scene: PlayScene::of(host, me, &who),
        })
    }
}

impl PlayScene {
    /// `who` says who plays a seat.
    pub fn of(host: &Host, me: Holder, who: &dyn Fn(Holder) -> String) -> Self {
        let told = |event| say::play_page::event(host.setup(), me, &event);
        Self {
            is_solo: host.rules().solo,
            how_to_play: say::play_page::how_to_play(host),
            headline: say::play_page::headline(host, me),
            prompt: say::play_page::prompt(host, me),
            story: host.seen_since(0, me).map(told).collect(),
            board: host.rulebook().board.as_deref().map(PlayBoard::of),
            pawns: PlayPawn::all(host, me, who),
            turn: host.setup().key_of(host.status().in_turn()).to_owned(),
            choices: PlayChoices::of(host, me),
            ending: host.status().ending().map(|ending| PlayEnding::of(host, me, ending)),
        }
    }

    pub fn leave_to_a_bot(&mut self) {
        self.choices = None;
        self.prompt = msg!("together-stood-in-for");
    }
}

impl PlayDeal {
    /// What deals this very game again. Like the save, it has the hidden cards.
    pub fn for_a_link(host: &Host, saved: &PlaySettings) -> Self {
        Self {
            layout: Some(DealLayout::text_of(host)),
            first: Some(host.setup().first_player().index()),
            seat: Some(saved.person.index()).filter(|&seat| seat > 0),
            ..Self::of(host, saved)
        }
    }

    fn of(host: &Host, saved: &PlaySettings) -> Self {
        let deck = host.setup().deck();
        let bots = host
            .setup()
            .after(saved.person)
            .filter_map(|player| saved.bot_at(host.setup(), player));
        let character = host.character(saved.person);
        Self {
            rules: host.rules().key().to_owned(),
            edition: deck.to_value(),
            bots: bots.map(str::to_owned).collect(),
            character: character.map(|card| deck.key_of(card).to_owned()),
            seed: host.seed().to_string(),
            house: Some(host.rules().house().to_file()).filter(|house| !house.is_empty()),
            tables: host.rules().tables().file().cloned(),
            layout: None,
            first: None,
            seat: None,
        }
    }
}

impl PlayChoices {
    fn of(host: &Host, me: Holder) -> Option<Self> {
        let keys = |cards: CardSet| host.setup().deck().keys_of(cards);
        match host.waiting() {
            Waiting::Show { player, matches, .. } if player == me => {
                let asked = keys(host.open_suggestion());
                Some(Self { show: keys(matches), asked, ..Self::default() })
            }
            Waiting::Turn(player) if player == me => Some(Self {
                roll: host.allows(Verb::Roll) && !host.chooses_before_throwing(),
                go: PlayWay::all(host),
                passage: (host.passage().filter(|_| host.allows(Verb::Passage)))
                    .map(|to| host.stop_name(Stop(to))),
                suggest: keys(host.rooms_to_name().filter(|_| host.can_suggest())),
                accuse: host.allows(Verb::Accuse),
                end: host.allows(Verb::End),
                ..Self::default()
            }),
            _ => None,
        }
    }
}

impl PlayWay {
    fn all(host: &Host) -> Vec<Self> {
        let may_go = host.allows(Verb::Go) || host.chooses_before_throwing();
        let Some(board) = host.rulebook().board.as_ref().filter(|_| may_go) else {
            return Vec::new();
        };
        let way = |leg: Leg| Self {
            name: board.key_of(leg.to),
            label: say::play_page::way(board, leg, host.thrown()),
            is_lit: host.thrown() == 0 || leg.is_within(host.thrown()),
        };
        let mut legs = host.legs();
        sort_by_merit(&mut legs, |leg| -(leg.steps as f64));
        sort_by_merit(&mut legs, |leg| -(leg.steps_left(host.thrown()) as f64));
        legs.into_iter().map(way).collect()
    }
}

impl PlayEnding {
    fn of(host: &Host, me: Holder, ending: Ending) -> Self {
        let setup = host.setup();
        let deck = setup.deck();
        let hand = |holder| (setup.key_of(holder).to_owned(), deck.keys_of(host.deal()[holder]));
        let par = par(host);
        Self {
            has_won: ending.winner() == Some(me),
            crime: say::play::crime(deck, host.deal()[setup.envelope()], host.character(me)),
            hands: setup.holders().iter().map(hand).collect(),
            turns: host.turns(),
            par,
            score: par.map(|par| say::play::score(host.turns(), par)),
        }
    }
}

impl PlayBeat {
    /// `None` for what the person is not told.
    pub fn of(host: &Host, me: Holder, news: &Announcement) -> Option<Self> {
        let lines = say::play::story(host, me, news).into_iter().map(|step| step.text);
        let mut beat = Self { text: lines.collect::<Vec<_>>().join(" "), ..Self::default() };
        match *news {
            Announcement::Threw(_, ref faces) => beat.dice.clone_from(faces),
            Announcement::Walked(player, ref walk) => {
                let path = walk.path.iter().map(|&square| square.into()).collect();
                beat.walk = PlayWalk::of(host, player, path, walk.end);
            }
            Announcement::TookPassage(player, Stop(to))
            | Announcement::Pulled(player, Stop(to))
            | Announcement::LeftDoorway(player, Stop(to)) => {
                beat.walk = PlayWalk::of(host, player, Vec::new(), Place::At(to));
            }
            Announcement::Event(index) => beat.lay_out(host, me, &host.seen(index, me)?),
            Announcement::Said(_) | Announcement::BoxedIn(_) | Announcement::Forfeited(..) => {}
        }
        (!beat.text.is_empty()).then_some(beat)
    }

    fn lay_out(&mut self, host: &Host, me: Holder, event: &Event) {
        let deck = host.setup().deck();
        let seen = |holder: Holder, card| PlaySeen {
            holder: host.setup().key_of(holder).to_owned(),
            card: deck.key_of(card).to_owned(),
        };
        self.seen = match *event {
            Event::Suggest(ref made) if made.by == me => {
                made.showers().filter_map(|(shower, card)| Some(seen(shower, card?))).collect()
            }
            Event::Reveal { holder, card, .. } => vec![seen(holder, card)],
            _ => Vec::new(),
        };
        if matches!(event, Event::Suggest(_) | Event::Accuse { .. }) {
            self.text = say::play_page::event(host.setup(), me, event);
            self.named = deck.keys_of(event.cards());
        }
    }
}

impl PlayWalk {
    fn of(host: &Host, player: Holder, path: Vec<[u8; 2]>, end: Place) -> Option<Self> {
        let to = PlaySpot::of(host.rulebook().board.as_ref()?, end);
        Some(Self { pawn: host.setup().key_of(player).to_owned(), path, to })
    }
}
