//! `clue play`: starting, resuming and saving a game.

mod hints;
mod menu;
mod narration;
mod session;
mod views;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::Arc;

use clue::internal::play::{Engine, Lineup, SavedGame, Waiting};
use clue::{Entrant, Rules};

use self::menu::Menu;
use self::session::Session;
use super::equipment::{Equipment, Equipped};
use crate::failure::{Failure, Outcome};
use crate::files::{label, say};
use crate::store::Store;
use crate::terminal::Terminal;
use clue::internal::report::terminal::wrap::paragraph;

/// Play Clue, with the solver at your elbow
#[derive(clap::Args)]
#[command(after_help = "\
The game is saved after every move. An unfinished one is resumed, unless you pass --new or ask
for a different game; it is then kept as a backup.

Examples:
  clue play                                  the one-player Cellar game
  clue play --rules classic --players 4
  clue play --rules speed --bots expert --no-hints --seed 7")]
pub struct Args {
    /// cellar, classic, speed, all-show, or one that --table names [default: cellar]
    #[arg(long, value_name = "R")]
    rules: Option<String>,
    /// How many sit at the table, you included [default: 3]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// random, notepad, logic, focused, minimax, bluffer or expert [default: logic]
    #[arg(long, value_name = "STRATEGY")]
    bots: Option<String>,
    #[command(flatten)]
    equipment: Equipment,
    /// The same seed and the same moves give the same game [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Play without hints, reasons or deductions
    #[arg(long)]
    no_hints: bool,
    /// Where the game is saved [default: clue/game.json in $XDG_STATE_HOME or ~/.local/state]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Start over, even if a game is unfinished
    #[arg(long)]
    new: bool,
}

pub fn run(args: &Args) -> Outcome {
    let wanted = SavedGame {
        bots: Entrant::built_in(args.bots.as_deref().unwrap_or("logic"))?,
        hints: !args.no_hints,
    };
    let equipped = args.equipment.load()?;
    let store = Store::open(&args.save.clone().map_or_else(default_save, Ok)?)?;
    let mut terminal = Terminal::open();
    let keep_old = match store.contents().filter(|bytes| !bytes.is_empty()).map(SavedGame::read) {
        None => false,
        Some(Ok((_, engine))) if matches!(engine.waiting(), Waiting::Over(_)) => false,
        Some(Ok((mut saved, engine)))
            if !args.new && args.asks_for(&wanted, &equipped, &saved, &engine) =>
        {
            say(paragraph(&format!(
                "Resuming your {} game. (--new starts over.)",
                engine.rulebook().rules
            )))?;
            saved.hints &= wanted.hints;
            return Session::new(engine, saved, store, terminal).run(false);
        }
        Some(Err(error)) if !args.new => {
            return Err(Failure::Input(format!(
                "{} is not a saved game that can be resumed ({error}); --new keeps it as a backup and starts over",
                label(store.path())
            )));
        }
        Some(_) => true,
    };

    let rulebook = equipped.rulebook(args.rules.as_deref(), Rules::Cellar)?;
    let edition = rulebook.edition.clone();
    let players = args.players.unwrap_or(3);
    rulebook.face_down(players)?;
    say(narration::welcome(&rulebook))?;
    let Some(first) = Menu::of_cards(&edition, edition.categories[0].cards)
        .ask_plainly(&mut terminal, "Your character")?
    else {
        return Ok(());
    };
    if keep_old {
        say(paragraph(&format!("Your unfinished game is kept as {}.", label(&store.back_up()?))))?;
    }
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000);
    Session::new(
        Engine::new(Arc::new(rulebook), Lineup::Characters { players, first }, seed)?,
        wanted,
        store,
        terminal,
    )
    .run(true)
}

impl Args {
    /// Whether every choice that was given matches the saved game.
    fn asks_for(
        &self,
        wanted: &SavedGame,
        equipped: &Equipped,
        saved: &SavedGame,
        engine: &Engine,
    ) -> bool {
        equipped.matches(self.rules.as_deref(), engine.rulebook())
            && self.players.is_none_or(|players| players == engine.setup().players().len())
            && self.seed.is_none_or(|seed| seed == engine.seed())
            && (self.bots.is_none() || wanted.bots.name() == saved.bots.name())
    }
}

fn default_save() -> Outcome<PathBuf> {
    let state =
        std::env::var_os("XDG_STATE_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    let folder = state
        .or_else(|| Some(std::env::home_dir()?.join(".local/state")))
        .unwrap_or_default()
        .join("clue");
    std::fs::create_dir_all(&folder).map_err(|error| {
        Failure::system(format_args!("make {} (--save names another file)", label(&folder)), error)
    })?;
    Ok(folder.join("game.json"))
}
